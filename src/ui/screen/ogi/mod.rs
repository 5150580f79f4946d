//! Ōgi on the full screen.

mod board;
mod commentary;
mod editor;
mod exercise;
mod lessons;
mod panel;
mod picker;
mod postmortem;
mod puzzles;
mod retry;
mod square;
mod stage;
mod study;
mod trail;

pub use self::lessons::Lessons;
pub use self::puzzles::Puzzles;
pub use self::stage::OgiStage;
pub use self::study::StudyScreen;
