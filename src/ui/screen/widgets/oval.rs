//! The table's felt and rail.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{FELT, PLAIN, RAIL};

/// A rounded table, in half cells. Without colour, only its edge is drawn.
pub fn draw(area: Rect, canvas: &mut Canvas<'_>) {
    /// An ellipse has 2.
    const SQUARENESS: f32 = 4.0;
    let half_width = f32::from(area.width) / 2.0;
    let half_height = f32::from(area.height);
    // How far from the middle a row reaches, on an outline that is `inset` within the edge.
    let reach = |half_row: u16, inset: f32| {
        let down = (f32::from(half_row) + 0.5 - half_height).abs() / (half_height - inset);
        let room = 1.0 - down.powf(SQUARENESS);
        if room < 0.0 { -1.0 } else { (half_width - inset) * room.powf(1.0 / SQUARENESS) }
    };
    let reaches: Vec<_> =
        (0..2 * area.height).map(|half_row| (reach(half_row, 1.6), reach(half_row, 0.0))).collect();
    let color_at = |x: u16, half_row: u16| {
        let across = (f32::from(x) + 0.5 - half_width).abs();
        let (felt, rail) = reaches[usize::from(half_row)];
        if across <= felt {
            FELT
        } else if across <= rail {
            RAIL
        } else {
            Color::Reset
        }
    };
    for Position { x, y } in area.positions() {
        let halves = [0, 1].map(|half| color_at(x - area.x, 2 * (y - area.y) + half));
        let (symbol, style) = match halves {
            _ if !canvas.display.color => (if halves.contains(&RAIL) { "·" } else { " " }, PLAIN),
            [upper, lower] if upper == lower || canvas.display.settings.ascii => {
                (" ", PLAIN.bg(upper))
            }
            [Color::Reset, lower] => ("▄", PLAIN.fg(lower)),
            [upper, lower] => ("▀", PLAIN.fg(upper).bg(lower)),
        };
        canvas.put(x, y, symbol, style);
    }
}
