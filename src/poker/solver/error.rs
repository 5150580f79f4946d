//! Why a spot cannot be solved.

use super::line::LineError;
use super::seat::SolverSeat;
use crate::cards::Card;

/// More than this would not fit in memory with any real ranges, and would take long even to count.
pub const MOST_NODES: usize = 1_000_000;
/// Beyond this, rounding in the largest pots would swamp the first.
pub const MOST_POTS_BEHIND: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SolveError {
    #[error("a board to solve has 3, 4 or 5 cards, not {0}")]
    Board(usize),
    #[error("{0} is on the board twice")]
    Twice(Card),
    #[error("the {} range has no hands", name_of(*.0))]
    EmptyRange(SolverSeat),
    #[error("every hand of the {} range needs a card of the board", name_of(*.0))]
    Blocked(SolverSeat),
    #[error("the two ranges need the same cards, so they can never be dealt together")]
    Clash,
    #[error("the stack is at most {MOST_POTS_BEHIND} pots")]
    TooDeep,
    #[error("a lock is not at a decision of this tree")]
    StrayLock,
    #[error(transparent)]
    Line(#[from] LineError),
    #[error("the tree has more than {MOST_NODES} betting nodes, which is the limit")]
    TooManyNodes,
    #[error("the tree needs {} of memory, and the limit is {}", in_bytes(*needed), in_bytes(*limit))]
    TooLarge { needed: f64, limit: f64 },
    #[error("the tree needs {} of memory, which the system would not give this program", in_bytes(*.0))]
    NotGranted(f64),
}

fn name_of(seat: SolverSeat) -> &'static str {
    ["out-of-position", "in-position"][seat]
}

pub fn in_bytes(bytes: f64) -> String {
    match bytes {
        ..9.95e6 => format!("{:.1} MB", (bytes / 1e6).max(0.1)),
        ..999.5e6 => format!("{:.0} MB", bytes / 1e6),
        _ => format!("{:.1} GB", bytes / 1e9),
    }
}
