//! Who hears whom. A message goes to those who are in the same place, and is not stored.

use super::message::{Message, Words};
use super::people::Person;
use super::presence::Place;
use super::refusal::LobbyRefusal;
use super::state::Visitor;
use super::visit::Visit;
use crate::name::Name;

const MOST_MUTED: usize = 100;

/// One visitor's part in the talk.
pub struct Talk<'a>(pub &'a Visit);

impl Talk<'_> {
    pub fn say(&self, words: Words) -> Result<(), LobbyRefusal> {
        let Visit { lobby, person, presence, .. } = self.0;
        let place = presence.place().ok_or(LobbyRefusal::NobodyToTalkTo)?;
        let mut state = lobby.state();
        if let Place::Room(key) = &place
            && state.is_an_outsider_in(&Name::of_our_own(key), &person.identity)
        {
            return Err(LobbyRefusal::OnlookersAreSilent);
        }
        let counted = lobby.limits.messages.count(self.0.origin(), lobby.clock.now());
        counted.map_err(LobbyRefusal::TooManyMessages)?;
        let message = Message::Said(person.name.clone(), words);
        let is_there = |visitor: &Visitor| visitor.presence.place().as_ref() == Some(&place);
        state.deliver(message, Some(&person.identity), is_there);
        Ok(())
    }

    /// Muting lasts until the host stops, and holds off challenges too. Returns whom it was.
    pub fn set_muted(&self, name: &Name, is_muted: bool) -> Result<Person, LobbyRefusal> {
        let Visit { lobby, person, .. } = self.0;
        let mut state = lobby.state();
        let other = lobby.other_person_called(name, &person.identity, &state)?;
        let origin = state.origin_of(&other.identity).expect("a guest who was found is here");
        let muted = state.muted.entry(person.identity.clone()).or_default();
        muted.retain(|it| *it != origin);
        if is_muted && muted.len() >= MOST_MUTED {
            return Err(LobbyRefusal::TooManyMuted(MOST_MUTED));
        } else if is_muted {
            muted.push(origin);
        }
        Ok(other)
    }

    pub fn has_muted(&self, name: &Name) -> bool {
        let state = self.0.lobby.state();
        let other = self.0.lobby.person_called(name, &state);
        other.is_some_and(|other| state.has_muted(&self.0.person.identity, &other.identity))
    }
}
