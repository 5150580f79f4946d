//! Lets a visitor in, as whoever they are.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::guests::GuestCode;
use super::people::{Person, PersonId, guests_name, name_in};
use super::presence::{DisconnectReason, Presence};
use super::refusal::LobbyRefusal;
use super::shared::Lobby;
use super::state::{LobbyState, VisitPurpose, Visitor};
use crate::locked;
use crate::name::Name;
use crate::store::host_folder::{KeyId, NameClaim};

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
        locked(&self.registry).owner_of(&name_in(login).ok()?).cloned()
    }

    /// Whether they would take up a seat that is kept for them, or replace a connection of their own.
    pub fn is_returning(&self, credentials: &Credentials, code: Option<&GuestCode>) -> bool {
        let state = self.state();
        let identity = match code {
            Some(code) => state.guests.with_code(code).map(|guest| guest.identity),
            None => credentials.key.clone().map(PersonId::Key),
        };
        identity.is_some_and(|identity| state.is_expecting(&identity))
    }

    /// With a `code` they are the guest who was given it, whatever they have logged in as.
    pub(super) fn admit(
        &self,
        credentials: &Credentials,
        code: Option<GuestCode>,
        presence: Arc<Presence>,
    ) -> Result<Arrival, LobbyRefusal> {
        let name = name_in(&credentials.login)?;
        if credentials.key.is_none()
            && !self.config.admits_guests
            && self.owner_of(&credentials.login).is_none()
        {
            return Err(LobbyRefusal::NoGuests);
        }
        if code.is_none() && self.claim(&name, credentials)? {
            let rooms: Vec<_> =
                self.state().games.iter().map(|game| Arc::clone(&game.room)).collect();
            rooms.iter().for_each(|room| room.rename_npcs());
        }
        self.forget_overdue_guests();
        let mut state = self.state();
        if state.is_closing {
            return Err(LobbyRefusal::HostIsClosing);
        }
        state.visits_made += 1;
        let number = state.visits_made;
        let (person, code) = match (code, credentials.key.clone()) {
            (Some(code), _) => {
                (state.guests.with_code(&code).ok_or(LobbyRefusal::NoSuchGuest)?, Some(code))
            }
            (None, Some(key)) => (Person { identity: PersonId::Key(key), name }, None),
            (None, None) => {
                let name = guests_name(&name, |name| state.is_in_use(name));
                let (person, code) = state.guests.add(number, name, Instant::now());
                (person, Some(code))
            }
        };
        let visitor = Visitor { person: person.clone(), presence, purpose: VisitPurpose::Look };
        state.visitors.insert(number, visitor);
        state.note_change();
        Ok(Arrival { number, person, code })
    }

    /// Makes this the visit on which its person plays, once any other has put its game away.
    pub(super) fn take_over(&self, visit: u64, person: &Person) {
        let mut state = self.state();
        let earlier = replace(person, &state);
        if let Some(visitor) = state.visitors.get_mut(&visit) {
            visitor.purpose = VisitPurpose::Play;
        }
        let lingers =
            |state: &mut LobbyState| earlier.iter().any(|visit| state.visitors.contains_key(visit));
        drop(self.departure.wait_timeout_while(state, HAND_OVER, lingers));
    }

    /// Checks that the name is theirs to use, and says whether they have only now come to own it.
    fn claim(&self, name: &Name, credentials: &Credentials) -> Result<bool, LobbyRefusal> {
        let mut registry = locked(&self.registry);
        let key = match (registry.owner_of(name), &credentials.key) {
            (None, Some(key)) => key.clone(),
            (owner, key) if owner == key.as_ref() => return Ok(false),
            _ => return Err(LobbyRefusal::NameIsTaken(name.clone())),
        };
        registry.allow_new_name(credentials.address, Instant::now())?;
        let claim = NameClaim { name: name.clone(), key };
        if let Err(file_error) = self.folder.add_claim(&claim) {
            self.log.file_error(&file_error);
            return Err(LobbyRefusal::NameWasNotKept);
        }
        registry.add(claim);
        Ok(true)
    }

    /// A guest who chose to leave, and has no seat, is forgotten at once.
    pub(super) fn end_visit(&self, visit: u64) {
        let mut state = self.state();
        let visitor = state.visitors.remove(&visit);
        state.stop_waiting(visit);
        self.departure.notify_all();
        let Some(Visitor { person, presence, .. }) = visitor else { return };
        let PersonId::Guest(number) = person.identity else { return };
        let may_come_back = presence.disconnect_reason().is_some() && !state.is_closing;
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
        let is_needed = |number| state.is_here_or_seated(&PersonId::Guest(number));
        let overdue = state.guests.overdue(is_needed, self.config.most_players, Instant::now());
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
fn replace(person: &Person, state: &LobbyState) -> Vec<u64> {
    let mut replaced = Vec::new();
    for (&number, visitor) in &state.visitors {
        if visitor.purpose == VisitPurpose::Play && visitor.person.identity == person.identity {
            visitor.presence.disconnect(DisconnectReason::Replaced);
            replaced.push(number);
        }
    }
    replaced
}
