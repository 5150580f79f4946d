//! Tables, lists and forms.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{self, Row};

use crate::ui::key::Key;
use crate::ui::layout::clipped;
use crate::ui::page::{Form, Table, TableRow};
use crate::ui::screen::canvas::{Canvas, POINTER, width};
use crate::ui::screen::theme::{self, FAINT};

const FORM_LABELS: u16 = 24;

pub fn height(table: &Table<'_>) -> usize {
    table.len + usize::from(!table.heading.is_empty())
}

/// Each column's width, with the widest made narrower until all of them fit in `room`.
pub fn column_widths<'a>(
    rows: impl Iterator<Item = &'a Vec<String>>,
    room: u16,
) -> (Vec<u16>, u16) {
    let mut widths: Vec<u16> = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = width(cell).max(*widest);
        }
    }
    let gaps = widths.len().saturating_sub(1) as u16;
    let gap = if widths.iter().sum::<u16>() + 2 * gaps <= room { 2 } else { 1 };
    while widths.iter().sum::<u16>() + gap * gaps > room
        && let Some(widest @ 1..) = widths.iter_mut().max()
    {
        *widest -= 1;
    }
    (widths, gap)
}

/// A list shows the rows around its selection, and any other table those after the first `skipped`.
pub fn draw(table: &Table<'_>, skipped: usize, area: Rect, canvas: &mut Canvas<'_>) {
    let heading_rows = u16::from(!table.heading.is_empty() && area.height > 1);
    let room = usize::from(area.height - heading_rows);
    let page_of = |selected: usize| (selected / room * room).min(table.len.saturating_sub(room));
    let first = table.selected.map_or(skipped, page_of);
    let rows: Vec<TableRow> = (first..table.len.min(first + room)).map(&table.row).collect();
    let pointer = if table.selected.is_some() { width(POINTER) } else { 0 };
    let has_a_scrollbar = table.selected.is_some() && table.len > room;
    let all_cells = rows.iter().map(|row| &row.cells).chain([&table.heading]);
    let (widths, gap) = column_widths(all_cells, area.width - pointer - u16::from(has_a_scrollbar));
    let line_up = |cells: &[String]| {
        let cell = |(column, (cell, &columns)): (usize, (&String, &u16))| {
            let line = Line::raw(clipped(cell, columns.into()));
            if table.is_right_aligned(column) { line.right_aligned() } else { line }
        };
        Row::new(cells.iter().zip(&widths).enumerate().map(cell))
    };
    let body = rows.iter().map(|row| line_up(&row.cells).style(theme::of_tone(row.tone)));
    let mut widget = widgets::Table::new(body, widths.iter().copied().map(Constraint::Length))
        .column_spacing(gap);
    if heading_rows > 0 {
        widget = widget.header(line_up(&table.heading).style(FAINT));
    }
    canvas.render_list(widget, table.selected.map(|selected| selected - first), area);
    for ((index, row), place) in (first..).zip(rows).zip(area.rows().skip(heading_rows.into())) {
        match row.typed_by_a_click {
            Some(line) => canvas.on_click_type(place, line),
            None if table.selected.is_some() => canvas.on_click(place, Key::Pick(index)),
            None => {}
        }
    }
    if has_a_scrollbar {
        canvas.scrollbar(
            Rect { y: area.y + heading_rows, height: room as u16, ..area },
            first,
            table.len,
        );
    }
}

/// The selected value stands between arrows, which a click can press.
pub fn draw_form(form: &Form, area: Rect, canvas: &mut Canvas<'_>) {
    let room = usize::from(area.height);
    let first = form.selected / room * room;
    let value_x = area.x + width(POINTER) + FORM_LABELS + 1;
    let mut rows = Vec::new();
    for ((index, [label, value]), place) in
        form.rows.iter().enumerate().skip(first).zip(area.rows())
    {
        let value = clipped(value, usize::from(area.right() - value_x - 5));
        canvas.on_click(place, Key::Pick(index));
        if index == form.selected {
            canvas.on_click(Rect::new(value_x - 1, place.y, 3, 1), Key::Left);
            canvas.on_click(Rect::new(value_x + 2 + width(&value), place.y, 3, 1), Key::Right);
        }
        let value =
            if index == form.selected { format!("‹ {value} ›") } else { format!("  {value}") };
        rows.push(Row::new([clipped(label, FORM_LABELS.into()), value]));
    }
    let widget = widgets::Table::new(rows, [Constraint::Length(FORM_LABELS), Constraint::Fill(1)]);
    canvas.render_list(widget, Some(form.selected - first), area);
}
