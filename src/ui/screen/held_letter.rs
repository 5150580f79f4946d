//! Where moves are typed, a letter may be a command or the start of a word: `q`, or `qh5`.
//! It is held for a moment to see which.

use std::time::{Duration, Instant};

use super::input::Key;

const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct HeldLetter {
    pub letter: char,
    pub at: Instant,
}

impl HeldLetter {
    /// When it becomes a command, if no key has followed.
    pub fn deadline(self) -> Instant {
        self.at + PATIENCE
    }

    /// The keys that it and the key after it stand for.
    pub fn with(self, next: Key) -> Vec<Key> {
        let command = Key::Char(self.letter);
        match next {
            Key::Enter => vec![command],
            Key::Char(second) if !self.is_followed_by_a_command(second) => {
                vec![Key::Letter(self.letter), Key::Letter(second)]
            }
            _ => vec![command, next],
        }
    }

    /// No move or word begins with these pairs.
    fn is_followed_by_a_command(self, second: char) -> bool {
        matches!((self.letter, second), (_, 'q' | 'y' | '?') | ('x', 'n') | ('y', 'u'))
            || second == self.letter
    }
}
