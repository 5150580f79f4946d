//! Ōgi on the full screen.

mod board;
mod panel;
mod picker;
mod puzzles;
mod review;
mod stage;

pub use self::puzzles::Puzzles;
pub use self::stage::OgiStage;
