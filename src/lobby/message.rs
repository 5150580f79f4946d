//! What visitors hear from each other, and from the host.

use unicode_width::UnicodeWidthStr;

use super::refusal::LobbyRefusal;
use crate::name::{Name, is_unprintable};
use crate::store::GameKind;

/// In terminal columns.
const LONGEST: usize = 100;

/// Each reader sees it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    GoodGame,
    OneMore,
}

/// One line that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageText(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Words {
    Typed(MessageText),
    Phrase(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Said(Name, Words),
    FromTheOwner(MessageText),
    Challenge { by: Name, game: GameKind },
    Declined { by: Name },
}

impl Phrase {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::NiceMove, Self::Oops, Self::GoodGame, Self::OneMore];

    /// They are numbered from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }
}

impl MessageText {
    pub fn new(typed: &str) -> Result<Self, LobbyRefusal> {
        let printable: String =
            typed.chars().filter(|&c| c.is_whitespace() || !is_unprintable(c)).collect();
        let text = printable.split_whitespace().collect::<Vec<_>>().join(" ");
        match text.width() {
            0 => Err(LobbyRefusal::MessageIsEmpty),
            // Marks that take no room could still be piled up without end.
            ..=LONGEST if text.len() <= 6 * LONGEST => Ok(Self(text)),
            _ => Err(LobbyRefusal::MessageIsTooLong(LONGEST)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn nothing_that_moves_a_cursor_or_turns_text_round_gets_through(
            typed in "(.|[\\x00-\\x1f\\x7f-\\x9f\u{61c}\u{200e}\u{200f}\u{2028}-\u{202e}\u{2066}-\u{2069}]){0,60}",
        ) {
            use icu_properties::{CodePointSetData, props::BidiControl};
            if let Ok(MessageText(text)) = MessageText::new(&typed) {
                let turns = |c| CodePointSetData::new::<BidiControl>().contains(c);
                prop_assert!(!text.contains(|c: char| c.is_control() || turns(c)));
                let breaks_the_line = text.contains(['\u{2028}', '\u{2029}']);
                prop_assert!(!breaks_the_line && text.width() <= LONGEST);
            }
        }
    }
}
