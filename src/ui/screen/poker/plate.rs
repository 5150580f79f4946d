//! A seat's plate: who sits there, their stack, and what they last did.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::poker::league::OpponentStats;
use crate::poker::{Chips, in_bb};
use crate::ui::layout::clipped;
use crate::ui::narrate::poker::habit_shares;
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::theme::{self, BLACK, BOLD, CHARCOAL, FAINT, GOLD, WHITE};

pub const ROWS: u16 = 3;

#[derive(Clone, Copy)]
pub enum PlateState {
    /// It is to act, or has won.
    Leading,
    Playing,
    Folded,
}

pub struct Plate {
    pub seat_name: &'static str,
    pub name: String,
    pub stack: Chips,
    pub caption: String,
    pub part: PlateState,
    pub habits: Option<OpponentStats>,
}

impl Plate {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let style = self.style(canvas);
        let left = area.x + 1;
        let right = area.right() - 1;
        let inner = usize::from(right - left);
        canvas.fill(area, style);
        canvas.put(left, area.y, &clipped(&self.name, inner - 4), style);
        canvas.put_right(right, area.y, self.seat_name, style);
        let stack = in_bb(self.stack);
        canvas.put_right(right, area.y + 1, &stack, style);
        let room = (right - left).saturating_sub(width(&stack) + 1);
        let habits = self.habits_within(room).unwrap_or_default();
        canvas.put(left, area.y + 1, &habits, style.remove_modifier(BOLD.add_modifier));
        canvas.put(left, area.y + 2, &clipped(&self.caption, inner + 1), style);
    }

    /// A seat that has folded has no plate behind its words, so it reads on any background.
    fn style(&self, canvas: &Canvas<'_>) -> Style {
        match self.part {
            PlateState::Leading => theme::block(BLACK, GOLD, &canvas.display),
            PlateState::Playing => BOLD.fg(WHITE).bg(CHARCOAL),
            PlateState::Folded => FAINT,
        }
    }

    /// The fullest wording that fits.
    fn habits_within(&self, columns: u16) -> Option<String> {
        let habits = self.habits?;
        let [vpip, pfr] = habit_shares(habits)?.map(|share| (100.0 * share).round());
        let wordings = [
            format!("{vpip}/{pfr} ({})", habits.hands),
            format!("{vpip}/{pfr}·{}", habits.hands),
            format!("{vpip}/{pfr}"),
        ];
        wordings.into_iter().find(|wording| width(wording) <= columns)
    }
}
