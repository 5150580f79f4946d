//! Hand histories: reading and replaying PHH and sites' text, and writing PHH and PokerStars text.

mod amount;
mod appender;
mod coached_hand;
mod duplicates;
mod file;
mod fingerprint;
mod format;
mod found;
mod game;
mod game_tag;
mod hand_error;
mod hand_size;
mod hand_text;
mod hole_cards;
mod named_hand;
mod outcome;
mod owner;
mod payments;
mod phh_action;
mod phh_read;
mod phh_write;
mod record;
mod replay;
mod scale;
mod scan;
mod sections;
mod settlement;
mod sites;
mod stars;
#[cfg(test)]
mod tests;
mod toml_lines;
mod torn;

pub use amount::Amount;
pub use coached_hand::CoachedHand;
pub use duplicates::Duplicates;
pub use file::HistoryFile;
pub use fingerprint::lasting_digest;
pub use format::HistoryFormat;
pub use found::{Found, FoundHand, UnreadFile, bytes_in, hands_in};
pub use game::{GameHistory, phh_text};
pub use hand_error::{HandError, HandErrorKind};
#[cfg(any(test, fuzzing))]
pub use hand_text::hand_texts;
pub use named_hand::NamedHand;
pub use outcome::ReplayOutcome;
pub use owner::HistoryOwner;
pub use phh_write::actions_seen;
pub use record::{Extent, RecordedHand};
pub use replay::ReplayedHand;
pub use scale::ChipScale;
