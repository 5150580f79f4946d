//! Fast Fold on the full screen.

mod controls;
mod felt;
mod panel;
mod replayer;
mod report;
mod scene;
mod session;
mod stage;
mod wager;

pub use self::session::PokerTable;
