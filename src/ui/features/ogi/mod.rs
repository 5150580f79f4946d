//! Ōgi's pages: lessons, problems, the review, the analysis board and its studies.

mod after_the_game;
mod analysis;
mod annotating;
mod editor;
mod lessons;
mod named_game;
mod open_study;
pub mod position;
pub mod problem_board;
mod problems;
mod retry;
pub mod review;
mod slips;
mod studies;
mod timed_run;
mod training;

pub use self::after_the_game::review_after_the_game;
pub use self::analysis::{AnalysisBoard, review_of};
pub use self::lessons::Lessons;
pub use self::named_game::NamedGame;
pub use self::problems::Problems;
pub use self::studies::StudyList;
pub use self::training::Training;
