//! What everyone in the lobby can see.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::people::{Identity, Person};
use super::presence::Activity;
use super::season::Season;
use crate::name::Name;
use crate::room::LeagueTerms;
use crate::store::GameKind;

pub struct Board {
    /// In the order that they came.
    pub here: Vec<(Name, Activity)>,
    pub terms: LeagueTerms,
    pub league: LeagueNotice,
    /// Those that wait for people come first.
    pub rooms: Vec<RoomNotice>,
    pub season: Arc<Season>,
}

#[derive(Clone, Copy, Debug)]
pub enum LeagueNotice {
    Running { ends_at: Instant, people: usize },
    Coming { at: Timestamp, waiting: usize },
    Unscheduled,
}

pub struct RoomNotice {
    pub name: Name,
    pub game: GameKind,
    pub people: Vec<Person>,
    /// Those of them who are cut off, while it waits.
    pub away: Vec<Name>,
    /// How many people it waits for in all. None once it has begun.
    pub wanted: Option<usize>,
}

/// What coming to a room would mean for one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Return,
    Join,
    Watch,
    Shut,
}

impl Board {
    pub fn room(&self, name: &Name) -> Option<&RoomNotice> {
        self.rooms.iter().find(|room| room.name.key() == name.key())
    }
}

impl LeagueNotice {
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

impl RoomNotice {
    pub fn way_for(&self, identity: &Identity) -> Way {
        if self.people.iter().any(|person| person.identity == *identity) {
            Way::Return
        } else if self.wanted.is_some_and(|wanted| self.people.len() < wanted) {
            Way::Join
        } else if self.game == GameKind::Poker {
            Way::Shut
        } else {
            Way::Watch
        }
    }
}
