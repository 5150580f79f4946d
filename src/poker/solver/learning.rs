//! Runs the iterations.

use std::sync::Arc;

use super::betting::RIVER;
use super::cfr::{Discounts, WalkMode};
use super::error::SolveError;
use super::game_tree::GameTree;
use super::input::SolverInput;
use super::runout::Threads;
use super::seat::SolverSeat;
use super::solution::Solution;
use super::walk::TreeWalk;

pub const MOST_ITERATIONS: u32 = 200_000;

pub struct Solver {
    pub solution: Solution,
    /// How many iterations the rivers have had. After a flop is taken up again they have had fewer.
    river_iterations: u32,
    /// The earlier streets wait until the rivers have had so many.
    catch_up_until: u32,
}

impl Solver {
    pub fn new(input: SolverInput, threads: Threads) -> Result<Self, SolveError> {
        let solution = Solution::blank(Arc::new(GameTree::new(input)?), 3, threads)?;
        Ok(Self { solution, river_iterations: 0, catch_up_until: 0 })
    }

    /// Goes on from a snapshot of the same spot, perhaps in another precision.
    pub fn take_up(&mut self, earlier: &Solution) {
        self.solution.take_tables_from(earlier);
        self.solution.iterations = earlier.iterations;
        if earlier.config().board.len() == 3 {
            // Of the shares that were tried, about a third got on soonest.
            self.catch_up_until = earlier.iterations / 3;
        } else {
            self.river_iterations = earlier.iterations;
        }
    }

    /// Each player learns in turn.
    pub fn iterate(&mut self) {
        let is_catching_up = self.river_iterations < self.catch_up_until;
        let mut modes = [WalkMode::Value; 3];
        if !is_catching_up {
            modes.fill(WalkMode::Learn(Discounts::after(self.solution.iterations)));
            self.solution.iterations += 1;
        }
        modes[RIVER] = WalkMode::Learn(Discounts::after(self.river_iterations));
        self.river_iterations += 1;
        for seat in SolverSeat::BOTH {
            let walk = TreeWalk { modes, ..self.solution.walk(seat, WalkMode::Value) };
            walk.whole_tree(&self.solution.first);
        }
    }

    /// How many more iterations to run before measuring again. Measuring takes most of an iteration,
    /// so it waits for about when `accuracy` could be met.
    pub fn iterations_before_measuring(&self, exploitability: f64, accuracy: f64) -> u32 {
        let growth = (exploitability / accuracy).powf(0.45).clamp(1.04, 2.5);
        let done = f64::from(self.river_iterations);
        ((done.max(6.0) * growth).ceil() - done) as u32
    }

    /// Iterates until the exploitability is at most `accuracy`, or `goes_on` says no when it is
    /// shown the latest. Returns the exploitability.
    pub fn solve_to(&mut self, accuracy: f64, mut goes_on: impl FnMut(f64) -> bool) -> f64 {
        let mut exploitability = 1.0;
        loop {
            let mut is_stopped = false;
            for _ in 0..self.iterations_before_measuring(exploitability, accuracy) {
                self.iterate();
                is_stopped =
                    !goes_on(exploitability) || self.solution.iterations >= MOST_ITERATIONS;
                if is_stopped {
                    break;
                }
            }
            exploitability = self.solution.exploitability();
            if exploitability <= accuracy || is_stopped {
                return exploitability;
            }
        }
    }
}
