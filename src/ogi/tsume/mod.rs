//! Mate problems: the attacker checks on every move, and the defender resists as long as possible.

mod compose;
mod missed;
mod puzzle;
mod solver;

pub use compose::{ComposeOptions, compose};
pub use missed::{missed_mates, with_sente_attacking};
pub use puzzle::{AttemptError, LENGTHS, Puzzle, PuzzleAttempt, PuzzleHint, read_length};
pub use solver::{LONGEST, MateSolver};
