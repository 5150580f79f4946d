//! A graph of values above and below zero, in half-cell columns.

use ratatui::layout::Rect;

use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{ACCENT, FAINT, GREEN, PLAIN, RED};

pub struct Graph<'a> {
    pub values: &'a [f64],
    /// The values at the bottom and the top. Zero lies between them.
    pub range: (f64, f64),
}

impl Graph<'_> {
    /// The column of `area` that shows the value at `index`.
    pub fn column_of(&self, index: usize, area: Rect) -> u16 {
        area.x + (index * usize::from(area.width - 1) / (self.values.len().max(2) - 1)) as u16
    }

    /// The index of the value that column `x` shows.
    pub fn index_at(&self, x: u16, area: Rect) -> usize {
        let steps = self.values.len().saturating_sub(1);
        let columns = usize::from(area.width.max(2) - 1);
        (usize::from(x - area.x) * steps + columns / 2) / columns
    }

    /// Draws only a dot in each column, so that it can go over another graph.
    pub fn draw_dotted(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (low, high) = self.range;
        for x in (area.left()..area.right()).step_by(2) {
            let value = self.values.get(self.index_at(x, area)).copied().unwrap_or(0.0);
            let rows_up = ((value - low) / (high - low).max(1e-9) * f64::from(area.height)) as u16;
            canvas.put(x, area.bottom() - 1 - rows_up.min(area.height - 1), "●", ACCENT);
        }
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (low, high) = self.range;
        let halves_up = |value: f64| {
            ((value - low) / (high - low).max(1e-9) * f64::from(2 * area.height)).round() as u16
        };
        // Zero falls between two rows, so that no cell is both above and below it.
        let zero = halves_up(0.0).div_ceil(2) * 2;
        for x in area.left()..area.right() {
            let value = self.values.get(self.index_at(x, area)).copied().unwrap_or(0.0);
            let (bar, color) = if value >= 0.0 {
                (zero..halves_up(value), GREEN)
            } else {
                (halves_up(value)..zero, RED)
            };
            for row in 0..area.height {
                let (symbol, style) = match (bar.contains(&(2 * row)), bar.contains(&(2 * row + 1)))
                {
                    (true, true) => ("█", PLAIN.fg(color)),
                    (true, false) => ("▄", PLAIN.fg(color)),
                    (false, true) => ("▀", PLAIN.fg(color)),
                    (false, false) if 2 * row == zero => ("▁", FAINT),
                    (false, false) => continue,
                };
                canvas.put(x, area.bottom() - 1 - row, symbol, style);
            }
        }
    }
}
