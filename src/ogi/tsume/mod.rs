//! Mate problems: the attacker checks on every move, and the defender resists as long as possible.

mod compose;
mod puzzle;
mod solver;

pub use compose::compose;
pub use puzzle::{Attempt, LENGTHS, Puzzle, Setback};
pub use solver::{LONGEST, Solver};
