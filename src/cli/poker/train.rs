//! `poker train`.

use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cli::tool::{Failure, Outcome, ToolFlags, interruption, print, progress};
use crate::cli::values::number;
use crate::poker::training::{BOARDS_A_ROUND, BlueprintTrainer};
use crate::random::Seed;
use crate::store::replace;

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct TrainBlueprintArgs {
    /// How many rounds in all. One has 240,000 deals
    #[arg(long, value_name = "N", value_parser = number(1..=100_000u64))]
    rounds: u64,
    /// Where the run is kept. If the file is there, the run goes on from it
    #[arg(long, value_name = "FILE")]
    checkpoint: PathBuf,
    /// Where the strategy is written at the end
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The seed of the deals
    #[arg(long, value_name = "N", default_value = "1", value_parser = number(0..=u64::MAX))]
    seed: u64,
    #[command(flatten)]
    work: ToolFlags,
}

impl TrainBlueprintArgs {
    pub fn run(self) -> Outcome {
        self.check_the_files_differ()?;
        let mut training = self.resume()?;
        // A new checkpoint has only now become a file that can be compared.
        self.check_the_files_differ()?;
        self.work.start_threads()?;
        let interrupted = interruption()?;
        let bar = progress(self.rounds).with_position(training.rounds);
        bar.reset_eta();
        let mut kept_at = Instant::now();
        while training.rounds < self.rounds && !interrupted.load(Relaxed) {
            training.play_round(BOARDS_A_ROUND);
            bar.inc(1);
            let is_last = training.rounds == self.rounds || interrupted.load(Relaxed);
            if is_last || kept_at.elapsed() > BETWEEN_CHECKPOINTS {
                self.keep(&training)?;
                kept_at = Instant::now();
                bar.suspend(|| eprintln!("round {} of {} is kept", training.rounds, self.rounds));
            }
        }
        drop(bar);
        if training.rounds < self.rounds {
            return Err(Failure::Interrupted);
        }
        let blueprint = training.blueprint();
        replace(&self.out, &blueprint).map_err(|error| Failure::with_file(&self.out, error))?;
        let answer = json!({"rounds": training.rounds, "bytes": blueprint.len()});
        print(self.work.json, &answer, || {
            vec![format!("{} rounds made a strategy of {} bytes", training.rounds, blueprint.len())]
        })
    }

    fn check_the_files_differ(&self) -> Outcome {
        let [out, checkpoint] =
            [&self.out, &self.checkpoint].map(|it| file_id::get_file_id(it).ok());
        if out.is_some() && out == checkpoint {
            return Err(Failure::Usage("--out and --checkpoint must be different files".into()));
        }
        Ok(())
    }

    fn resume(&self) -> Outcome<BlueprintTrainer> {
        let failure = |cause: String| Failure::with_file(&self.checkpoint, cause);
        let read = File::open(&self.checkpoint)
            .and_then(|it| BlueprintTrainer::read(&mut BufReader::new(it)));
        match read {
            Ok(training) if training.seed == Seed(self.seed) => Ok(training),
            Ok(training) => Err(failure(format!("its run has --seed {}", training.seed.0))),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                // A checkpoint that cannot be written is better known at once.
                let training = BlueprintTrainer::new(Seed(self.seed));
                self.keep(&training).map(|()| training)
            }
            Err(error) => Err(failure(error.to_string())),
        }
    }

    fn keep(&self, training: &BlueprintTrainer) -> Outcome {
        let mut bytes = Vec::new();
        let kept = training.write(&mut bytes).and_then(|()| replace(&self.checkpoint, &bytes));
        kept.map_err(|error| Failure::with_file(&self.checkpoint, error))
    }
}
