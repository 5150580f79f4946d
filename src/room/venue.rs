//! What a room is given by whoever opens it.

use std::sync::Arc;

use super::clock::WallClock;
use super::task::Waker;
use crate::name::Name;
use crate::random::{GameSeed, Seed};
use crate::store::Home;
use crate::store::settings::Speed;

#[derive(Clone)]
pub struct Venue {
    pub home: Home,
    pub clock: WallClock,
    /// How long CPUs and events take. None for a script at a pipe, which waits for nothing.
    pub speed: Option<Speed>,
    /// Called when background work ends, and in a shared room when there is more to do.
    pub waker: Waker,
    /// None on the player's own machine.
    pub house: Option<House>,
}

/// What is different on a host.
#[derive(Clone)]
pub struct House {
    /// Whether a name belongs to a person, and so is not for an NPC.
    pub is_taken: Arc<dyn Fn(&Name) -> bool + Send + Sync>,
    pub company: Company,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Company {
    /// One visitor's game, which stops when they leave.
    Alone,
    /// These two go on whoever is there.
    Room(Name),
    League,
}

impl Venue {
    pub fn is_shared(&self) -> bool {
        self.house.as_ref().is_some_and(House::is_shared)
    }

    pub(super) fn fresh_seed(&self) -> GameSeed {
        if self.house.is_some() { GameSeed::secret() } else { Seed::fresh().into() }
    }

    pub(super) fn room_name(&self) -> Option<Name> {
        match &self.house.as_ref()?.company {
            Company::Room(name) => Some(name.clone()),
            Company::Alone | Company::League => None,
        }
    }
}

impl House {
    pub fn is_shared(&self) -> bool {
        self.company != Company::Alone
    }
}
