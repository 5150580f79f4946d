//! What one person's solve may take of the machine.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::memory::solve_limit;
use crate::poker::solver::{
    SolveConfig, SolveError, SolverInput, Threads, TreeConfig, smaller_tree,
};

const VISITORS_BYTES: f64 = 100e6;
/// As a share of the pot.
const VISITORS_ACCURACY: f64 = 0.0005;
const VISITORS_ITERATIONS: u32 = 3000;
pub const MOST_VISITORS_STUDYING: usize = 8;
/// A tree of this size for each thread is solved in under a minute.
const QUICK_BYTES: f64 = 650e6;

static VISITORS_STUDYING: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy)]
pub struct SolveLimits {
    pub bytes: f64,
    pub is_for_a_visitor: bool,
}

#[derive(Clone, Debug)]
pub enum SolveRefusal {
    Spot(SolveError),
    /// With a tree that would fit and its bytes, if there is one.
    TooLarge(SolveError, Option<Box<(TreeConfig, f64)>>),
    FlopOnAHost,
    HostIsBusy,
}

/// One of a host's places at the solver, for as long as it is held.
pub struct SolverPermit(bool);

impl Drop for SolverPermit {
    fn drop(&mut self) {
        VISITORS_STUDYING.fetch_sub(self.0.into(), Relaxed);
    }
}

impl SolveLimits {
    /// `allowed` is in bytes.
    pub fn at_home(allowed: Option<f64>) -> Self {
        Self { bytes: solve_limit(allowed), is_for_a_visitor: false }
    }

    pub fn for_a_visitor() -> Self {
        Self { bytes: VISITORS_BYTES, is_for_a_visitor: true }
    }

    pub fn threads(self) -> Threads {
        if self.is_for_a_visitor { Threads::One } else { Threads::All }
    }

    fn thread_count(self) -> usize {
        if self.is_for_a_visitor { 1 } else { rayon::current_num_threads() }
    }

    /// As a share of the pot.
    pub fn finest_accuracy(self) -> f64 {
        if self.is_for_a_visitor {
            VISITORS_ACCURACY
        } else {
            crate::poker::solver::ACCURACIES.start() / 100.0
        }
    }

    pub fn most_iterations(self) -> u32 {
        if self.is_for_a_visitor {
            VISITORS_ITERATIONS
        } else {
            crate::poker::solver::MOST_ITERATIONS
        }
    }

    pub fn take_a_permit(self) -> Result<SolverPermit, SolveRefusal> {
        let before = VISITORS_STUDYING.fetch_add(self.is_for_a_visitor.into(), Relaxed);
        let place = SolverPermit(self.is_for_a_visitor);
        if self.is_for_a_visitor && before >= MOST_VISITORS_STUDYING {
            Err(SolveRefusal::HostIsBusy)
        } else {
            Ok(place)
        }
    }

    /// The bytes that it takes to study `input`.
    pub fn bytes_for(self, input: &SolverInput) -> f64 {
        input.bytes(self.thread_count()) * copies_kept(&input.config)
    }

    pub fn check(self, config: &SolveConfig) -> Result<SolverInput, SolveRefusal> {
        if self.is_for_a_visitor && config.board.len() == 3 {
            return Err(SolveRefusal::FlopOnAHost);
        }
        let cause = match SolverInput::new(config.clone()) {
            Ok(input) if self.bytes_for(&input) <= self.bytes => return Ok(input),
            Ok(input) => SolveError::TooLarge { needed: self.bytes_for(&input), limit: self.bytes },
            Err(SolveError::TooManyNodes) => SolveError::TooManyNodes,
            Err(cause) => return Err(SolveRefusal::Spot(cause)),
        };
        let smaller = self.simplified(config, self.bytes);
        Err(SolveRefusal::TooLarge(
            cause,
            smaller.map(|it| Box::new((it.config.tree.clone(), self.bytes_for(&it)))),
        ))
    }

    /// The tree of `config`, or a simpler one if that would keep the player waiting.
    pub fn quick_tree(self, config: &SolveConfig) -> TreeConfig {
        let bytes = self.bytes.min(QUICK_BYTES * self.thread_count() as f64);
        match SolverInput::new(config.clone()) {
            Ok(input) if self.bytes_for(&input) <= bytes => input.config.tree,
            Ok(_) | Err(SolveError::TooManyNodes) => {
                self.simplified(config, bytes).map_or(config.tree.clone(), |it| it.config.tree)
            }
            Err(_) => config.tree.clone(),
        }
    }

    fn simplified(self, config: &SolveConfig, bytes: f64) -> Option<SolverInput> {
        smaller_tree(config, self.thread_count(), bytes / copies_kept(config))
    }
}

/// Beside the solve itself there are the snapshot on show, the next one, its file, and the last one
/// without locks. A flop's are small.
fn copies_kept(config: &SolveConfig) -> f64 {
    if config.board.len() == 3 { 1.15 } else { 5.0 }
}
