//! Ōgi's pages: lessons, mate problems, the review and the analysis board.

mod analysis;
mod editor;
mod lessons;
mod named_game;
pub mod position;
mod puzzles;
mod retry;
pub mod review;

pub use self::analysis::{AnalysisBoard, review_after_the_game, review_of};
pub use self::lessons::Lessons;
pub use self::named_game::NamedGame;
pub use self::puzzles::Puzzles;
