//! A key that is being tapped to skip never answers the question that comes next.

use std::time::Instant;

use super::input::Key;
use crate::ui::taps::Taps;

#[derive(Default)]
pub struct Tapping {
    key: Option<Key>,
    taps: Taps,
}

/// Enter and Space are one key, and so are all clicks.
fn kind_of(key: Key) -> Key {
    if let Key::Pick(_) = key { Key::Click } else { key.command() }
}

impl Tapping {
    pub fn skipped(&mut self, key: Key, at: Instant) {
        // These only move a cursor.
        let is_harmless = key.digit().is_some() || key.columns().or(key.rows()).is_some();
        self.key = (!is_harmless).then_some(kind_of(key));
        self.taps.begin_run(at);
    }

    /// Any other key shows that the player is attending again.
    pub fn admits(&mut self, key: Key, at: Instant, is_a_question: bool) -> bool {
        self.key = self.key.filter(|&tapped| tapped == kind_of(key));
        let is_a_tap = self.key.is_some() && self.taps.goes_on_with(at);
        !(is_a_tap && is_a_question)
    }
}
