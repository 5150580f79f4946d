//! A key does what it was meant for, or nothing. These tell an answer from a key that was pressed
//! too early, that was tapped to skip, or that begins a word.

use std::time::{Duration, Instant};

use super::key::Key;

/// Turns away input that was meant for whatever was on the screen before a question.
#[derive(Clone, Copy)]
pub struct AnswerDelay {
    asked_at: Instant,
    last_refused: Option<Instant>,
}

impl AnswerDelay {
    /// Nobody reads a new screen and answers it faster than this.
    const GLANCE: Duration = Duration::from_millis(120);
    /// Presses closer together than this are one key held down.
    const REPEAT: Duration = Duration::from_millis(130);
    const SECOND_THOUGHT: Duration = Duration::from_millis(400);

    pub fn from_now() -> Self {
        Self { asked_at: Instant::now(), last_refused: None }
    }

    pub fn admits(self, pressed: Instant) -> bool {
        pressed >= self.asked_at + Self::GLANCE
    }

    /// For a key that cannot be taken back: it must follow a pause, so that one held down
    /// never gets through.
    pub fn admits_after_a_pause(&mut self, pressed: Instant) -> bool {
        let follows_a_pause =
            self.last_refused.is_none_or(|refused| pressed >= refused + Self::REPEAT);
        let admitted = follows_a_pause && pressed >= self.asked_at + Self::SECOND_THOUGHT;
        self.last_refused = (!admitted).then_some(pressed);
        admitted
    }
}

/// A key that is being tapped to hurry the game, and so never answers the question that comes next.
#[derive(Default)]
pub struct SkipTaps {
    last: Option<(Key, Instant)>,
}

impl SkipTaps {
    /// Taps closer together than this are one run, and all of them mean "skip".
    const PAUSE: Duration = Duration::from_millis(1200);

    /// Enter and Space are one key, and so are all clicks.
    fn kind_of(key: Key) -> Key {
        if let Key::Pick(_) = key { Key::Click } else { key.command() }
    }

    /// `key` skipped something, or came too soon to be an answer.
    pub fn begin(&mut self, key: Key, at: Instant) {
        let only_moves_a_cursor = key.digit().is_some() || key.columns().or(key.rows()).is_some();
        self.last = (!only_moves_a_cursor).then_some((Self::kind_of(key), at));
    }

    /// Whether a press belongs to the run of taps, which it then prolongs. Any other key shows that
    /// the player is attending again.
    pub fn goes_on_with(&mut self, key: Key, at: Instant) -> bool {
        let is_a_tap = |&(tapped, last): &(Key, Instant)| {
            tapped == Self::kind_of(key) && (last..last + Self::PAUSE).contains(&at)
        };
        self.last = self.last.filter(is_a_tap).map(|(tapped, _)| (tapped, at));
        self.last.is_some()
    }
}

/// Where moves are typed, a letter may be a command or the start of a word: `q`, or `qh5`. One whose
/// command cannot be undone is held for a moment to see which.
#[derive(Clone, Copy)]
pub struct HeldLetter {
    pub letter: char,
    pub at: Instant,
}

impl HeldLetter {
    pub const LETTERS: &str = "pqtuxy";
    const WAIT: Duration = Duration::from_millis(500);

    /// When it becomes a command, if no key has followed.
    pub fn deadline(self) -> Instant {
        self.at + Self::WAIT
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

/// The letters that move a board's cursor or flip it act at once, but `hint` and `kf3` begin with
/// them too. The latest are kept with the `State` before each, so that they can become text after all.
pub struct RecentLetters<State> {
    /// At most two, the latest last.
    letters: Vec<(char, State)>,
    at: Instant,
}

impl<State: Copy> RecentLetters<State> {
    pub const LETTERS: &str = "hjklv";
    /// Letters this close together are one word, whatever it is.
    const ONE_WORD: Duration = Duration::from_millis(250);
    /// Letters this close are one word if it could be a move or a word that we know.
    const ONE_MOVE: Duration = Duration::from_secs(3);

    /// None unless `key` is one of the letters.
    pub fn after(old: Option<Self>, key: Key, at: Instant, before: State) -> Option<Self> {
        let Key::Char(letter) = key else { return None };
        let recent = old.filter(|old| at < old.at + Self::ONE_MOVE);
        let mut letters = Vec::from_iter(recent.and_then(|mut old| old.letters.pop()));
        letters.push((letter, before));
        Self::LETTERS.contains(letter).then_some(Self { letters, at })
    }

    /// The letters that begin the text of which `next` is a part, and the state before them.
    pub fn leading_to(&self, next: char, at: Instant) -> Option<(String, State)> {
        let &(last, before_it) = self.letters.last()?;
        let longest_gap = match (last, next) {
            // Nothing begins with a rank.
            ('h', '1'..='8') => Duration::MAX,
            ('h', 'x' | 'i') | ('k', 'a'..='g' | 'x' | 'i' | 'n') => Self::ONE_MOVE,
            _ => Self::ONE_WORD,
        };
        if at.saturating_duration_since(self.at) >= longest_gap {
            return None;
        }
        match self.letters[..] {
            [('k', before_both), ('h', _)] if next != 'i' => Some(("kh".into(), before_both)),
            _ => Some((last.into(), before_it)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taps_after_a_skip_answer_nothing_until_there_has_been_a_pause() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut taps = SkipTaps::default();
        assert!(!taps.goes_on_with(Key::Enter, at(0)));
        taps.begin(Key::Enter, at(0));
        for tap in 1..=100 {
            assert!(taps.goes_on_with(Key::Enter, at(300 * tap)));
        }
        assert!(!taps.goes_on_with(Key::Enter, at(31_200)));
        assert!(!taps.goes_on_with(Key::Enter, at(31_300)));
    }
}
