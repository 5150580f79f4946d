//! What a written move says of itself beyond its squares: that it captures, promotes or castles.

use super::error::{MarkMismatch, MoveError};
use crate::ogi::rules::{Move, PieceKind, Position};

/// A mark that is left out claims nothing, so `e4e5` and `e4-e5` may capture.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveMarks {
    pub captures: bool,
    /// PMN's `/F`.
    pub taken: Option<PieceKind>,
    pub promotion: Option<Promotion>,
    /// PMN's `~`.
    pub castles: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Promotion {
    ToTokin,
    /// Such as chess's `=Q`.
    ToAnother,
    /// 不成.
    Declined,
}

impl MoveMarks {
    /// `mv` is legal in `position`.
    pub fn check(self, position: &Position, mv: Move) -> Result<(), MoveError> {
        let misfit = match (position.captured_kind(mv), self.taken, self.promotion) {
            (None, taken, _) if self.captures || taken.is_some() => {
                MarkMismatch::NoCapture(mv.to())
            }
            (Some(there), Some(said), _) if said != there && said != there.demoted() => {
                MarkMismatch::OtherCapture { there, said }
            }
            (.., Some(Promotion::ToTokin | Promotion::ToAnother)) if !position.promotes(mv) => {
                MarkMismatch::NoPromotion
            }
            (.., Some(Promotion::ToAnother | Promotion::Declined)) if position.promotes(mv) => {
                MarkMismatch::MustBecomeTokin
            }
            _ if self.castles && position.castles(mv).is_none() => MarkMismatch::NoCastling,
            _ => return Ok(()),
        };
        Err(MoveError::Misfit(misfit))
    }
}
