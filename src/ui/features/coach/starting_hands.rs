//! The best starting hands, for any VPIP and size of table.

use crate::input::fold;
use crate::poker::TABLE;
use crate::poker::coach::RangeGrid;
use crate::poker::starting_hand::TABLE_SIZES;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::narrate::advice::range_size;
use crate::ui::page::{Block, Note, Page, Tone};
use crate::ui::text::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StartingHands {
    percent: f64,
    players: usize,
}

#[derive(Clone)]
pub enum Command {
    Percent(f64),
    Players(isize),
    Typed(String),
}

impl Default for StartingHands {
    fn default() -> Self {
        Self { percent: 20.0, players: TABLE }
    }
}

impl StartingHands {
    /// A percentage, and then perhaps the size of the table. What is left out stays as it is.
    pub fn with(self, typed: &str, text: Text) -> Result<Self, String> {
        let typed = fold(typed);
        let mut words = typed.split_whitespace();
        let percent =
            words.next().map_or(Some(self.percent), |it| it.trim_end_matches('%').parse().ok());
        let players = words.next().map_or(Some(self.players), |it| it.parse().ok());
        match (percent, players, words.next()) {
            (Some(percent @ 0.0..=100.0), Some(players), None)
                if TABLE_SIZES.contains(&players) =>
            {
                Ok(Self { percent, players })
            }
            _ => Err(text.not_accepted(text.accepts_top_hands())),
        }
    }
}

impl Feature for StartingHands {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let typed =
            Binding::with_text(Command::Typed, text.key_type()).key('e').words(["range", "レンジ"]);
        vec![
            Binding::new(Command::Percent(-1.0), text.key_share_of_hands())
                .key(Key::Left)
                .words(["tighter", "狭く"]),
            Binding::new(Command::Percent(1.0), text.key_share_of_hands())
                .key(Key::Right)
                .words(["looser", "広く"]),
            Binding::new(Command::Players(1), text.key_table_size())
                .key(Key::Up)
                .words(["more", "増やす"]),
            Binding::new(Command::Players(-1), text.key_table_size())
                .key(Key::Down)
                .words(["fewer", "減らす"]),
            typed.asking(text.accepts_top_hands(), String::new()).catch_all(),
        ]
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Percent(by) => self.percent = (self.percent + by).round().clamp(0.0, 100.0),
            Command::Players(by) => {
                self.players = self
                    .players
                    .saturating_add_signed(by)
                    .clamp(*TABLE_SIZES.start(), *TABLE_SIZES.end());
            }
            Command::Typed(typed) => match self.with(&typed, context.text()) {
                Ok(changed) => *self = changed,
                Err(cause) => return Outcome::refuse(cause),
            },
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let grid = Box::new(RangeGrid::of_the_top(self.percent, self.players));
        let status = vec![
            Note::new(range_size(&grid, text), Tone::Plain),
            Note::new(text.ranked_by_equity(), Tone::Faint),
        ];
        let grid =
            Block::HandGrid { title: text.top_hands(self.percent, self.players), grid, own: None };
        Page { status, ..Page::new(text.range_viewer(), vec![grid]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_and_a_table_are_read_at_any_width_and_only_within_their_ranges() {
        let read = |typed| StartingHands::default().with(typed, Text::English).ok();
        assert_eq!(read("１４％　４"), Some(StartingHands { percent: 14.0, players: 4 }));
        assert_eq!(["101", "nan", "20 7", "20 6 1"].map(read), [None; 4]);
    }
}
