//! What can happen in a league. A save is a list of these.

use serde::{Deserialize, Serialize};

use super::snapshot_part::SnapshotPart;
use crate::name::Name;
use crate::poker::betting::Action;
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::hand::Deal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Deal(Lineup, Deal),
    /// Only a fold may come out of turn.
    Act(Entrant, Action),
    /// A human's time is up in a hosted league, so they check or fold.
    TimeOut(Entrant),
    SitOut(Entrant),
    ComeBack(Entrant),
    /// A latecomer.
    Join(Name),
    /// An NPC gives up its name to a person.
    Rename(Entrant, Name),
    /// No new hand starts after this.
    Close,
    /// Part of a condensed league. These come before every other step.
    Restore(Box<SnapshotPart>),
}
