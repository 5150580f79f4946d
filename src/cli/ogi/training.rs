//! The commands that made the engine's network and problems: `ogi train`, `ogi duel`, `ogi compose`.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::values::rung;
use crate::cli::tool::{Failure, Outcome, SimFlags, print, progress};
use crate::cli::values::{count, number, one_of};
use crate::input::shown_path;
use crate::level::Level;
use crate::ogi::eval::Network;
use crate::ogi::ladder::Rung;
use crate::ogi::learn::{DuelPlayer, TrainingRun, duel};
use crate::ogi::notation::Notation;
use crate::ogi::problems::{BestMoveProblem, compose_best_moves};
use crate::ogi::search::{Heuristic, SearchLimits};
use crate::ogi::tsume::{ComposeOptions, LENGTHS, Puzzle, compose};
use crate::statistics::plus_or_minus;

/// What the top of the ladder is measured with.
const MASTERS_TIME: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct TrainNetworkArgs {
    /// Where each generation's games and network go; a stopped run continues from it
    folder: PathBuf,
    /// How many generations of self-play
    #[arg(long, value_name = "N", value_parser = number(0..=999u32))]
    generations: u32,
    /// Games in a generation
    #[arg(long, value_name = "N", default_value = "8000", value_parser = number(8..=1_000_000u32))]
    games: u32,
    #[command(flatten)]
    simulation: SimFlags,
}

impl TrainNetworkArgs {
    pub fn run(self) -> Outcome {
        let course = TrainingRun {
            folder: self.folder,
            generations: self.generations,
            games: self.games,
            seed: self.simulation.begin()?,
        };
        let bar = progress(u64::from(self.generations) + 1);
        let learnt = course.run(|lesson| {
            let network = shown_path(&lesson.network);
            let value = json!({"generation": lesson.generation, "samples": lesson.samples, "loss": lesson.loss, "network": network});
            let line = || vec![format!("{network}: {} samples, squared error {:.5}", lesson.samples, lesson.loss)];
            // Hours of training are worth more than a reader of its log.
            let _ = bar.suspend(|| print(self.simulation.work.json, &value, line));
            bar.set_position(u64::from(lesson.generation) + 1);
        });
        learnt.map_err(|error| Failure::with_file(&course.folder, error))
    }
}

#[derive(clap::Args)]
pub struct DuelArgs {
    /// How many games
    #[arg(long, value_name = "N", default_value = "400", value_parser = number(1..=1_000_000u32))]
    games: u32,
    /// Nodes for each move, in a match of levels
    #[arg(long, value_name = "N", default_value = "5000", value_parser = count())]
    nodes: u64,
    /// The first engine's level
    #[arg(long, default_value = "master", value_parser = one_of::<Level>())]
    level: Level,
    /// The first engine's network [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// The second engine's level
    #[arg(long, value_name = "LEVEL", default_value = "master", value_parser = one_of::<Level>())]
    against_level: Level,
    /// Play this rung against the one below, each within its own limits, and the master at 200 ms a move
    #[arg(long, value_name = "N", conflicts_with_all = ["nodes", "level", "against_level"], value_parser = rung())]
    rung: Option<Rung>,
    /// Search techniques that the second engine does without
    #[arg(long, value_name = "TECHNIQUES", value_delimiter = ',', value_parser = one_of::<Heuristic>())]
    against_without: Vec<Heuristic>,
    #[command(flatten)]
    simulation: SimFlags,
}

impl DuelArgs {
    pub fn run(self) -> Outcome {
        let rungs = match self.rung {
            Some(Rung::BOTTOM) => return Err(Failure::Usage("no rung is below 1".into())),
            Some(rung) => [rung, rung.moved(-1)],
            None => [self.level, self.against_level].map(Rung::of),
        };
        let limits = |rung| match self.rung {
            None => SearchLimits::nodes(self.nodes),
            Some(_) if rung == Rung::TOP => SearchLimits::movetime(MASTERS_TIME),
            Some(_) => SearchLimits::default(),
        };
        let entrant =
            |rung, network, without| DuelPlayer { network, rung, without, limits: limits(rung) };
        let entrants = [
            entrant(rungs[0], self.first_network()?, Vec::new()),
            entrant(rungs[1], Network::built_in(), self.against_without.clone()),
        ];
        let bar = progress(self.games.into());
        let tally = duel(&entrants, self.games, self.simulation.begin()?, || bar.inc(1));
        drop(bar);
        let value = json!({"wins": tally.wins, "draws": tally.draws, "losses": tally.losses, "score": tally.score(), "ci95": tally.ci95()});
        print(self.simulation.work.json, &value, || {
            vec![format!(
                "+{} ={} -{}: {:.1}% {}",
                tally.wins,
                tally.draws,
                tally.losses,
                100.0 * tally.score(),
                plus_or_minus(100.0 * tally.ci95())
            )]
        })
    }

    fn first_network(&self) -> Outcome<Arc<Network>> {
        let Some(path) = &self.network else { return Ok(Network::built_in()) };
        let mut bytes = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(4 * Network::WEIGHTS as u64).read_to_end(&mut bytes));
        read.map_err(|error| Failure::with_file(path, error))?;
        Network::from_file(&bytes)
            .map(Arc::new)
            .ok_or_else(|| Failure::with_file(path, "it is not a network from `ogi train`"))
    }
}

#[derive(clap::Args)]
pub struct ComposeArgs {
    /// How many problems of each length: 1, 3, 5 and 7 plies
    #[arg(long, value_name = "N", default_value = "30", value_parser = number(1..=100usize))]
    each: usize,
    /// Give the attacker no princess
    #[arg(long)]
    no_princess: bool,
    /// Leave out any whose solution a built-in problem has
    #[arg(long)]
    new: bool,
    /// Make so many best-move problems, in place of mates
    #[arg(long, value_name = "N", conflicts_with_all = ["each", "no_princess", "new"], value_parser = number(1..=10_000usize))]
    best_moves: Option<usize>,
    #[command(flatten)]
    simulation: SimFlags,
}

impl ComposeArgs {
    pub fn run(self) -> Outcome {
        match self.best_moves {
            Some(count) => self.compose_best_moves(count),
            None => self.compose_mates(),
        }
    }

    fn compose_best_moves(&self, count: usize) -> Outcome {
        let bar = progress(count as u64);
        let problems = compose_best_moves(count, self.simulation.begin()?, || bar.inc(1));
        drop(bar);
        let as_json = |BestMoveProblem { rating, position, line }: &BestMoveProblem| json!({"rating": rating, "feen": position, "line": Notation::Pmn.line(position, line)});
        let value: Vec<_> = problems.iter().map(as_json).collect();
        print(self.simulation.work.json, &value, || {
            problems.iter().map(ToString::to_string).collect()
        })
    }

    fn compose_mates(&self) -> Outcome {
        let bar = progress((self.each * LENGTHS.len()) as u64);
        let besides = if self.new { Puzzle::built_in() } else { &[] };
        let commission =
            ComposeOptions { each: self.each, allows_a_princess: !self.no_princess, besides };
        let puzzles = compose(&commission, self.simulation.begin()?, || bar.inc(1));
        drop(bar);
        let value: Vec<_> = puzzles
            .iter()
            .map(|puzzle| json!({"plies": puzzle.plies, "feen": puzzle.position}))
            .collect();
        print(self.simulation.work.json, &value, || puzzles.iter().map(Puzzle::to_string).collect())
    }
}
