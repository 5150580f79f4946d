//! Hand histories: reading and replaying PHH, and writing PHH and PokerStars text.

mod amount;
mod appender;
mod coached_hand;
mod duplicates;
mod file;
mod fingerprint;
mod format;
mod game;
mod game_tag;
mod hole_cards;
mod named_hand;
mod outcome;
mod phh_action;
mod phh_read;
mod phh_write;
mod replay;
mod scale;
mod scan;
mod sections;
mod settlement;
mod stars;
#[cfg(test)]
mod tests;
mod toml_lines;
mod torn;

pub use amount::Amount;
pub use coached_hand::CoachedHand;
pub use duplicates::Duplicates;
pub use file::HistoryFile;
pub use format::HistoryFormat;
pub use game::{GameHistory, phh_text};
pub use named_hand::NamedHand;
pub use outcome::ReplayOutcome;
pub use phh_write::actions_seen;
pub use replay::replay;
pub use scale::ChipScale;
pub use sections::{PhhSection, PhhSections};
