//! The poker coach on the full screen.

mod career;
mod drill;
mod grid;
mod hub;
mod last_hand;
mod league_review;
mod leaks;
mod lesson;
mod mistakes;
mod replayer;
mod starting_hands;
mod study;

pub use self::hub::CoachScreen;
pub use self::last_hand::LastHand;
pub use self::league_review::LeagueReview;
pub use self::lesson::Lesson;
pub use self::study::Study;
