//! A key that is being tapped to skip never answers the question that comes next.

use std::time::{Duration, Instant};

use super::input::Key;

/// After this long without a tap, the key is meant again.
const REST: Duration = Duration::from_millis(1200);

#[derive(Default)]
pub struct Tapping {
    /// The key, and when it was last tapped.
    last: Option<(Key, Instant)>,
    has_turned_a_key_away: bool,
}

/// Enter and Space are one key, and so are all clicks.
fn kind_of(key: Key) -> Key {
    if let Key::Pick(_) = key { Key::Click } else { key.command() }
}

impl Tapping {
    pub fn skipped(&mut self, key: Key, at: Instant) {
        // These only move a cursor.
        let is_harmless = key.digit().is_some() || key.columns().or(key.rows()).is_some();
        self.last = (!is_harmless).then_some((kind_of(key), at));
    }

    /// Any other key shows that the player is attending again.
    pub fn admits(&mut self, key: Key, at: Instant, is_a_question: bool) -> bool {
        let is_a_tap = self
            .last
            .is_some_and(|(last, then)| last == kind_of(key) && (then..then + REST).contains(&at));
        self.last = is_a_tap.then_some((kind_of(key), at));
        self.has_turned_a_key_away = is_a_tap && is_a_question;
        !self.has_turned_a_key_away
    }

    pub fn has_turned_a_key_away(&self) -> bool {
        self.has_turned_a_key_away
    }
}
