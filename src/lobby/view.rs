//! What everyone in the lobby can see.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::people::{Person, PersonId};
use super::presence::Activity;
use super::season::Season;
use crate::name::Name;
use crate::ogi::time_control::TimeControl;
use crate::room::LeagueConfig;
use crate::store::GameKind;

pub struct LobbyView {
    /// In the order that they came.
    pub here: Vec<(Person, Activity)>,
    pub league_config: LeagueConfig,
    pub league: LeagueStatus,
    /// That of the schedule.
    pub zone: TimeZone,
    /// Those that wait for people come first.
    pub rooms: Vec<RoomStatus>,
    pub season: Arc<Season>,
}

#[derive(Clone, Copy, Debug)]
pub enum LeagueStatus {
    Running { ends_at: Instant, people: usize },
    Coming { at: Timestamp, waiting: usize },
    Unscheduled,
}

pub struct RoomStatus {
    pub name: Name,
    pub game: GameKind,
    pub people: Vec<Person>,
    /// Those of them who are cut off, while it waits.
    pub away: Vec<Name>,
    /// Those for whom a seat is kept, and who have yet to take it.
    pub invited: Vec<Person>,
    pub may_be_watched: bool,
    /// That of a slow game, while it waits.
    pub slow_clock: Option<TimeControl>,
    /// How many people it waits for in all. None once it has begun.
    pub wanted: Option<usize>,
}

/// What coming to a room would mean for one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAccess {
    Return,
    /// They are challenged.
    Accept,
    Join,
    Watch,
    Closed,
}

impl LobbyView {
    pub fn room(&self, name: &Name) -> Option<&RoomStatus> {
        self.rooms.iter().find(|room| room.name.key() == name.key())
    }
}

impl LeagueStatus {
    /// Until it starts, or ends.
    pub fn time_left(self) -> Option<Duration> {
        match self {
            Self::Running { ends_at, .. } => {
                Some(ends_at.saturating_duration_since(Instant::now()))
            }
            Self::Coming { at, .. } => Some(time_until(at)),
            Self::Unscheduled => None,
        }
    }
}

pub fn time_until(time: Timestamp) -> Duration {
    time.duration_since(Timestamp::now()).try_into().unwrap_or_default()
}

impl RoomStatus {
    pub fn access_for(&self, identity: &PersonId) -> RoomAccess {
        if self.people.iter().any(|person| person.identity == *identity) {
            RoomAccess::Return
        } else if self.invited.iter().any(|person| person.identity == *identity) {
            RoomAccess::Accept
        } else if self.wanted.is_some_and(|wanted| self.people.len() + self.invited.len() < wanted)
        {
            RoomAccess::Join
        } else if self.may_be_watched {
            RoomAccess::Watch
        } else {
            RoomAccess::Closed
        }
    }
}
