//! Lets a visitor in, as whoever they are.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::people::{Credentials, Person, PersonId, guests_name, name_in};
use super::presence::{DisconnectReason, Presence};
use super::refusal::LobbyRefusal;
use super::registry::Registry;
use super::secret_code::SecretCode;
use super::shared::Lobby;
use super::state::{LobbyState, VisitPurpose, Visitor};
use crate::locked;
use crate::name::Name;
use crate::store::host_folder::{KeyId, Member, MemberId};

/// How long a second connection waits for the first to put its game away.
const HAND_OVER: Duration = Duration::from_secs(5);

pub(super) struct Arrival {
    /// Of the visit.
    pub number: u64,
    pub person: Person,
    /// None unless they are a guest.
    pub code: Option<SecretCode>,
}

impl Lobby {
    /// Whether `key` opens the name in `login`. None if the name is nobody's.
    pub fn is_owners_key(&self, login: &str, key: &KeyId) -> Option<bool> {
        let registry = locked(&self.registry);
        let owner = registry.owner_of(&name_in(login).ok()?)?;
        let was_added = owner.unproved_keys.contains(key) && registry.holder_of(key).is_none();
        Some(owner.keys.contains(key) || was_added)
    }

    /// Whether they would take up a seat that is kept for them, or replace a connection of their own.
    pub fn is_returning(&self, credentials: &Credentials, code: Option<&SecretCode>) -> bool {
        let state = self.state();
        let holder = |key| Some(locked(&self.registry).holder_of(key)?.id.clone());
        let identity = match code {
            Some(code) => state.guests.with_code(code).map(|guest| guest.identity),
            None => credentials.key.as_ref().and_then(holder).map(PersonId::Member),
        };
        identity.is_some_and(|identity| state.is_expecting(&identity))
    }

    /// With a `code` they are the guest who was given it, whatever they have logged in as.
    pub(super) fn admit(
        &self,
        credentials: &Credentials,
        code: Option<SecretCode>,
        presence: Arc<Presence>,
    ) -> Result<Arrival, LobbyRefusal> {
        let name = name_in(&credentials.login)?;
        let member = match &credentials.key {
            _ if code.is_some() => None,
            Some(key) => Some(self.identify(name.clone(), key, credentials.address)?),
            None if locked(&self.registry).owner_of(&name).is_some() => {
                return Err(LobbyRefusal::NameIsTaken(name));
            }
            None if self.config.admits_guests => None,
            None => return Err(LobbyRefusal::NoGuests),
        };
        self.forget_overdue_guests();
        let mut state = self.state();
        if state.is_closing {
            return Err(LobbyRefusal::HostIsClosing);
        }
        // With the lobby locked, so that a ban or a change either refuses this visit or finds it.
        if let Some(person) = &member {
            locked(&self.registry).check_login(person, credentials.key.as_ref())?;
        }
        state.visits_made += 1;
        let number = state.visits_made;
        let (person, code) = match (code, member) {
            (Some(code), _) => {
                (state.guests.with_code(&code).ok_or(LobbyRefusal::NoSuchGuest)?, Some(code))
            }
            (None, Some(person)) => (person, None),
            (None, None) => {
                let name = guests_name(&name, |name| state.is_in_use(name));
                let (person, code) = state.guests.add(number, name, Instant::now());
                (person, Some(code))
            }
        };
        let visitor = Visitor {
            person: person.clone(),
            credentials: credentials.clone(),
            presence,
            purpose: VisitPurpose::Look,
        };
        state.visitors.insert(number, visitor);
        state.note_change();
        Ok(Arrival { number, person, code })
    }

    /// Who it is that has proved `key`, if `name` is theirs to use. A name that is free becomes theirs.
    fn identify(&self, name: Name, key: &KeyId, address: IpAddr) -> Result<Person, LobbyRefusal> {
        let mut registry = locked(&self.registry);
        let person = |member, name| Ok(Person { identity: PersonId::Member(member), name });
        let was_theirs =
            |holder: &Member| holder.former_names.iter().any(|it| it.key() == name.key());
        match (registry.owner_of(&name).cloned(), registry.holder_of(key).cloned()) {
            (_, Some(holder)) if holder.is_banned => Err(LobbyRefusal::Banned),
            (Some(owner), Some(holder)) if owner.id == holder.id => person(owner.id, name),
            (Some(mut owner), None) if owner.unproved_keys.contains(key) => {
                owner.unproved_keys.retain(|added| added != key);
                owner.keys.push(key.clone());
                self.or_refuse(registry.store(owner.clone()))?;
                person(owner.id, name)
            }
            (Some(_), _) => Err(LobbyRefusal::NameIsTaken(name)),
            // `ssh` goes on sending the name that they got by accident, and on a second machine it
            // may send another. Nor may a key that someone has added claim names for them.
            (None, Some(holder))
                if (was_theirs(&holder) || holder.keys[0] != *key)
                    && let Some(now) = registry.name_of(&holder.id) =>
            {
                person(holder.id.clone(), now.clone())
            }
            (None, holder) => {
                self.check_new_name(&name, holder.as_ref().map(|it| &it.id), address, &registry)?;
                let member = self.or_refuse(registry.claim(name.clone(), key))?;
                drop(registry);
                self.rename_npcs();
                person(member, name)
            }
        }
    }

    pub(super) fn check_new_name(
        &self,
        name: &Name,
        member: Option<&MemberId>,
        address: IpAddr,
        registry: &Registry,
    ) -> Result<(), LobbyRefusal> {
        if let Some(other) = registry.name_like(name, member) {
            return Err(LobbyRefusal::NameIsLike(other.clone()));
        }
        self.limits.new_names.count(address, self.clock.now()).map_err(LobbyRefusal::TooManyNames)
    }

    /// An NPC gives up a name that a person has taken.
    pub(super) fn rename_npcs(&self) {
        let rooms: Vec<_> = self.state().games.iter().map(|game| Arc::clone(&game.room)).collect();
        rooms.iter().for_each(|room| room.rename_npcs());
    }

    /// Makes this the visit on which its person plays, once any other has put its game away.
    pub(super) fn take_over(&self, visit: u64, person: &Person) {
        let mut state = self.state();
        let earlier = disconnect_earlier_visits(person, &state);
        if let Some(visitor) = state.visitors.get_mut(&visit) {
            visitor.purpose = VisitPurpose::Play;
        }
        let lingers =
            |state: &mut LobbyState| earlier.iter().any(|visit| state.visitors.contains_key(visit));
        drop(self.departure.wait_timeout_while(state, HAND_OVER, lingers));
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
            state.forget_guest(number);
            drop(state);
            self.folder.forget_guest(number);
        }
    }

    fn forget_overdue_guests(&self) {
        let mut state = self.state();
        let is_needed = |number| state.is_here_or_seated(&PersonId::Guest(number));
        let overdue = state.guests.overdue(is_needed, self.config.most_players, Instant::now());
        for &number in &overdue {
            state.forget_guest(number);
        }
        drop(state);
        for number in overdue {
            self.folder.forget_guest(number);
        }
    }
}

/// Dismisses the visits on which this person was already playing, and returns their numbers.
fn disconnect_earlier_visits(person: &Person, state: &LobbyState) -> Vec<u64> {
    let mut replaced = Vec::new();
    for (&number, visitor) in &state.visitors {
        if visitor.purpose == VisitPurpose::Play && visitor.person.identity == person.identity {
            visitor.presence.disconnect(DisconnectReason::Replaced);
            replaced.push(number);
        }
    }
    replaced
}
