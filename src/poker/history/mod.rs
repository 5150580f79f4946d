//! Hand histories: reading and replaying PHH, and writing PHH and PokerStars text.

mod amount;
mod duplicates;
mod file;
mod format;
mod game;
mod hole;
mod labels;
mod marks;
mod named_hand;
mod outcome;
mod phh_action;
mod phh_read;
mod phh_write;
mod replay;
mod scale;
mod sections;
mod settlement;
mod six_max;
mod stars;
mod survey;
mod target;
#[cfg(test)]
mod tests;
mod toml_lines;
mod torn;

pub use amount::Amount;
pub use duplicates::Duplicates;
pub use file::HistoryFile;
pub use format::Format;
pub use game::{GameHistory, phh_text};
pub use named_hand::NamedHand;
pub use outcome::Outcome;
pub use phh_write::actions_seen;
pub use replay::replay;
pub use scale::Scale;
pub use sections::{Section, Sections};
pub use six_max::SixMax;
