//! The cursor on a grid of starting hands.

use crate::cards::Rank;
use crate::input::{fold, quoted};
use crate::poker::starting_hand::StartingHand;
use crate::ui::command::Binding;
use crate::ui::key::{Key, moved};
use crate::ui::text::Text;

const RANKS: usize = 13;
/// What a click on a cell types before its hand.
pub const HAND_WORD: &str = "hand";

#[derive(Clone, Copy)]
pub struct GridCursor(pub StartingHand);

#[derive(Clone)]
pub enum CursorMove {
    /// Rows down, and columns to the right.
    By(isize, isize),
    To(String),
}

impl Default for GridCursor {
    fn default() -> Self {
        Self(StartingHand::at(Rank::ACE, Rank::ACE))
    }
}

pub fn read_hand(typed: &str) -> Option<StartingHand> {
    let typed = fold(typed);
    StartingHand::all().find(|hand| fold(&hand.to_string()) == typed)
}

impl GridCursor {
    pub fn commands(text: Text) -> Vec<Binding<CursorMove>> {
        let arrow = |rows, columns, key: Key, words: [&str; 2]| {
            Binding::new(CursorMove::By(rows, columns), text.key_hand()).key(key).words(words)
        };
        let typed =
            Binding::with_text(CursorMove::To, text.key_hand()).words([HAND_WORD, "ハンド"]);
        vec![
            arrow(0, -1, Key::Left, ["left", "左"]),
            arrow(-1, 0, Key::Up, ["up", "上"]),
            arrow(1, 0, Key::Down, ["down", "下"]),
            arrow(0, 1, Key::Right, ["right", "右"]),
            typed.asking(text.which_hand(), String::new()),
        ]
    }

    pub fn apply(&mut self, command: &CursorMove, text: Text) -> Result<(), String> {
        self.0 = match command {
            // The aces are at the top left, so the ranks run backwards.
            CursorMove::By(rows, columns) => {
                let rank = |index: usize, by: isize| Rank::from_index(moved(index, -by, RANKS));
                StartingHand::at(
                    rank(self.0.index() / RANKS, *rows),
                    rank(self.0.index() % RANKS, *columns),
                )
            }
            CursorMove::To(typed) => {
                read_hand(typed).ok_or_else(|| text.not_a_starting_hand(quoted(typed)))?
            }
        };
        Ok(())
    }
}
