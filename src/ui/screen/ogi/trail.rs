//! The letters that move the cursor or flip the board act at once, but `hint` and `kf3` begin with
//! them too. The latest are remembered, so that they can become text after all.

use std::time::{Duration, Instant};

use crate::ogi::rules::{Side, Square};
use crate::ui::screen::input::Key;

const LETTERS: &str = "hjklv";
/// What these do cannot be undone, so they are held back until it is clear that no word follows.
pub const COMMANDS: &str = "pqtuxy";
/// Letters this close together are one word, whatever it is.
const ONE_WORD: Duration = Duration::from_millis(250);
/// Letters this close are one word if it could be a move or a word that we know.
const ONE_MOVE: Duration = Duration::from_secs(3);

/// Every letter and digit that is not a key of its own, and the bracket of a move in JSON.
pub fn begins_text(first: char) -> bool {
    (first.is_alphanumeric() || first == '[')
        && !LETTERS.contains(first)
        && !COMMANDS.contains(first)
}

/// Letters, and how things stood before them.
#[derive(Clone)]
pub struct Lead {
    pub letters: String,
    pub cursor: Square,
    pub bottom: Side,
}

pub struct Trail {
    /// The last two letters with the state before each, the latest last.
    steps: Vec<Lead>,
    at: Instant,
}

impl Trail {
    /// None unless `key` is one of the letters.
    pub fn after(
        old: Option<Self>,
        key: Key,
        at: Instant,
        cursor: Square,
        bottom: Side,
    ) -> Option<Self> {
        let Key::Char(letter) = key else { return None };
        let recent = old.filter(|old| at < old.at + ONE_MOVE);
        let mut steps = Vec::from_iter(recent.and_then(|mut old| old.steps.pop()));
        steps.push(Lead { letters: letter.into(), cursor, bottom });
        LETTERS.contains(letter).then_some(Self { steps, at })
    }

    /// The letters that begin the text of which `next` is a part.
    pub fn leading_to(&self, next: char, at: Instant) -> Option<Lead> {
        let last = self.steps.last()?;
        let timeouts = match (last.letters.as_str(), next) {
            // Nothing begins with a rank.
            ("h", '1'..='8') => Duration::MAX,
            ("h", 'x' | 'i') | ("k", 'a'..='g' | 'x' | 'i' | 'n') => ONE_MOVE,
            _ => ONE_WORD,
        };
        if at.saturating_duration_since(self.at) >= timeouts {
            return None;
        }
        match &self.steps[..] {
            [king, file] if king.letters == "k" && file.letters == "h" && next != 'i' => {
                Some(Lead { letters: "kh".into(), ..king.clone() })
            }
            _ => Some(last.clone()),
        }
    }
}
