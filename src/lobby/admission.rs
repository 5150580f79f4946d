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

pub struct Arrival {
    /// Of the visit.
    pub number: u64,
    pub person: Person,
    /// None unless they are a guest.
    pub code: Option<SecretCode>,
}

/// Whether `key` opens the name in `login`. None if the name is nobody's.
pub fn key_opens_name(lobby: &Lobby, login: &str, key: &KeyId) -> Option<bool> {
    let registry = locked(&lobby.registry);
    let owner = registry.member_named(&name_in(login).ok()?)?;
    let was_added = owner.unproved_keys.contains(key) && registry.member_with_key(key).is_none();
    Some(owner.keys.contains(key) || was_added)
}

/// Whether they would take up a seat that is kept for them, or replace a connection of their own.
pub fn is_returning(lobby: &Lobby, credentials: &Credentials, code: Option<&SecretCode>) -> bool {
    let state = lobby.state();
    let holder = |key| Some(locked(&lobby.registry).member_with_key(key)?.id.clone());
    let identity = match code {
        Some(code) => state.guests.with_code(code).map(|guest| guest.identity),
        None => credentials.key.as_ref().and_then(holder).map(PersonId::Member),
    };
    identity.is_some_and(|identity| state.is_expecting(&identity))
}

/// With a `code` they are the guest who was given it, whatever they have logged in as.
pub fn admit(
    lobby: &Lobby,
    credentials: &Credentials,
    code: Option<SecretCode>,
    presence: Arc<Presence>,
) -> Result<Arrival, LobbyRefusal> {
    let name = name_in(&credentials.login)?;
    let member = match &credentials.key {
        _ if code.is_some() => None,
        Some(key) => Some(identify(lobby, name.clone(), key, credentials.address)?),
        None if locked(&lobby.registry).member_named(&name).is_some() => {
            return Err(LobbyRefusal::NameIsTaken(name));
        }
        None if lobby.config.admits_guests => None,
        None => return Err(LobbyRefusal::NoGuests),
    };
    forget_overdue_guests(lobby);
    let mut state = lobby.state();
    if state.is_closing {
        return Err(LobbyRefusal::HostIsClosing);
    }
    // With the lobby locked, so that a ban or a change either refuses this visit or finds it.
    if let Some(person) = &member {
        locked(&lobby.registry).check_login(person, credentials.key.as_ref())?;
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
fn identify(
    lobby: &Lobby,
    name: Name,
    key: &KeyId,
    address: IpAddr,
) -> Result<Person, LobbyRefusal> {
    let mut registry = locked(&lobby.registry);
    let person = |member, name| Ok(Person { identity: PersonId::Member(member), name });
    let was_theirs = |holder: &Member| holder.former_names.iter().any(|it| it.key() == name.key());
    match (registry.member_named(&name).cloned(), registry.member_with_key(key).cloned()) {
        (_, Some(holder)) if holder.is_banned => Err(LobbyRefusal::Banned),
        (Some(owner), Some(holder)) if owner.id == holder.id => person(owner.id, name),
        (Some(mut owner), None) if owner.unproved_keys.contains(key) => {
            owner.unproved_keys.retain(|added| added != key);
            owner.keys.push(key.clone());
            lobby.or_refuse(registry.store(owner.clone()))?;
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
            check_new_name(lobby, &name, holder.as_ref().map(|it| &it.id), address, &registry)?;
            let member = lobby.or_refuse(registry.claim(name.clone(), key))?;
            drop(registry);
            rename_npcs(lobby);
            person(member, name)
        }
    }
}

pub fn check_new_name(
    lobby: &Lobby,
    name: &Name,
    member: Option<&MemberId>,
    address: IpAddr,
    registry: &Registry,
) -> Result<(), LobbyRefusal> {
    if let Some(other) = registry.name_like(name, member) {
        return Err(LobbyRefusal::NameIsLike(other.clone()));
    }
    lobby.limits.new_names.count(address, lobby.clock.now()).map_err(LobbyRefusal::TooManyNames)
}

/// An NPC gives up a name that a person has taken.
pub fn rename_npcs(lobby: &Lobby) {
    let rooms: Vec<_> = lobby.state().games.iter().map(|game| Arc::clone(&game.room)).collect();
    rooms.iter().for_each(|room| room.rename_npcs());
}

/// Makes this the visit on which its person plays, once any other has put its game away.
pub fn take_over(lobby: &Lobby, visit: u64, person: &Person) {
    let mut state = lobby.state();
    let earlier = disconnect_earlier_visits(person, &state);
    if let Some(visitor) = state.visitors.get_mut(&visit) {
        visitor.purpose = VisitPurpose::Play;
    }
    let lingers =
        |state: &mut LobbyState| earlier.iter().any(|visit| state.visitors.contains_key(visit));
    drop(lobby.departure.wait_timeout_while(state, HAND_OVER, lingers));
}

/// A guest who chose to leave, and has no seat, is forgotten at once.
pub fn end_visit(lobby: &Lobby, visit: u64) {
    let mut state = lobby.state();
    let visitor = state.visitors.remove(&visit);
    state.stop_waiting(visit);
    lobby.departure.notify_all();
    let Some(Visitor { person, presence, .. }) = visitor else { return };
    let PersonId::Guest(number) = person.identity else { return };
    let may_come_back = presence.disconnect_reason().is_some() && !state.is_closing;
    if may_come_back || state.is_here_or_seated(&person.identity) {
        state.guests.note_seen(number, Instant::now());
    } else {
        state.forget_guest(number);
        drop(state);
        lobby.folder.forget_guest(number);
    }
}

fn forget_overdue_guests(lobby: &Lobby) {
    let mut state = lobby.state();
    let is_needed = |number| state.is_here_or_seated(&PersonId::Guest(number));
    let overdue = state.guests.overdue(is_needed, lobby.config.most_players, Instant::now());
    for &number in &overdue {
        state.forget_guest(number);
    }
    drop(state);
    for number in overdue {
        lobby.folder.forget_guest(number);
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
