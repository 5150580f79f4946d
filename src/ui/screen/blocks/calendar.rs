//! A month, a week to a row.

use ratatui::layout::Rect;

use crate::ui::page::{Calendar, GO_TO_A_DATE};
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{self, ACCENT, FAINT, PLAIN};
use crate::ui::text::cells;

/// The names of the days, and as many weeks as any month has, so that the page stays still.
pub const ROWS: usize = 7;
const DAY_COLUMNS: u16 = 10;
pub const COLUMNS: u16 = 7 * DAY_COLUMNS;

pub fn draw(calendar: &Calendar, area: Rect, canvas: &mut Canvas<'_>) {
    let columns = || (area.x..).step_by(DAY_COLUMNS.into());
    for (x, name) in columns().zip(cells(&canvas.text.weekdays())) {
        canvas.put(x + 1, area.y, &name, FAINT);
    }
    for (row, week) in area.rows().skip(1).zip(calendar.weeks()) {
        for (x, date) in columns().zip(week).filter_map(|(x, date)| Some((x, date?))) {
            let style = match calendar.notes.get(&date) {
                _ if date == calendar.selected => theme::selected(&canvas.display),
                Some(note) => theme::of_tone(note.tone),
                None if date == calendar.today => ACCENT,
                None if date > calendar.today => FAINT,
                None => PLAIN,
            };
            let pointer = if date == calendar.selected { '▸' } else { ' ' };
            canvas.put(x, row.y, &format!("{pointer}{}", calendar.cell(date)), style);
            canvas.on_click_type(
                Rect::new(x, row.y, DAY_COLUMNS, 1),
                format!("{GO_TO_A_DATE} {date}"),
            );
        }
    }
}
