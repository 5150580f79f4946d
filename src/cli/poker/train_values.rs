//! `poker train-values`.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::tool::{Failure, Outcome, ToolFlags, print, progress};
use crate::cli::values::number;
use crate::poker::lookahead::preflop_table;
use crate::poker::value_training::ValueTrainer;
use crate::random::Seed;
use crate::store::replace;

/// They put each equity within about 0.05%.
const MATCHUP_BOARDS: usize = 3_000_000;

#[derive(clap::Args)]
pub struct TrainValuesArgs {
    /// How many random tables to learn from. Each leads to about a hundred solves
    #[arg(long, value_name = "N", value_parser = number(1..=20_000usize))]
    tables: usize,
    /// Where the networks are written, after each generation
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Also sample how the starting hands fare against each other, and write that here
    #[arg(long, value_name = "FILE")]
    matchups: Option<PathBuf>,
    /// The seed of the deals
    #[arg(long, value_name = "N", default_value = "1", value_parser = number(0..=u64::MAX))]
    seed: u64,
    #[command(flatten)]
    work: ToolFlags,
}

impl TrainValuesArgs {
    pub fn run(self) -> Outcome {
        self.work.start_threads()?;
        let write = |path, bytes: &[u8]| {
            replace(path, bytes).map_err(|error| Failure::with_file(path, error))
        };
        if let Some(path) = &self.matchups {
            write(path, &preflop_table(MATCHUP_BOARDS, Seed(self.seed)))?;
        }
        let mut trainer = ValueTrainer::new(Seed(self.seed));
        let tables: usize = ValueTrainer::schedule(self.tables).sum();
        let bar = progress(tables as u64);
        for generation in ValueTrainer::schedule(self.tables) {
            trainer.learn_a_generation(generation);
            write(&self.out, &trainer.networks.bytes())?;
            bar.inc(generation as u64);
        }
        drop(bar);
        let bytes = trainer.networks.bytes().len();
        print(self.work.json, &json!({"tables": tables, "bytes": bytes}), || {
            vec![format!("{tables} tables made networks of {bytes} bytes")]
        })
    }
}
