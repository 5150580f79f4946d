//! What a member may change of their own: their keys and their name.

use std::sync::Arc;

use super::admission::{check_new_name, rename_npcs};
use super::people::{Credentials, name_in};
use super::presence::DisconnectReason;
use super::refusal::LobbyRefusal;
use super::registry::Registry;
use super::secret_code::{LinkCode, SecretCode};
use super::shared::Lobby;
use super::visit::Visit;
use crate::name::Name;
use crate::store::host_folder::{KeyId, Member, MemberId};
use crate::{MINUTE, Millis, keep_the_latest, locked};

const MOST_KEYS: usize = 10;
const MOST_FORMER_NAMES: usize = 5;
const CODE_LASTS: Millis = 10 * MINUTE;

pub struct Account(Arc<Visit>, MemberId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyState {
    /// By this connection.
    InUse,
    Proved,
    /// It has been added, and has yet to log in.
    Unproved,
}

impl Account {
    pub fn of(visit: &Arc<Visit>) -> Result<Self, LobbyRefusal> {
        let member = visit.person.identity.member().ok_or(LobbyRefusal::NotForGuests)?;
        Ok(Self(Arc::clone(visit), member.clone()))
    }

    /// A connection lingers for a moment after its key is removed or banned, and may change nothing then.
    fn member(&self, registry: &Registry) -> Result<Member, LobbyRefusal> {
        registry.check_login(&self.0.person, self.0.credentials.key.as_ref())?;
        registry.member(&self.1).cloned().ok_or(LobbyRefusal::NotForGuests)
    }

    pub fn name(&self) -> &Name {
        &self.0.person.name
    }

    pub fn keys(&self) -> Vec<(KeyId, KeyState)> {
        let member = self.member(&locked(&self.0.lobby.registry));
        let Ok(Member { keys, unproved_keys, .. }) = member else { return Vec::new() };
        let proved = keys.into_iter().map(|key| {
            let is_in_use = self.0.credentials.key.as_ref() == Some(&key);
            (key, if is_in_use { KeyState::InUse } else { KeyState::Proved })
        });
        proved.chain(unproved_keys.into_iter().map(|key| (key, KeyState::Unproved))).collect()
    }

    fn count_a_change(&self) -> Result<(), LobbyRefusal> {
        let Visit { lobby, person, .. } = &*self.0;
        let counted = lobby.limits.key_changes.count(person.identity.clone(), lobby.clock.now());
        counted.map_err(LobbyRefusal::TooManyKeyChanges)
    }

    pub fn add_key(&self, key: KeyId) -> Result<(), LobbyRefusal> {
        self.count_a_change()?;
        let lobby = &self.0.lobby;
        let mut registry = locked(&lobby.registry);
        let mut member = self.member(&registry)?;
        if member.keys.contains(&key) || member.unproved_keys.contains(&key) {
            return Ok(());
        }
        check_new_key(&key, &member, &registry)?;
        member.unproved_keys.push(key.clone());
        lobby.or_refuse(registry.store(member))?;
        self.0.log(format_args!("adds the key {}", key.fingerprint()));
        Ok(())
    }

    /// A code that is out ends too, since it may have been asked for with the key.
    pub fn remove_key(&self, key: &KeyId) -> Result<(), LobbyRefusal> {
        let Visit { lobby, person, .. } = &*self.0;
        self.count_a_change()?;
        let mut state = lobby.state();
        let mut registry = locked(&lobby.registry);
        let mut member = self.member(&registry)?;
        member.keys.retain(|own| own != key);
        member.unproved_keys.retain(|own| own != key);
        if member.keys.is_empty() {
            return Err(LobbyRefusal::KeyIsTheLast);
        }
        lobby.or_refuse(registry.store(member))?;
        state.link_codes.retain(|it| it.member != self.1);
        for visitor in state.visits_of(&person.identity) {
            let is_this_visit = Arc::ptr_eq(&visitor.presence, &self.0.presence);
            if visitor.credentials.key.as_ref() == Some(key) && !is_this_visit {
                visitor.presence.disconnect(DisconnectReason::KeyIsRemoved);
            }
        }
        self.0.log(format_args!("removes the key {}", key.fingerprint()));
        Ok(())
    }

    /// It takes the place of any that they were given before.
    pub fn new_code(&self) -> Result<SecretCode, LobbyRefusal> {
        self.count_a_change()?;
        let (code, now) = (SecretCode::random(), self.0.lobby.clock.now());
        let codes = &mut self.0.lobby.state().link_codes;
        self.member(&locked(&self.0.lobby.registry))?;
        codes.retain(|it| it.member != self.1 && now < it.expires);
        let member = self.1.clone();
        codes.push(LinkCode { member, code: code.clone(), expires: now + CODE_LASTS });
        Ok(code)
    }

    /// A save knows its players by name, so there must be none. All their visits end.
    pub fn rename(&self, typed: &str) -> Result<(), LobbyRefusal> {
        let Visit { lobby, person, credentials, .. } = &*self.0;
        let (old, new, home) = (&person.name, name_in(typed)?, self.0.home());
        self.count_a_change()?;
        let (saves, _) = home.library().count_games();
        let state = lobby.state();
        let has_slow_games = state.slow_games.of(&person.identity).next().is_some();
        if saves > 0 || has_slow_games || state.has_seat_for(&person.identity) {
            return Err(LobbyRefusal::HasUnfinishedGames);
        }
        let mut registry = locked(&lobby.registry);
        check_new_name(lobby, &new, Some(&self.1), credentials.address, &registry)?;
        let mut member = self.member(&registry)?;
        member.former_names.push(old.clone());
        keep_the_latest(MOST_FORMER_NAMES, &mut member.former_names);
        // The name changes last, so that after a failure the same command completes the rest.
        lobby.or_refuse(home.results_file().rename(old, &new))?;
        lobby.or_refuse(home.profiles().rename(old, &new))?;
        lobby.or_refuse(registry.store(member))?;
        lobby.or_refuse(registry.rename(&self.1, old, &new))?;
        for visitor in state.visits_of(&person.identity) {
            visitor.presence.disconnect(DisconnectReason::Renamed);
        }
        drop((registry, state));
        self.0.log(format_args!("is now called {:?}", new.as_str()));
        rename_npcs(lobby);
        lobby.read_season().unwrap_or_else(|file_error| lobby.log.file_error(&file_error));
        Ok(())
    }
}

fn check_new_key(key: &KeyId, member: &Member, registry: &Registry) -> Result<(), LobbyRefusal> {
    if registry.member_with_key(key).is_some() {
        Err(LobbyRefusal::KeyIsAnothers)
    } else if member.keys.len() + member.unproved_keys.len() >= MOST_KEYS {
        Err(LobbyRefusal::TooManyKeys(MOST_KEYS))
    } else {
        Ok(())
    }
}

/// Gives the key that a new machine has proved to whoever was given `code`, and returns their name.
pub fn link_key(
    lobby: &Lobby,
    credentials: &Credentials,
    code: &str,
) -> Result<Name, LobbyRefusal> {
    let now = lobby.clock.now();
    let tries = lobby.limits.tries_at_a_code.count(credentials.address, now);
    tries.map_err(LobbyRefusal::TooManyTries)?;
    let key = credentials.key.as_ref().ok_or(LobbyRefusal::NoKeyToLink)?;
    let mut state = lobby.state();
    let code = SecretCode::read(code);
    let is_meant = |it: &LinkCode| Some(&it.code) == code.as_ref() && now < it.expires;
    let place = state.link_codes.iter().position(is_meant).ok_or(LobbyRefusal::NoSuchCode)?;
    let mut registry = locked(&lobby.registry);
    let id = &state.link_codes[place].member;
    let (member, name) =
        registry.member(id).zip(registry.name_of(id)).ok_or(LobbyRefusal::NoSuchCode)?;
    let (mut member, name) = (member.clone(), name.clone());
    if !member.keys.contains(key) {
        member.unproved_keys.retain(|added| added != key);
        check_new_key(key, &member, &registry)?;
        member.keys.push(key.clone());
        lobby.or_refuse(registry.store(member))?;
    }
    state.link_codes.remove(place);
    lobby.log.note(format_args!("{:?} links the key {}", name.as_str(), key.fingerprint()));
    Ok(name)
}
