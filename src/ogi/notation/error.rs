//! Why some text is no move.

use crate::ogi::rules::{Illegal, Kind, Side, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    Unreadable,
    /// A chess player's `Q`.
    NoQueen,
    /// A FEEN, where a move was wanted.
    APosition,
    /// It is marked for the side that is not to move. This one is.
    OtherSide(Side),
    /// The candidates, in PMN.
    Ambiguous(Vec<String>),
    OutOfReach(Kind, Square),
    Illegal(Illegal),
}

impl From<Illegal> for MoveError {
    fn from(rule: Illegal) -> Self {
        Self::Illegal(rule)
    }
}
