//! What can happen in a league. A save is a list of these.

use serde::{Deserialize, Serialize};

use super::piece::Piece;
use crate::poker::betting::Action;
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::hand::Deal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Deal(Lineup, Deal),
    /// Only a fold may come out of turn.
    Act(Entrant, Action),
    /// No new hand starts after this.
    Close,
    /// Part of a condensed league. These come before every other step.
    Restore(Box<Piece>),
}
