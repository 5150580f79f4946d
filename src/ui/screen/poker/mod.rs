//! Fast Fold on the full screen.

mod areas;
mod controls;
mod felt;
mod panel;
mod replayer;
mod report;
mod stage;
mod wager;

pub use self::stage::PokerStage;
