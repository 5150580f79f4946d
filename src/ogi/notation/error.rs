//! Why some text is no move.

use crate::ogi::rules::{Illegal, PieceKind, Side, Square};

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
    OutOfReach(PieceKind, Square),
    Illegal(Illegal),
    /// 同, where the move before is not known.
    NoLastMove,
    Misfit(MarkMismatch),
}

/// How a legal move differs from what its marks say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkMismatch {
    NoCapture(Square),
    OtherCapture {
        there: PieceKind,
        said: PieceKind,
    },
    NoPromotion,
    MustBecomeTokin,
    NoCastling,
    /// 同 beside a square, when the last move went to this other one.
    NotTheLastSquare(Square),
}

impl From<Illegal> for MoveError {
    fn from(rule: Illegal) -> Self {
        Self::Illegal(rule)
    }
}
