//! A shared game that is being played, and whose each seat is.

use std::sync::Arc;
use std::time::Instant;

use super::caller::Caller;
use super::people::{Identity, Person};
use super::steward::Steward;
use crate::name::Name;
use crate::player::PlayerId;
use crate::room::{LeagueDoor, SharedRoom};
use crate::store::GameId;

#[derive(Clone)]
pub enum Occasion {
    Room(Name),
    League(LeagueDoor),
}

pub struct OpenGame {
    pub id: GameId,
    pub occasion: Occasion,
    pub room: Arc<dyn SharedRoom>,
    /// By player.
    pub people: Vec<Person>,
    /// By player: when they last came to it.
    entered_at: Vec<Option<Instant>>,
    /// None for a room. It is noted here so that the lobby need not wait for a busy league.
    pub ends_at: Option<Instant>,
    /// None once the host is closing.
    pub steward: Option<Steward>,
}

impl OpenGame {
    pub fn new(occasion: Occasion, room: Arc<dyn SharedRoom>, people: Vec<Person>) -> Self {
        let ends_at = match &occasion {
            Occasion::League(door) => Some(Instant::now() + door.time_left()),
            Occasion::Room(_) => None,
        };
        Self {
            ends_at,
            id: room.id().expect("a game in play has a save"),
            occasion,
            room,
            entered_at: vec![None; people.len()],
            people,
            steward: None,
        }
    }

    /// None for the league.
    pub fn name(&self) -> Option<&Name> {
        if let Occasion::Room(name) = &self.occasion { Some(name) } else { None }
    }

    pub fn league(&self) -> Option<&LeagueDoor> {
        if let Occasion::League(door) = &self.occasion { Some(door) } else { None }
    }

    /// As the log has it.
    pub fn title(&self) -> String {
        match self.name() {
            Some(name) => format!("{} in room {:?}", self.room.game().name(), name.as_str()),
            None => "the league".into(),
        }
    }

    pub fn player_of(&self, identity: &Identity) -> Option<PlayerId> {
        self.people.iter().position(|person| person.identity == *identity).map(PlayerId::new)
    }

    pub fn last_entered_by(&self, identity: &Identity) -> Option<Instant> {
        self.entered_at[self.player_of(identity)?.index()]
    }

    /// Gives someone their own seat, or hands them back if they have none.
    pub fn seat(&mut self, caller: Caller) -> Result<(), Caller> {
        let Some(player) = self.player_of(&caller.person.identity) else { return Err(caller) };
        self.entered_at[player.index()] = Some(Instant::now());
        caller.admit(&*self.room, Some(player));
        Ok(())
    }

    /// Adds a player to a league, unless it is too late.
    pub fn enrol(&mut self, person: &Person) {
        if self.league().and_then(|door| door.join(&person.name)).is_some() {
            self.people.push(person.clone());
            self.entered_at.push(None);
        }
    }
}
