//! What a player can ask for, and why the rules may refuse.

use crate::poker::Chips;
use crate::poker::betting;

/// What a player asks for. The rules work out which action that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// In turn and with nothing to call, this checks, so that one key always moves on.
    Fold,
    Check,
    /// A check, when there is nothing to call.
    Call,
    RaiseTo(Chips),
    /// The legal raise nearest to the size of the pot.
    Pot,
    /// A call, where no raise is allowed.
    AllIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Betting(betting::Refusal),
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
