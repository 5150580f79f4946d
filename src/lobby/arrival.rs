//! Lets a visitor in, as whoever they are.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::guests::GuestCode;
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

pub(super) struct Arrival {
    /// Of the visit.
    pub number: u64,
    pub person: Person,
    /// None unless they are a guest.
    pub code: Option<GuestCode>,
}

impl Lobby {
    /// The key that owns the name in `login`, if any does.
    pub fn owner_of(&self, login: &str) -> Option<KeyId> {
        locked(&self.register).owner_of(&name_in(login).ok()?).cloned()
    }

    /// Whether they would take up a seat that is kept for them, or replace a connection of their own.
    pub fn is_returning(&self, credentials: &Credentials, code: Option<&GuestCode>) -> bool {
        let state = self.state();
        let identity = match code {
            Some(code) => state.guests.with_code(code).map(|guest| guest.identity),
            None => credentials.key.clone().map(Identity::Key),
        };
        identity.is_some_and(|identity| state.is_expecting(&identity))
    }

    /// With a `code` they are the guest who was given it, whatever they have logged in as.
    pub(super) fn let_in(
        &self,
        credentials: &Credentials,
        code: Option<GuestCode>,
        presence: Arc<Presence>,
    ) -> Result<Arrival, Refusal> {
        let name = name_in(&credentials.login)?;
        if code.is_none() && self.claim(&name, credentials)? {
            let rooms: Vec<_> =
                self.state().games.iter().map(|game| Arc::clone(&game.room)).collect();
            rooms.iter().for_each(|room| room.free_peoples_names());
        }
        self.forget_overdue_guests();
        let mut state = self.state();
        if state.is_closing {
            return Err(Refusal::HostIsClosing);
        }
        state.visits_made += 1;
        let number = state.visits_made;
        let (person, code) = match (code, credentials.key.clone()) {
            (Some(code), _) => {
                (state.guests.with_code(&code).ok_or(Refusal::NoSuchGuest)?, Some(code))
            }
            (None, Some(key)) => (Person { identity: Identity::Key(key), name }, None),
            (None, None) => {
                let name = guests_name(&name, |name| state.is_in_use(name));
                let (person, code) = state.guests.add(number, name, Instant::now());
                (person, Some(code))
            }
        };
        let visitor = Visitor { person: person.clone(), presence, purpose: Purpose::Look };
        state.visitors.insert(number, visitor);
        state.note_change();
        Ok(Arrival { number, person, code })
    }

    /// Makes this the visit on which its person plays, once any other has put its game away.
    pub(super) fn take_over(&self, visit: u64, person: &Person) {
        let mut state = self.state();
        let earlier = replace(person, &state);
        if let Some(visitor) = state.visitors.get_mut(&visit) {
            visitor.purpose = Purpose::Play;
        }
        let lingers =
            |state: &mut State| earlier.iter().any(|visit| state.visitors.contains_key(visit));
        drop(self.departure.wait_timeout_while(state, HAND_OVER, lingers));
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

    /// A guest who chose to leave, and has no seat, is forgotten at once.
    pub(super) fn see_out(&self, visit: u64) {
        let mut state = self.state();
        let visitor = state.visitors.remove(&visit);
        state.stop_waiting(visit);
        self.departure.notify_all();
        let Some(Visitor { person, presence, .. }) = visitor else { return };
        let Identity::Guest(number) = person.identity else { return };
        let may_come_back = presence.dismissal().is_some() && !state.is_closing;
        if may_come_back || state.is_here_or_seated(&person.identity) {
            state.guests.note_seen(number, Instant::now());
        } else {
            state.guests.forget(number);
            drop(state);
            self.folder.forget_guest(number);
        }
    }

    fn forget_overdue_guests(&self) {
        let mut state = self.state();
        let is_needed = |number| state.is_here_or_seated(&Identity::Guest(number));
        let overdue = state.guests.overdue(is_needed, self.charter.most_players, Instant::now());
        for &number in &overdue {
            state.guests.forget(number);
        }
        drop(state);
        for number in overdue {
            self.folder.forget_guest(number);
        }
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
