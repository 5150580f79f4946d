//! What a player can ask for, and why the rules may refuse.

use crate::poker::Chips;
use crate::poker::betting::{self, Betting};
use crate::poker::seat::Seat;

/// What a player asks for. The rules work out which action that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// In turn and with nothing to call, this checks, so that one key always moves on.
    Fold,
    Check,
    /// A check, when there is nothing to call.
    Call,
    RaiseTo(Chips),
    /// A call, and then this numerator and denominator of the pot.
    RaiseShare(Chips, Chips),
    /// The legal raise nearest to the size of the pot.
    Pot,
    /// A call, where no raise is allowed.
    AllIn,
    /// Stop sitting out.
    ComeBack,
    /// See their own cards again, at a keyboard that several share.
    Look,
}

impl Intent {
    /// What it asks `seat` to raise to, whether or not that is allowed. None if it is no raise.
    pub fn raise(self, betting: &Betting, seat: Seat) -> Option<Chips> {
        let range = betting.raise_range(seat).ok();
        match self {
            Self::Fold | Self::Check | Self::Call | Self::ComeBack | Self::Look => None,
            Self::RaiseTo(to) => Some(to),
            Self::RaiseShare(numerator, denominator) => {
                Some(betting.pot_raise(seat, (numerator, denominator.max(1))))
            }
            Self::Pot => {
                let pot = betting.pot_raise(seat, (1, 1));
                Some(range.map_or(pot, |range| range.clamp(pot)))
            }
            Self::AllIn => range.map(|range| range.most),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Betting(betting::IllegalAction),
    /// The first bet of a street. A raise that is too small is a matter of `Betting`.
    BetTooSmall {
        least: Chips,
    },
    CannotCheck,
    NothingToFoldTo,
    NotSeated,
    NotWaiting,
    Closed,
    /// A piece of a condensed league that does not fit the rest.
    Unsound,
}
