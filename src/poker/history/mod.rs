//! Hand histories: reading and replaying PHH, and writing PHH and PokerStars text.

mod amount;
mod file;
mod phh_action;
mod phh_read;
mod phh_write;
mod replay;
mod stars;

pub use amount::Amount;
pub use file::{Format, HistoryFile};
pub use phh_read::Sections;
pub use replay::{Outcome, replay};

use super::TABLE;
use super::hand::Hand;
use super::seat::Seats;

/// A finished hand to be written.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub hand: &'a Hand,
    pub names: [&'a str; TABLE],
    /// The seats whose cards the writer may know, besides those shown down.
    pub known: Seats,
}
