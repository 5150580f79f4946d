//! A menu: its items with their keys, under the headings of their sections.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table};

use crate::ui::command::CommandInfo;
use crate::ui::layout::clipped;
use crate::ui::screen::canvas::{self, Canvas, POINTER};
use crate::ui::screen::theme::{ACCENT, BOLD, FAINT};

const GAP: u16 = 2;

#[derive(PartialEq, Eq)]
enum MenuRow<'a> {
    Blank,
    Heading(&'a str),
    /// The command at this place.
    Item(usize),
}

fn rows(commands: &[CommandInfo]) -> Vec<MenuRow<'_>> {
    let mut rows = Vec::new();
    let mut section = "";
    for (index, item) in
        commands.iter().enumerate().filter_map(|(index, it)| Some((index, it.menu_item()?)))
    {
        if item.section != section {
            if !rows.is_empty() {
                rows.push(MenuRow::Blank);
            }
            section = &item.section;
            rows.push(MenuRow::Heading(section));
        }
        rows.push(MenuRow::Item(index));
    }
    rows
}

pub fn height(commands: &[CommandInfo]) -> usize {
    rows(commands).len()
}

/// Of the widest label, and of the widest description.
fn text_widths(commands: &[CommandInfo]) -> [u16; 2] {
    let items = commands
        .iter()
        .filter_map(|command| Some([&command.label, &command.menu_item()?.description]));
    items.fold([0, 0], |widest, texts| [0, 1].map(|at| canvas::width(texts[at]).max(widest[at])))
}

/// Before the labels: the pointer, the key and a gap.
fn margin() -> u16 {
    canvas::width(POINTER) + 1 + GAP
}

pub fn width(commands: &[CommandInfo]) -> u16 {
    let [labels, descriptions] = text_widths(commands);
    margin() + labels + GAP + descriptions + 1
}

/// `chosen` is the place among `commands` of the item that the cursor is on.
pub fn draw(commands: &[CommandInfo], chosen: Option<usize>, area: Rect, canvas: &mut Canvas<'_>) {
    let mut all = rows(commands);
    let room = usize::from(area.height);
    if all.len() > room {
        all.retain(|row| *row != MenuRow::Blank);
    }
    let selected = all.iter().position(|row| Some(row) == chosen.map(MenuRow::Item).as_ref());
    let first =
        (selected.unwrap_or(0) + 2).saturating_sub(room).min(all.len().saturating_sub(room));
    let labels = text_widths(commands)[0].min(area.width - margin());
    let descriptions =
        area.width.saturating_sub(margin() + labels + GAP + u16::from(all.len() > room));
    let cells = |row: &MenuRow<'_>| {
        let &MenuRow::Item(index) = row else { return Row::default().height(1) };
        let command = &commands[index];
        let description = command.menu_item().map_or("", |item| &item.description);
        Row::new([
            Cell::new(Line::styled(
                command.keys.first().map(|key| key.name()).unwrap_or_default(),
                ACCENT,
            )),
            Cell::new(Line::styled(clipped(&command.label, labels.into()), BOLD)),
            Cell::new(clipped(description, descriptions.into())),
        ])
    };
    let widths = [1, labels, descriptions].map(Constraint::Length);
    let widths = &widths[..if descriptions > 0 { 3 } else { 2 }];
    let table =
        Table::new(all.iter().skip(first).take(room).map(cells), widths).column_spacing(GAP);
    canvas.render_list(table, selected.map(|selected| selected - first), area);
    for (row, place) in all.iter().skip(first).zip(area.rows()) {
        match *row {
            MenuRow::Blank => {}
            MenuRow::Heading(section) => _ = canvas.put(place.x, place.y, section, FAINT),
            MenuRow::Item(index) => canvas.on_click_type(place, commands[index].words[0].clone()),
        }
    }
    canvas.scrollbar(area, first, all.len());
}
