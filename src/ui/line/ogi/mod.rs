//! Ōgi in line mode.

mod board;
mod editor;
mod game;
pub mod lessons;
pub mod puzzles;
mod review;
pub mod study;

pub use self::game::OgiDialogue;
