//! `poker train` and `poker probe`.

use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cli::tool::{Failure, Outcome, Simulation, Work, interruption, print, progress};
use crate::cli::values::{count, named, number};
use crate::poker::Kind;
use crate::poker::npc::Npc;
use crate::poker::pro::{Pro, Sizing};
use crate::poker::training::{self, BOARDS_A_ROUND, Training};
use crate::random::Seed;
use crate::statistics::plus_or_minus;
use crate::store::replace;

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct Train {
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
    work: Work,
}

impl Train {
    pub fn run(self) -> Outcome {
        if std::path::absolute(&self.out)? == std::path::absolute(&self.checkpoint)? {
            return Err(Failure::Usage("--out and --checkpoint must be different files".into()));
        }
        let mut training = self.resume()?;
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

    fn resume(&self) -> Outcome<Training> {
        let failure = |cause: String| Failure::with_file(&self.checkpoint, cause);
        let read =
            File::open(&self.checkpoint).and_then(|it| Training::read(&mut BufReader::new(it)));
        match read {
            Ok(training) if training.seed == Seed(self.seed) => Ok(training),
            Ok(training) => Err(failure(format!("its run has --seed {}", training.seed.0))),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                // A checkpoint that cannot be written is better known at once.
                let training = Training::new(Seed(self.seed));
                self.keep(&training).map(|()| training)
            }
            Err(error) => Err(failure(error.to_string())),
        }
    }

    fn keep(&self, training: &Training) -> Outcome {
        let mut bytes = Vec::new();
        let kept = training.write(&mut bytes).and_then(|()| replace(&self.checkpoint, &bytes));
        kept.map_err(|error| Failure::with_file(&self.checkpoint, error))
    }
}

const SIZINGS: [Sizing; 4] = [Sizing::Usual, Sizing::Tiny, Sizing::Large, Sizing::Huge];

#[derive(clap::Args)]
pub struct Probe {
    /// The kind of its five opponents
    #[arg(long, value_name = "KIND", value_parser = named(&Kind::ALL, Kind::name))]
    against: Kind,
    /// How many boards it learns on, with 48 deals each
    #[arg(long, value_name = "N", default_value = "5000", value_parser = count())]
    boards: u64,
    /// How many new hands it then plays
    #[arg(long, value_name = "N", default_value = "600000", value_parser = count())]
    hands: u64,
    /// The sizes of its bets
    #[arg(long, default_value = "usual", value_parser = named(&SIZINGS, Sizing::name))]
    sizes: Sizing,
    #[command(flatten)]
    simulation: Simulation,
}

impl Probe {
    pub fn run(self) -> Outcome {
        let seed = self.simulation.begin()?;
        let probe = training::Probe::new(Pro::default(), || Npc::new(self.against), self.sizes);
        let bar = progress(self.boards);
        probe.train(self.boards, seed, || bar.inc(1));
        drop(bar);
        let bar = progress(self.hands);
        let rates = probe.measure(self.hands, seed, |hands| bar.inc(hands));
        drop(bar);
        print(self.simulation.work.json, &rates, || {
            let (rate, interval) = (rates.bb_per_100, plus_or_minus(rates.ci95));
            vec![format!(
                "{rate:+.1} {interval} bb/100 against five of kind {}",
                self.against.name()
            )]
        })
    }
}
