//! `poker solve`: the study screen on a terminal, and else one solve whose result is printed.

mod grid;
mod output;
mod spot;

use std::hint::black_box;
use std::sync::atomic::Ordering::Relaxed;

use self::spot::{SpotArgs, flags_for};
use crate::cli::play::{CommandIo, Launcher};
use crate::cli::tool::{Failure, Outcome, ToolFlags, interruption, progress};
use crate::cli::values::number;
use crate::name::Name;
use crate::poker::solver::{
    ACCURACIES, Line, MOST_ITERATIONS, Solution, SolveConfig, SolveError, Solver, SolverInput,
    Stage, Threads, in_bytes, smaller_tree,
};
use crate::store::solves::{SavedSolve, SolveProgress, SolveRequest, Solves};
use crate::store::{FileError, Home};
use crate::study::{SolveLimits, SolveRefusal};
use crate::ui::text::Text;
use crate::ui::{SolverStart, SolverSubject, StartAt, narrate};

const USUAL_ACCURACY: f64 = 0.3;
const BAR_STEPS: f64 = 1000.0;
/// Asking the system for its free memory takes longer than solving a tree as small as this.
const TRIFLING_BYTES: f64 = 2e6;

#[derive(clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    spot: Option<SpotArgs>,
    /// Stop at this exploitability, as a percentage of the pot [default: 0.3]
    #[arg(long, value_name = "PERCENT", value_parser = number(ACCURACIES))]
    accuracy: Option<f64>,
    /// Show the node after these actions and cards, such as "cc,cbr 50,cc,Qc"
    #[arg(long, value_name = "STEPS")]
    line: Option<String>,
    /// The most memory that the tree may take [default: half of what is free]
    #[arg(long, value_name = "GB", value_parser = number(0.001..=1e6))]
    memory: Option<f64>,
    /// Keep the solve in the library under this name
    #[arg(long, value_name = "NAME")]
    save: Option<Name>,
    /// Open a solve from the library, or else the latest unnamed one; --accuracy solves on
    #[arg(long, value_name = "NAME", num_args = 0..=1)]
    open: Option<Option<Name>>,
    #[command(flatten)]
    flags: ToolFlags,
}

impl SolveArgs {
    pub fn run(self, launcher: &Launcher) -> Outcome {
        self.flags.start_threads()?;
        let solves = Home::find().solves();
        let is_studied = !self.flags.json && launcher.streams().attended;
        let accuracy = self.accuracy.map(|percent| percent / 100.0);
        let (request, saved) = match (&self.open, &self.spot) {
            (Some(name), _) => {
                let saved = open(&solves, name.as_ref())?;
                (saved.header.request.clone(), Some(saved))
            }
            (None, Some(spot)) => (spot.request(accuracy.unwrap_or(USUAL_ACCURACY / 100.0))?, None),
            (None, None) if is_studied && self.line.is_none() && self.save.is_none() => {
                return launcher.launch(StartAt::SolveSetup(self.limits(), accuracy));
            }
            (None, None) => {
                return Err(Failure::Usage(
                    "--board is needed; see parlor poker solve --help".into(),
                ));
            }
        };
        self.check_name(&solves)?;
        let line = self.line_in(&request.config, is_studied)?;
        if !is_studied {
            return self.print(request, saved, &line, launcher);
        }
        let limits = self.limits();
        if saved.is_none() {
            limits.check(&request.config).map_err(|refusal| refused(refusal, &request.config))?;
        }
        let subject = saved.map_or(SolverSubject::New(Box::new(request)), |saved| {
            SolverSubject::Saved(Box::new(saved), accuracy)
        });
        launcher.launch(StartAt::Solver(Box::new(SolverStart {
            subject,
            line: Some(line),
            name: self.save,
            limits,
        })))
    }

    fn limits(&self) -> SolveLimits {
        SolveLimits::at_home(self.memory.map(|gigabytes| gigabytes * 1e9))
    }

    fn check_name(&self, solves: &Solves) -> Outcome {
        let is_the_opened =
            |name: &Name| matches!(&self.open, Some(Some(opened)) if opened.key() == name.key());
        match &self.save {
            Some(name) if solves.has(Some(name)) && !is_the_opened(name) => Err(Failure::Data(
                format!("the library has a solve called {name} already; choose another name"),
            )),
            _ => Ok(()),
        }
    }

    /// A line that is only printed must end at a decision.
    fn line_in(&self, config: &SolveConfig, is_studied: bool) -> Outcome<Line> {
        if !(3..=5).contains(&config.board.len()) {
            return Err(Failure::data(SolveError::Board(config.board.len())));
        }
        let line = Line::empty(&config.board)
            .then_written(self.line.as_deref().unwrap_or(""), &config.tree);
        let line = line.map_err(|cause| Failure::Data(format!("--line: {cause}")))?;
        match config.tree.stage(&line.state) {
            Stage::Deal if !is_studied => {
                Err(Failure::data("--line: a card is dealt there, so add one to get to a decision"))
            }
            Stage::Ending if !is_studied => {
                Err(Failure::data("--line: the hand is over there, so nobody is to act"))
            }
            _ => Ok(line),
        }
    }

    /// After Ctrl-C it shows and saves how far it got.
    fn print(
        &self,
        mut request: SolveRequest,
        saved: Option<SavedSolve>,
        line: &Line,
        launcher: &Launcher,
    ) -> Outcome {
        let interrupted = interruption()?;
        let accuracy = self.accuracy.map_or(request.accuracy, |percent| percent / 100.0);
        request.accuracy = accuracy;
        let name = self.save.clone().map(Some).or(self.open.clone());
        let is_enough = |saved: &SavedSolve| {
            self.accuracy.is_none() || saved.header.progress.exploitability <= request.accuracy
        };
        if let Some(saved) = saved.as_ref().filter(|&saved| is_enough(saved)) {
            output::print(&saved.solution, saved.header.progress, line, self.flags.json, launcher)?;
            return self.save.as_ref().map_or(Ok(()), |name| {
                save(Some(name), &request, saved.header.progress, &saved.solution)
            });
        }
        request.aim_for(accuracy);
        // One thread works alone, and is spared handing the work over.
        let threads = if self.flags.threads() == 1 { Threads::One } else { Threads::All };
        let mut solver =
            Solver::new(self.input(&request.config)?, threads).map_err(Failure::data)?;
        saved.iter().for_each(|saved| solver.take_up(&saved.solution));
        let bar = progress(BAR_STEPS as u64);
        let exploitability = rayon::scope(|_| {
            solver.solve_to(request.accuracy, |exploitability| {
                bar.set_position((BAR_STEPS * request.fraction_done_at(exploitability)) as u64);
                !interrupted.load(Relaxed)
            })
        });
        drop(bar);
        let progress = SolveProgress::of(&solver.solution, exploitability);
        // A flop that was stopped before its rivers had caught up must not replace a better save.
        let kept =
            match (name, saved.filter(|it| it.header.progress.exploitability < exploitability)) {
                (Some(name), Some(better)) => save(
                    name.as_ref(),
                    &better.header.request,
                    better.header.progress,
                    &better.solution,
                ),
                (Some(name), None) => solver
                    .solution
                    .snapshot()
                    .map_err(Failure::data)
                    .and_then(|it| save(name.as_ref(), &request, progress, &it)),
                (None, _) => Ok(()),
            };
        let printed = output::print(&solver.solution, progress, line, self.flags.json, launcher);
        kept.and(printed)?;
        if interrupted.load(Relaxed) {
            Err(Failure::Interrupted)
        } else if exploitability > request.accuracy {
            Err(Failure::Data(format!("{MOST_ITERATIONS} iterations did not reach that accuracy")))
        } else {
            Ok(())
        }
    }

    fn input(&self, config: &SolveConfig) -> Outcome<SolverInput> {
        // The allocator sets room aside for each thread when it first asks, which must come first.
        rayon::broadcast(|_| drop(black_box(Box::new(0u8))));
        let threads = self.flags.threads();
        let limit = || self.limits().bytes;
        let input = SolverInput::new(config.clone()).and_then(|input| {
            let is_trifling = self.memory.is_none() && input.bytes(threads) < TRIFLING_BYTES;
            input
                .check_memory(threads, if is_trifling { TRIFLING_BYTES } else { limit() })
                .map(|()| input)
        });
        input.map_err(|cause| {
            let limit = match cause {
                SolveError::TooLarge { .. } | SolveError::TooManyNodes => limit(),
                SolveError::NotGranted(needed) => needed / 2.0,
                _ => return Failure::data(cause),
            };
            let smaller = smaller_tree(config, threads, limit);
            let smaller = smaller.map(|it| Box::new((it.config.tree.clone(), it.bytes(threads))));
            refused(SolveRefusal::TooLarge(cause, smaller), config)
        })
    }
}

fn refused(refusal: SolveRefusal, config: &SolveConfig) -> Failure {
    Failure::Data(match refusal {
        SolveRefusal::TooLarge(cause, Some(smaller)) => {
            let flags = flags_for(&smaller.0, config.first_street());
            format!("{cause}; this one needs {}: {flags}", in_bytes(smaller.1))
        }
        SolveRefusal::TooLarge(cause, None) => {
            format!("{cause}; use narrower ranges, or begin on a later street")
        }
        SolveRefusal::Spot(cause) => cause.to_string(),
        other => narrate::solver::refusal(&other, config, Text::English),
    })
}

fn open(solves: &Solves, name: Option<&Name>) -> Outcome<SavedSolve> {
    if solves.has(name) {
        return Solves::open(&solves.path(name)).map_err(file_failure);
    }
    let names: Vec<_> = solves
        .list()
        .0
        .into_iter()
        .filter_map(|(_, header)| header.name)
        .map(|it| it.to_string())
        .collect();
    let wanted = name.map_or("unnamed solve".into(), |name| format!("solve called {name}"));
    let others =
        if names.is_empty() { String::new() } else { format!("; it has {}", names.join(", ")) };
    Err(Failure::Data(format!("the library has no {wanted}{others}")))
}

fn save(
    name: Option<&Name>,
    request: &SolveRequest,
    progress: SolveProgress,
    snapshot: &Solution,
) -> Outcome {
    Home::find().solves().save(name, request, progress, snapshot).map_err(file_failure)
}

fn file_failure(file_error: FileError) -> Failure {
    Failure::Data(narrate::file_error(&file_error, Text::English))
}
