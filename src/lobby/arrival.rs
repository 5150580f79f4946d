//! Lets a visitor in, as whoever they are.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::people::{Identity, Person, guests_name, name_in};
use super::place::Lobby;
use super::presence::{Dismissal, Presence};
use super::refusal::Refusal;
use super::state::{Purpose, State, Visitor};
use crate::locked;
use crate::name::Name;
use crate::store::hosting::{Claim, KeyId};

/// How long a second connection waits for the first to put its game away.
const HAND_OVER: Duration = Duration::from_secs(5);

/// What a connection has proved about itself.
#[derive(Clone, Debug)]
pub struct Credentials {
    pub login: String,
    /// None for a guest.
    pub key: Option<KeyId>,
    pub address: IpAddr,
}

impl Lobby {
    /// The key that owns the name in `login`, if any does.
    pub fn owner_of(&self, login: &str) -> Option<KeyId> {
        locked(&self.register).owner_of(&name_in(login).ok()?).cloned()
    }

    /// Whether they would take up a seat that is kept for them, or replace a connection of their own.
    pub fn is_returning(&self, credentials: &Credentials) -> bool {
        let identity = credentials.key.clone().map(Identity::Key);
        identity.is_some_and(|identity| self.state().is_expecting(&identity))
    }

    /// Returns the number of the visit, and who is making it.
    pub(super) fn let_in(
        &self,
        credentials: &Credentials,
        purpose: Purpose,
        presence: Arc<Presence>,
    ) -> Result<(u64, Person), Refusal> {
        let name = name_in(&credentials.login)?;
        if self.claim(&name, credentials)? {
            let rooms: Vec<_> =
                self.state().games.iter().map(|game| Arc::clone(&game.room)).collect();
            rooms.iter().for_each(|room| room.free_peoples_names());
        }
        let mut state = self.state();
        if state.is_closing {
            return Err(Refusal::HostIsClosing);
        }
        state.visits_made += 1;
        let number = state.visits_made;
        let person = match credentials.key.clone() {
            Some(key) => Person { identity: Identity::Key(key), name },
            None => Person {
                identity: Identity::Guest(number),
                name: guests_name(&name, |name| state.is_in_use(name)),
            },
        };
        let earlier = if purpose == Purpose::Play { replace(&person, &state) } else { Vec::new() };
        state.visitors.insert(number, Visitor { person: person.clone(), presence, purpose });
        state.note_change();
        let lingers =
            |state: &mut State| earlier.iter().any(|visit| state.visitors.contains_key(visit));
        drop(self.departure.wait_timeout_while(state, HAND_OVER, lingers));
        Ok((number, person))
    }

    /// Checks that the name is theirs to use, and says whether they have only now come to own it.
    fn claim(&self, name: &Name, credentials: &Credentials) -> Result<bool, Refusal> {
        let mut register = locked(&self.register);
        let key = match (register.owner_of(name), &credentials.key) {
            (None, Some(key)) => key.clone(),
            (owner, key) if owner == key.as_ref() => return Ok(false),
            _ => return Err(Refusal::NameIsTaken(name.clone())),
        };
        register.allow_new_name(credentials.address, Instant::now())?;
        let claim = Claim { name: name.clone(), key };
        if let Err(trouble) = self.folder.add_claim(&claim) {
            self.log.trouble(&trouble);
            return Err(Refusal::NameWasNotKept);
        }
        register.add(claim);
        Ok(true)
    }

    pub(super) fn see_out(&self, visit: u64) {
        let mut state = self.state();
        state.visitors.remove(&visit);
        state.stop_waiting(visit);
        self.departure.notify_all();
    }
}

/// Dismisses the visits on which this person was already playing, and returns their numbers.
fn replace(person: &Person, state: &State) -> Vec<u64> {
    let mut replaced = Vec::new();
    for (&number, visitor) in &state.visitors {
        if visitor.purpose == Purpose::Play && visitor.person.identity == person.identity {
            visitor.presence.dismiss(Dismissal::Replaced);
            replaced.push(number);
        }
    }
    replaced
}
