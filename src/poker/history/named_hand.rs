//! What a history is written from.

use std::borrow::Cow;

use crate::poker::TABLE;
use crate::poker::hand::Hand;
use crate::poker::seat::{Seat, Seats};

/// A finished hand to be written.
pub struct NamedHand<'a> {
    pub hand: Cow<'a, Hand>,
    pub names: [&'a str; TABLE],
    /// The seats whose cards the writer may know, besides those shown down.
    pub known: Seats,
    /// Where the one player sits whose history a tracker takes this for, if at this table.
    pub hero: Option<Seat>,
}
