//! Why a spot cannot be solved.

use super::tree::{MOST_NODES, Role};
use crate::cards::Card;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SolveError {
    #[error("a board to solve has 3, 4 or 5 cards, not {0}")]
    Board(usize),
    #[error("{0} is on the board twice")]
    Twice(Card),
    #[error("every hand of the {} range needs a card of the board", ["out-of-position", "in-position"][*.0])]
    Blocked(Role),
    #[error("the two ranges need the same cards, so they can never be dealt together")]
    Clash,
    #[error("the tree needs {:.1} GB, and the limit is 2 GB; {SMALLER}", .0 / 1e9)]
    TooLarge(f64),
    #[error("the tree has more than {MOST_NODES} betting nodes, which is the limit; {SMALLER}")]
    TooManyNodes,
}

const SMALLER: &str = "use fewer sizes, narrower ranges or a smaller stack";
