//! `ogi best`, `ogi mate` and `ogi engine`.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::json;

use super::values::{game_after, read_position, rung};
use crate::cli::tool::{Failure, Outcome, ToolFlags, interruption, print, progress};
use crate::cli::values::{feen, number, one_of};
use crate::level::Level;
use crate::ogi::ladder::Rung;
use crate::ogi::notation::Notation;
use crate::ogi::search::{self, Score, SearchLimits};
use crate::ogi::sei::{EngineOptions, serve};
use crate::ogi::tsume::{LONGEST, MateSolver};
use crate::random::Seed;

const SOLVER_MEGABYTES: usize = 64;

#[derive(clap::Args)]
pub struct BestArgs {
    /// The position [default: the start]
    #[arg(allow_hyphen_values = true, value_parser = feen)]
    feen: Option<String>,
    /// Moves to play first, separated by white space
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// How long to search; Ctrl-C stops early and prints the best so far
    #[arg(long, value_name = "MS", default_value = "2000", value_parser = number(1..=86_400_000u64))]
    movetime: u64,
    /// Stop after this depth; on one thread the node count is then always the same
    #[arg(long, value_name = "PLIES", value_parser = number(1..=100u32))]
    depth: Option<u32>,
    #[command(flatten)]
    work: ToolFlags,
}

impl BestArgs {
    pub fn run(self) -> Outcome {
        let game = game_after(self.feen.as_deref(), &self.moves)?;
        let limits = SearchLimits {
            depth: self.depth,
            ..SearchLimits::movetime(Duration::from_millis(self.movetime))
        };
        let stop = interruption()?;
        let bar = progress(self.movetime);
        let mut engine =
            search::Engine::new(search::Engine::DEFAULT_MEGABYTES, self.work.threads());
        let report = engine.search_aloud(&game, &limits, &stop, &mut |report| {
            bar.set_position(report.elapsed.as_millis() as u64)
        });
        drop(bar);
        let line = Notation::Pmn.line(game.position(), &report.line);
        let value = json!({"best": line.first(), "score": report.score, "depth": report.depth, "nodes": report.nodes, "pv": line});
        print(self.work.json, &value, || {
            let Some(best) = line.first() else {
                return vec![format!("the game is over: {}", game.status().name())];
            };
            let score = match report.score {
                Score::Centifu(score) => format!("{:+.2}", f64::from(score) / 100.0),
                Score::Mate(plies @ 1..) => format!("mate in {plies} plies"),
                Score::Mate(plies) => format!("mated in {} plies", -plies),
            };
            vec![
                format!("{best} ({score}, depth {}, {} nodes)", report.depth, report.nodes),
                line.join(" "),
            ]
        })?;
        if stop.load(Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

#[derive(clap::Args)]
pub struct MateArgs {
    /// The position, with the attacker to move
    #[arg(allow_hyphen_values = true, value_parser = feen)]
    feen: String,
    /// The longest mate to look for
    #[arg(long, value_name = "N", default_value = "15", value_parser = number(1..=LONGEST))]
    plies: u8,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl MateArgs {
    pub fn run(self) -> Outcome {
        let position = read_position(Some(&self.feen)).map_err(Failure::Data)?;
        let stop = interruption()?;
        let bar = progress(self.plies.into());
        let mut solver = MateSolver::new(SOLVER_MEGABYTES, &stop);
        let plies =
            bar.wrap_iter(1..=self.plies).find_map(|plies| solver.shortest(&position, plies));
        let line = Notation::Pmn.line(
            &position,
            &plies.map(|plies| solver.solution(&position, plies)).unwrap_or_default(),
        );
        drop(bar);
        if stop.load(Relaxed) {
            return Err(Failure::Interrupted);
        }
        print(self.json, &json!({"plies": plies, "pv": line}), || {
            vec![plies.map_or_else(
                || format!("no mate by checks within {} plies", self.plies),
                |plies| format!("mate in {plies}: {}", line.join(" ")),
            )]
        })
    }
}

#[derive(clap::Args)]
pub struct EngineArgs {
    /// The strength to play at
    #[arg(long, default_value = "master", value_parser = one_of::<Level>())]
    level: Level,
    /// Its place on the ladder, from 1 to 15, in place of a level
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = rung())]
    rung: Option<Rung>,
    /// Threads for the master level
    #[arg(long, value_name = "N", default_value = "1", value_parser = number(1..=search::Engine::MOST_THREADS))]
    threads: usize,
    /// Fixes how the lower rungs misjudge positions
    #[arg(long, value_name = "N", default_value = "0", value_parser = number(0..=u64::from(u32::MAX)))]
    seed: u64,
}

impl EngineArgs {
    pub fn run(self) -> Outcome {
        let options = EngineOptions {
            level: self.level,
            rung: self.rung,
            threads: self.threads,
            megabytes: search::Engine::DEFAULT_MEGABYTES,
            seed: Seed(self.seed),
        };
        serve(io::stdin().lock(), io::stdout(), options).map_err(Failure::data)
    }
}
