//! The lobby itself: what it is made of, and what its parts share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use super::log::HostLog;
use super::people::NameRegistry;
use super::schedule::Schedule;
use super::state::LobbyState;
use crate::locked;
use crate::room::{HostRules, LeagueConfig, RoomKind, WallClock};
use crate::store::host_folder::{HostFolder, NameClaim};

/// What the host's owner has chosen.
#[derive(Clone, Debug)]
pub struct HostConfig {
    pub schedule: Schedule,
    pub league: LeagueConfig,
    pub most_players: usize,
    pub most_per_address: usize,
}

/// Its state is locked before any room, and a room before the register or any presence.
pub struct Lobby {
    pub config: HostConfig,
    pub folder: HostFolder,
    pub log: HostLog,
    pub clock: WallClock,
    pub(super) registry: Arc<Mutex<NameRegistry>>,
    state: Mutex<LobbyState>,
    /// Signalled when a visit ends.
    pub(super) departure: Condvar,
}

impl Lobby {
    /// `claims` are the folder's.
    pub fn new(
        config: HostConfig,
        folder: HostFolder,
        claims: Vec<NameClaim>,
        log: HostLog,
    ) -> Arc<Self> {
        Arc::new(Self {
            registry: Arc::new(Mutex::new(NameRegistry::new(claims, config.most_per_address))),
            config,
            folder,
            log,
            clock: WallClock::started(),
            state: Mutex::default(),
            departure: Condvar::new(),
        })
    }

    pub(super) fn state(&self) -> MutexGuard<'_, LobbyState> {
        locked(&self.state)
    }

    pub(super) fn host_rules(&self, kind: RoomKind) -> HostRules {
        let registry = Arc::clone(&self.registry);
        HostRules {
            is_taken: Arc::new(move |name| locked(&registry).owner_of(name).is_some()),
            kind,
        }
    }
}
