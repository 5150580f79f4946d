//! What a room is given by whoever opens it.

use std::sync::Arc;

use super::clock::WallClock;
use crate::name::Name;
use crate::random::{GameSeed, Seed};
use crate::store::Home;
use crate::store::settings::Speed;
use crate::task::Waker;

#[derive(Clone)]
pub struct RoomConfig {
    pub home: Home,
    pub clock: WallClock,
    /// How long CPUs and events take. None for a script at a pipe, which waits for nothing.
    pub speed: Option<Speed>,
    /// Called when background work ends, and in a shared room when there is more to do.
    pub waker: Waker,
    /// None on the player's own machine.
    pub host_rules: Option<HostRules>,
}

/// What is different on a host.
#[derive(Clone)]
pub struct HostRules {
    /// Whether a name belongs to a person, and so is not for an NPC.
    pub is_taken: Arc<dyn Fn(&Name) -> bool + Send + Sync>,
    pub kind: RoomKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// One visitor's game, which stops when they leave.
    Solo,
    /// These two go on whoever is there.
    Named(Name),
    League,
}

impl RoomConfig {
    pub fn is_shared(&self) -> bool {
        self.host_rules.as_ref().is_some_and(HostRules::is_shared)
    }

    pub(super) fn fresh_seed(&self) -> GameSeed {
        if self.host_rules.is_some() { GameSeed::secret() } else { Seed::fresh().into() }
    }

    pub(super) fn room_name(&self) -> Option<Name> {
        match &self.host_rules.as_ref()?.kind {
            RoomKind::Named(name) => Some(name.clone()),
            RoomKind::Solo | RoomKind::League => None,
        }
    }
}

impl HostRules {
    pub fn is_shared(&self) -> bool {
        self.kind != RoomKind::Solo
    }
}
