//! Fast Fold on the full screen.

mod areas;
mod coach;
mod controls;
mod felt;
mod panel;
mod plate;
mod report;
mod stage;
mod streets;
mod wager;

pub use self::coach::CoachScreen;
pub use self::stage::PokerStage;
