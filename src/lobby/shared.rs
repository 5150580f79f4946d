//! The lobby itself: what it is made of, and what its parts share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use jiff::Timestamp;

use super::config::HostConfig;
use super::log::HostLog;
use super::people::{Person, PersonId};
use super::rate_limit::RateLimits;
use super::refusal::LobbyRefusal;
use super::registry::Registry;
use super::season::{Season, month_of};
use super::state::LobbyState;
use crate::locked;
use crate::name::Name;
use crate::room::{HostRules, RoomKind, WallClock};
use crate::store::host_folder::{HostFolder, LeagueRow};
use crate::store::{FileError, FileProblem};

/// Its state is locked before any room, and a room before the registry or any presence.
pub struct Lobby {
    pub config: HostConfig,
    pub folder: HostFolder,
    pub log: HostLog,
    pub clock: WallClock,
    pub(super) registry: Arc<Mutex<Registry>>,
    pub(super) limits: RateLimits,
    state: Mutex<LobbyState>,
    /// Signalled when a visit ends.
    pub(super) departure: Condvar,
}

impl Lobby {
    /// `registry` is the folder's.
    pub fn new(
        config: HostConfig,
        folder: HostFolder,
        registry: Registry,
        log: HostLog,
    ) -> Arc<Self> {
        Arc::new(Self {
            registry: Arc::new(Mutex::new(registry)),
            limits: RateLimits::new(config.most_per_address),
            config,
            folder,
            log,
            clock: WallClock::started(),
            state: Mutex::default(),
            departure: Condvar::new(),
        })
    }

    /// The cause is the owner's business, and goes in the log.
    pub(super) fn or_refuse<T>(&self, result: Result<T, FileError>) -> Result<T, LobbyRefusal> {
        result.inspect_err(|it| self.log.file_error(it)).map_err(|_| LobbyRefusal::DiskFailed)
    }

    /// A member, whether or not they are here, or a guest who is.
    pub(super) fn person_called(&self, name: &Name, state: &LobbyState) -> Option<Person> {
        let mut here = state.visitors.values().map(|visitor| &visitor.person);
        here.find(|person| person.name.key() == name.key()).cloned().or_else(|| {
            let member = locked(&self.registry).member_named(name)?.id.clone();
            Some(Person { identity: PersonId::Member(member), name: name.clone() })
        })
    }

    pub(super) fn other_person_called(
        &self,
        name: &Name,
        own: &PersonId,
        state: &LobbyState,
    ) -> Result<Person, LobbyRefusal> {
        match self.person_called(name, state) {
            Some(person) if person.identity == *own => Err(LobbyRefusal::ThatIsYou),
            found => found.ok_or_else(|| LobbyRefusal::NoSuchPerson(name.clone())),
        }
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
        let (mut awards, mut file_error) = self.folder.awards(&month).read();
        let unreadable = file_error.take_if(|it| matches!(it.problem, FileProblem::Unreadable(_)));
        if let Some(file_error) = &file_error {
            self.log.file_error(file_error);
        }
        for award in &mut awards {
            if let Some(name) = locked(&self.registry).name_of(&award.member) {
                award.name = name.clone();
            }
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
            is_taken: Arc::new(move |name| locked(&registry).member_named(name).is_some()),
            kind,
        }
    }
}
