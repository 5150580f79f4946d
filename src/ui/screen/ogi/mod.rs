//! Ōgi on the full screen.

mod board;
mod panel;
mod picker;
mod puzzles;
mod review;
mod stage;
mod trail;

pub use self::puzzles::Puzzles;
pub use self::stage::OgiStage;
