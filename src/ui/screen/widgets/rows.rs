//! The rows that menus are made of.

use ratatui::layout::Rect;

use crate::ui::layout::{clipped, padded};
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{self, ACCENT, BOLD, PLAIN};

/// A row of a list: reversed and pointed at if it is the chosen one, and clickable.
pub fn draw_row(label: &str, index: usize, cursor: usize, row: Rect, canvas: &mut Canvas<'_>) {
    let (pointer, style) =
        if index == cursor { ('▸', theme::selected(&canvas.look)) } else { (' ', PLAIN) };
    canvas.button(
        row.x,
        row.y,
        &padded(&format!("{pointer} {label}"), row.width.into()),
        style,
        Key::Pick(index),
    );
}

/// A row of a menu, which `key` chooses.
pub fn draw_item(
    key: char,
    name: &str,
    pitch: &str,
    index: usize,
    cursor: usize,
    row: Rect,
    canvas: &mut Canvas<'_>,
) {
    let label = format!("{key}  {}{pitch}", padded(&format!("{name}  "), 20));
    draw_row(label.trim_end(), index, cursor, row, canvas);
    if index != cursor {
        canvas.put(row.x + 2, row.y, &key.to_string(), ACCENT);
        canvas.put(row.x + 5, row.y, name, BOLD);
    }
}

/// A row with a value that the arrows change.
pub fn draw_choice(
    label: &str,
    value: &str,
    index: usize,
    cursor: usize,
    row: Rect,
    canvas: &mut Canvas<'_>,
) {
    const LABELS: u16 = 22;
    let value = clipped(value, usize::from(row.width - LABELS - 7));
    draw_row(&format!("{}  {value}", padded(label, LABELS.into())), index, cursor, row, canvas);
    if index == cursor {
        let style = theme::selected(&canvas.look);
        canvas.button(row.x + LABELS + 1, row.y, " ‹ ", style, Key::Left);
        canvas.button(row.x + LABELS + 4 + width(&value), row.y, " › ", style, Key::Right);
    }
}
