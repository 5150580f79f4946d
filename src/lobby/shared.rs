//! The lobby itself: what it is made of, and what its parts share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use jiff::Timestamp;

use super::config::HostConfig;
use super::log::HostLog;
use super::people::NameRegistry;
use super::season::{Season, month_of};
use super::state::LobbyState;
use crate::locked;
use crate::room::{HostRules, RoomKind, WallClock};
use crate::store::host_folder::{HostFolder, LeagueRow, NameClaim};
use crate::store::{FileError, FileProblem};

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

    /// A league to which nobody came does not push out one that people played.
    pub(super) fn show_as_latest_league(&self, table: Vec<LeagueRow>) {
        let has_people = |table: &[LeagueRow]| table.iter().any(|line| line.human);
        let mut state = self.state();
        if has_people(&table) || !has_people(&state.latest_league) {
            state.latest_league = table;
        }
    }

    /// If the file cannot be read, the table on show stays as it is for the rest of its month.
    pub(super) fn read_season(&self) -> Result<(), FileError> {
        let month = month_of(Timestamp::now());
        let (awards, mut file_error) = self.folder.awards(&month);
        let unreadable = file_error.take_if(|it| matches!(it.problem, FileProblem::Unreadable(_)));
        if let Some(file_error) = &file_error {
            self.log.file_error(file_error);
        }
        let season = Arc::new(Season::of(month, awards));
        let mut state = self.state();
        if unreadable.is_none() || state.season.month != season.month {
            state.season = season;
            state.note_change();
        }
        unreadable.map_or(Ok(()), Err)
    }

    pub(super) fn host_rules(&self, kind: RoomKind) -> HostRules {
        let registry = Arc::clone(&self.registry);
        HostRules {
            is_taken: Arc::new(move |name| locked(&registry).owner_of(name).is_some()),
            kind,
        }
    }
}
