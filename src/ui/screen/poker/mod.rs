//! Fast Fold on the full screen.

mod areas;
mod controls;
mod felt;
mod panel;
mod plate;
mod stage;
mod streets;
mod wager;

pub use self::areas::Areas;
pub use self::felt::Felt;
pub use self::stage::PokerStage;
