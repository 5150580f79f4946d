//! The poker coach on the full screen.

mod advice_panel;
mod career;
mod consultation;
mod drill;
mod graded;
mod grid;
mod hub;
mod last_hand;
mod league_review;
mod leaks;
mod mistakes;
mod replayer;
mod starting_hands;

pub use self::advice_panel::AdvicePanel;
pub use self::consultation::Consultation;
pub use self::hub::CoachScreen;
pub use self::last_hand::LastHand;
pub use self::league_review::LeagueReview;
