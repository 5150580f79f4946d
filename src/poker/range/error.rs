//! Why a range cannot be read.

use crate::cards::Card;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RangeError {
    #[error("the range is empty")]
    Empty,
    #[error("{0} is used twice")]
    Twice(Card),
    #[error("{0} is not a hand or a range; write AhKh, AKs, QQ+, A2s-A5s, 15% or random")]
    Unreadable(String),
    #[error(
        "{0} has no weight that can be read; write a share from 0 to 1 as AA:0.5, or a percentage as AA:50%, AA@50 or [50]AA[/50]"
    )]
    Weight(String),
    #[error("the comma in {0} may be a decimal point; write a point, or a space after the comma")]
    DecimalComma(String),
    #[error("{0} is not part of a matching pair; write a group as [50]JJ,AQs[/50]")]
    Unpaired(String),
    #[error("{0} has a weight of its own, and is in a group that has one")]
    WeightInAGroup(String),
    #[error("{0} and {1} give {2} different weights, and neither is a part of the other")]
    TwoWeights(String, String, String),
}
