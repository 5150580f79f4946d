//! What a host keeps of its leagues, of games between people, and of each day's challenge.

use std::marker::PhantomData;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::members::MemberId;
use crate::Millis;
use crate::name::Name;
use crate::store::{FileError, GameKind, json_lines};

/// What one league gave one person.
#[derive(Serialize, Deserialize)]
pub struct SeasonAward {
    /// Names the league, so that one recorded twice around a crash counts once.
    pub league: String,
    #[serde(rename = "key")]
    pub member: MemberId,
    pub name: Name,
    pub points: usize,
}

/// One entrant's line of a league's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeagueRow {
    pub name: Name,
    pub human: bool,
    pub hands: u64,
    /// In chips.
    pub net: i64,
}

/// A finished game between two or more people who have keys.
#[derive(Clone, Serialize, Deserialize)]
pub struct ClubGame {
    pub id: String,
    pub game: GameKind,
    pub places: Vec<(MemberId, usize)>,
}

/// How many of one day's questions someone got right.
#[derive(Serialize, Deserialize)]
pub struct DayResult {
    pub member: MemberId,
    pub right: usize,
}

/// How long a slow game has lasted. Its save knows only when it was last open.
#[derive(Serialize, Deserialize)]
pub struct SlowClock {
    pub id: String,
    pub time: Millis,
}

/// A file with a line for each record.
pub struct Records<Record>(PathBuf, PhantomData<Record>);

impl<Record: Serialize + DeserializeOwned> Records<Record> {
    pub(super) fn at(path: PathBuf) -> Self {
        Self(path, PhantomData)
    }

    /// Those that can be read, and the first thing wrong with the rest.
    pub fn read(&self) -> (Vec<Record>, Option<FileError>) {
        json_lines::read(&self.0)
    }

    pub fn add(&self, records: &[Record]) -> Result<(), FileError> {
        json_lines::add(&self.0, records)
    }

    pub fn set(&self, records: &[Record]) -> Result<(), FileError> {
        json_lines::set(&self.0, records)
    }
}
