//! A shared game that is being played, and whose each seat is.

use std::sync::Arc;
use std::time::Instant;

use super::people::{Person, PersonId};
use super::room_driver::RoomDriver;
use super::waiter::Waiter;
use crate::name::Name;
use crate::player::PlayerId;
use crate::room::{LeagueHandle, SharedRoom};
use crate::store::GameId;

#[derive(Clone)]
pub enum RoomOrLeague {
    Room(Name),
    League(LeagueHandle),
}

pub struct RunningGame {
    pub id: GameId,
    pub hosted_as: RoomOrLeague,
    pub room: Arc<dyn SharedRoom>,
    /// By player.
    pub people: Vec<Person>,
    /// By player: when they last came to it.
    entered_at: Vec<Option<Instant>>,
    /// None for a room. It is noted here so that the lobby need not wait for a busy league.
    pub ends_at: Option<Instant>,
    pub is_slow: bool,
    pub may_be_watched: bool,
    /// None once the host is closing.
    pub driver: Option<RoomDriver>,
}

impl RunningGame {
    pub fn new(hosted_as: RoomOrLeague, room: Arc<dyn SharedRoom>, people: Vec<Person>) -> Self {
        let ends_at = match &hosted_as {
            RoomOrLeague::League(handle) => Some(Instant::now() + handle.time_left()),
            RoomOrLeague::Room(_) => None,
        };
        Self {
            ends_at,
            is_slow: room.slow_turn().is_some(),
            id: room.id().expect("a game in play has a save"),
            may_be_watched: room.may_be_watched(),
            hosted_as,
            room,
            entered_at: vec![None; people.len()],
            people,
            driver: None,
        }
    }

    /// None for the league.
    pub fn name(&self) -> Option<&Name> {
        if let RoomOrLeague::Room(name) = &self.hosted_as { Some(name) } else { None }
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name().is_some_and(|own| own.key() == name.key())
    }

    pub fn league(&self) -> Option<&LeagueHandle> {
        if let RoomOrLeague::League(handle) = &self.hosted_as { Some(handle) } else { None }
    }

    /// As the log has it.
    pub fn title(&self) -> String {
        match self.name() {
            Some(name) => format!("{} in room {:?}", self.room.game().name(), name.as_str()),
            None => "the league".into(),
        }
    }

    pub fn player_of(&self, identity: &PersonId) -> Option<PlayerId> {
        self.people.iter().position(|person| person.identity == *identity).map(PlayerId::new)
    }

    pub fn last_entered_by(&self, identity: &PersonId) -> Option<Instant> {
        self.entered_at[self.player_of(identity)?.index()]
    }

    /// Gives someone their own seat, or hands them back if they have none.
    pub fn seat(&mut self, waiter: Waiter) -> Result<(), Waiter> {
        let Some(player) = self.player_of(&waiter.person.identity) else { return Err(waiter) };
        self.entered_at[player.index()] = Some(Instant::now());
        waiter.admit(&*self.room, Some(player));
        Ok(())
    }

    /// Adds a player to a league, unless it is too late.
    pub fn enrol(&mut self, person: &Person) {
        if self.league().and_then(|handle| handle.join(&person.name)).is_some() {
            self.people.push(person.clone());
            self.entered_at.push(None);
        }
    }
}
