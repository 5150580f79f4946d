//! The lobby itself: what it is made of, and what its parts share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use super::log::Log;
use super::people::Register;
use super::schedule::Schedule;
use super::state::State;
use crate::locked;
use crate::room::{Company, House, LeagueTerms, WallClock};
use crate::store::hosting::{Claim, HostFolder};

/// What the host's owner has chosen.
#[derive(Clone, Debug)]
pub struct Charter {
    pub schedule: Schedule,
    pub league: LeagueTerms,
    pub most_players: usize,
    pub most_per_address: usize,
}

/// Its state is locked before any room, and a room before the register or any presence.
pub struct Lobby {
    pub charter: Charter,
    pub folder: HostFolder,
    pub log: Log,
    pub clock: WallClock,
    pub(super) register: Arc<Mutex<Register>>,
    state: Mutex<State>,
    /// Signalled when a visit ends.
    pub(super) departure: Condvar,
}

impl Lobby {
    /// `claims` are the folder's.
    pub fn new(charter: Charter, folder: HostFolder, claims: Vec<Claim>, log: Log) -> Arc<Self> {
        Arc::new(Self {
            register: Arc::new(Mutex::new(Register::new(claims, charter.most_per_address))),
            charter,
            folder,
            log,
            clock: WallClock::started(),
            state: Mutex::default(),
            departure: Condvar::new(),
        })
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    pub(super) fn house(&self, company: Company) -> House {
        let register = Arc::clone(&self.register);
        House {
            is_taken: Arc::new(move |name| locked(&register).owner_of(name).is_some()),
            company,
        }
    }
}
