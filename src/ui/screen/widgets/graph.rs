//! A graph of values, as half-cell columns, a line or dots.

use ratatui::layout::Rect;

use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{ACCENT, FAINT, GREEN, PLAIN, RED};

pub struct Graph<'a> {
    pub values: &'a [f64],
    /// The values at the bottom and the top.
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

    /// Joins the values, for a scale on which zero means nothing.
    pub fn draw_line(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (low, high) = self.range;
        let steps = self.values.len().saturating_sub(1);
        let halves = 2 * area.height;
        for column in 0..area.width {
            let along = steps as f64 * f64::from(column) / f64::from(area.width.max(2) - 1);
            let Some(before) = self.values.get(along as usize) else { return };
            let after = self.values.get(along as usize + 1).unwrap_or(before);
            let value = before + (after - before) * along.fract();
            let half = (((value - low) / (high - low) * f64::from(halves)) as u16).min(halves - 1);
            let symbol = if half.is_multiple_of(2) { "▄" } else { "▀" };
            canvas.put(area.x + column, area.bottom() - 1 - half / 2, symbol, PLAIN.fg(GREEN));
        }
    }

    /// Draws columns from zero, which must be within the range.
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
