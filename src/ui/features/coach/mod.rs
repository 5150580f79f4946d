//! The poker coach's pages: a career, a league's results, replays and drills.

pub mod advice;
mod career;
mod drill;
mod findings;
mod league_results;
mod replay;
mod starting_hands;

pub use self::career::{Career, statistics_by_seat};
pub use self::drill::DrillPage;
pub use self::league_results::LeagueResults;
pub use self::replay::ReplayPage;
pub use self::starting_hands::StartingHands;
