//! The best starting hands, for any VPIP and size of table.

use std::time::Instant;

use super::grid::{NAMED_COLUMNS, draw_named};
use crate::poker::TABLE;
use crate::poker::coach::RangeGrid;
use crate::poker::starting_hand::TABLE_SIZES;
use crate::ui::narrate::advice::range_size;
use crate::ui::screen::canvas::{Canvas, centre_of, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::poker::areas::below;
use crate::ui::screen::theme::{BOLD, FAINT, PLAIN};

pub struct StartingHands {
    percent: usize,
    players: usize,
    /// Whether the last key was a digit, which the next one goes on from.
    is_typing: bool,
}

impl StartingHands {
    pub fn new() -> Self {
        Self { percent: 20, players: TABLE, is_typing: false }
    }

    fn type_digit(&mut self, digit: usize) {
        let longer = 10 * self.percent + digit;
        self.percent = if self.is_typing && longer <= 100 { longer } else { digit };
    }
}

impl Screen for StartingHands {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let grid = RangeGrid::of_the_top(self.percent as f64, self.players);
        let area = centred(canvas.body(), NAMED_COLUMNS, 18);
        let centre = centre_of(area);
        canvas.header(&text.range_viewer(), "");
        canvas.put_centred(centre, area.y, &text.top_hands(self.percent, self.players), BOLD);
        draw_named(&grid, None, below(area, 2), canvas);
        canvas.put_centred(centre, area.y + 16, &range_size(&grid, text), PLAIN);
        canvas.put_centred(centre, area.y + 17, &text.ranked_by_equity(), FAINT);
        canvas.keys(&[
            hint("←→ 0-9", "VPIP".into()),
            hint("↑↓", text.key_table_size()),
            hint("q", text.key_back()),
        ]);
    }

    fn press(&mut self, key: Key, _: Instant, _: &mut Context) -> Transition {
        if matches!(key.command(), Key::Enter | Key::Esc | Key::Char('q')) {
            return Transition::Back;
        } else if let Some(digit) = key.digit() {
            self.type_digit(digit);
        } else if let Some(by) = key.columns() {
            self.percent = self.percent.saturating_add_signed(by).min(100);
        } else if let Some(by) = key.rows() {
            let players = self.players.saturating_add_signed(-by.signum());
            self.players = players.clamp(*TABLE_SIZES.start(), *TABLE_SIZES.end());
        }
        self.is_typing = key.digit().is_some();
        Transition::Stay
    }
}
