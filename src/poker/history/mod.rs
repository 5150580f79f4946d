//! Hand histories: reading and replaying PHH, and writing PHH and PokerStars text.

mod amount;
mod file;
mod format;
mod game;
mod marks;
mod phh_action;
mod phh_read;
mod phh_write;
mod replay;
mod stars;
mod survey;
mod target;
#[cfg(test)]
mod tests;
mod torn;

use std::borrow::Cow;

pub use amount::Amount;
pub use file::HistoryFile;
pub use format::Format;
pub use game::{GameHistory, phh_text};
pub use phh_read::Sections;
pub use replay::{Outcome, replay};

use super::TABLE;
use super::hand::Hand;
use super::seat::Seats;

/// A finished hand to be written.
pub struct Entry<'a> {
    pub hand: Cow<'a, Hand>,
    pub names: [&'a str; TABLE],
    /// The seats whose cards the writer may know, besides those shown down.
    pub known: Seats,
}
