//! Solves a heads-up spot after the flop, over every combination of both ranges.
//!
//! - [`config`] says what to solve, [`input`] checks and measures it, and [`tree`] lays out its betting.
//! - A [`Solver`] improves a [`Solution`]. Each iteration is a [`walk`] through every [`runout`], in
//!   which [`cfr`] does the learning and [`showdown`] the payoffs.
//! - A [`report`] says what a solution does at the end of a [`line`].

mod across_cards;
mod betting;
mod cfr;
mod chunk;
mod config;
mod encoding;
mod equity;
mod error;
mod game_tree;
mod input;
mod learning;
mod line;
mod node;
mod practice;
mod ranges;
mod report;
mod runout;
mod seat;
mod showdown;
mod sizes;
mod smaller_tree;
mod solution;
mod storage;
mod symmetry;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

pub use self::across_cards::CardReport;
pub use self::betting::{BettingState, RIVER, Rake, Stage, TreeAction, TreeConfig};
pub use self::config::{ACCURACIES, CHIPS, LockedHand, SolveConfig};
pub use self::error::{MOST_NODES, MOST_POTS_BEHIND, SolveError, in_bytes};
pub use self::input::{SolverInput, check_granted};
pub use self::learning::{MOST_ITERATIONS, Solver};
pub use self::line::{Line, LineError, LineStep};
pub use self::practice::{GradedAction, PracticeHand, Verdict};
pub use self::report::{HandGroup, HandReport, RangeReport};
pub use self::runout::Threads;
pub use self::seat::SolverSeat;
pub use self::sizes::{BetSize, BetSizes, SizeError, SizeLists};
pub use self::smaller_tree::smaller_tree;
pub use self::solution::Solution;
pub use self::storage::Precision;
