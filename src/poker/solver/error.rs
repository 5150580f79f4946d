//! Why a spot cannot be solved.

use crate::cards::Card;

/// More than this would not fit in memory with any real ranges, and would take long even to count.
pub const MOST_NODES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SolveError {
    #[error("a board to solve has 3, 4 or 5 cards, not {0}")]
    Board(usize),
    #[error("{0} is on the board twice")]
    Twice(Card),
    #[error("every hand of the {} range needs a card of the board", ["out-of-position", "in-position"][*.0])]
    Blocked(usize),
    #[error("the two ranges need the same cards, so they can never be dealt together")]
    Clash,
    #[error("the tree needs {:.1} GB, and the limit is 2 GB; {SMALLER}", .0 / 1e9)]
    TooLarge(f64),
    #[error("the tree has more than {MOST_NODES} betting nodes, which is the limit; {SMALLER}")]
    TooManyNodes,
    #[error("the solve needs {:.0} MB of memory, and only {:.0} MB is free; {SMALLER}", needed / 1e6, free / 1e6)]
    NotFree { needed: f64, free: f64 },
    #[error("the solve needs {:.0} MB of memory, which is more than the system's limit for this program; {SMALLER}", .0 / 1e6)]
    NotGranted(f64),
    #[error(
        "the betting alone needs more memory than the system's limit for this program; {SMALLER}"
    )]
    NoRoomForNodes,
}

const SMALLER: &str = "use fewer sizes, narrower ranges or a smaller stack";
