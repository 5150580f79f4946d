//! The parts of a condensed league, each of which is one line of a save.

use serde::{Deserialize, Serialize};

use super::account::Account;
use super::attendance::Attendance;
use super::hand_record::HandRecord;
use crate::Millis;
use crate::name::Name;
use crate::poker::TABLE;
use crate::poker::entrant::Entrant;
use crate::poker::npc::SharkMemory;

/// In the order that they are restored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SnapshotPart {
    Counters {
        hands_dealt: u64,
        closed: bool,
    },
    Latecomer(Name),
    Renamed(Entrant, Name),
    Retired(Entrant),
    Attendance(Entrant, Attendance),
    /// With a memory if it is an NPC that learns, and has hands still to play.
    Entrant(Entrant, Account, Option<SharkMemory>),
    /// A finished hand that a human was dealt.
    Hand(HandRecord),
    Table(OpenTable),
    /// Those who wait, longest first.
    Waiting {
        npcs: Vec<Entrant>,
        humans: Vec<Entrant>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenTable {
    pub hand: HandRecord,
    /// By seat: whether its entrant is still there.
    pub present: [bool; TABLE],
    pub dealt_at: Millis,
    pub turn_began: Millis,
}
