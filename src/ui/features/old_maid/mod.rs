//! Old Maid's pages: a game's results and its replay, the tour, and "Find the joker".

pub mod hunt;
mod notebook;
mod replay;
mod results;
pub mod skill;
mod tour;
mod tour_hunt;

pub use self::results::Results;
pub use self::tour::TourPage;
