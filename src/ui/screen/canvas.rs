//! What screens draw on. It clips everything, and remembers what a click on each spot would mean.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{
    Block, BorderType, Clear, Scrollbar, ScrollbarState, StatefulWidget, Table, TableState, Widget,
};

use super::theme::{self, ACCENT, BOLD, FAINT, PLAIN};
use crate::ui::DisplayOptions;
use crate::ui::key::Key;
use crate::ui::layout::{self, wrapped};
use crate::ui::page::Note;
use crate::ui::text::Text;

pub const SMALLEST: Size = Size::new(80, 24);
/// In a larger window than this, the game is centred.
pub const LARGEST: Size = Size::new(160, 48);
pub const FOOTER_ROWS: u16 = 2;
/// Before the selected row of a list.
pub const POINTER: &str = "▸ ";

pub fn width(text: &str) -> u16 {
    layout::width(text).min(1000) as u16
}

/// What a click stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    Key(Key),
    /// A typed line.
    Line(String),
}

#[derive(Default)]
pub struct Drawn {
    hotspots: Vec<(Rect, Click)>,
    /// Whether any text had no room.
    pub overflowed: bool,
}

impl Drawn {
    /// What was drawn last is on top.
    pub fn click_at(&self, position: Position) -> Click {
        let hotspot = self.hotspots.iter().rfind(|(area, _)| area.contains(position));
        hotspot.map_or(Click::Key(Key::Click), |(_, click)| click.clone())
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub area: Rect,
    pub display: DisplayOptions,
    pub text: Text,
    /// Follows the title in the header.
    pub title_note: Option<String>,
    drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, display: DisplayOptions) -> Self {
        let area = centred(buffer.area, LARGEST.width, LARGEST.height);
        Self {
            buffer,
            area,
            display,
            text: display.text,
            title_note: None,
            drawn: Drawn::default(),
        }
    }

    /// Between the header and the keys.
    pub fn body(&self) -> Rect {
        Rect {
            y: self.area.y + 1,
            height: self.area.height.saturating_sub(1 + FOOTER_ROWS),
            ..self.area
        }
    }

    /// Whether there is room for large cards and squares.
    pub fn is_roomy(&self) -> bool {
        self.area.width >= 110 && self.area.height >= 33
    }

    /// Returns the column after the text.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        let end = x.saturating_add(width(text));
        self.drawn.overflowed |=
            !text.is_empty() && (end > self.area.right() || y >= self.area.bottom());
        if self.area.contains(Position::new(x, y)) {
            self.buffer.set_stringn(x, y, text, usize::from(self.area.right() - x), style);
        }
        end
    }

    pub fn put_centred(&mut self, centre: u16, y: u16, text: &str, style: Style) {
        self.put(centre.saturating_sub(width(text) / 2).max(self.area.x), y, text, style);
    }

    pub fn put_right(&mut self, right: u16, y: u16, text: &str, style: Style) {
        self.put(right.saturating_sub(width(text)), y, text, style);
    }

    /// Wraps `text` into `area`, and returns the row after it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let lines = wrapped(text, area.width.into());
        self.drawn.overflowed |= lines.len() > area.height.into();
        area.rows().zip(&lines).for_each(|(row, line)| _ = self.put(row.x, row.y, line, style));
        area.y + lines.len().min(area.height.into()) as u16
    }

    /// The latest of `lines` that fit, with the last one in bold.
    pub fn log(&mut self, area: Rect, lines: &[String]) {
        let styled = |(index, line): (usize, &String)| {
            let style = if index + 1 == lines.len() { BOLD } else { PLAIN };
            wrapped(&format!("- {line}"), usize::from(area.width))
                .into_iter()
                .map(move |row| (row.replacen("- ", "· ", 1), style))
        };
        let rows: Vec<_> = lines
            .iter()
            .enumerate()
            .skip(lines.len().saturating_sub(area.height.into()))
            .flat_map(styled)
            .collect();
        let visible = &rows[rows.len().saturating_sub(area.height.into())..];
        // The tail of a line whose start has scrolled away means nothing.
        for (place, (row, style)) in
            area.rows().zip(visible.iter().skip_while(|(row, _)| row.starts_with(' ')))
        {
            self.put(place.x, place.y, row, *style);
        }
    }

    /// Blanks `area` in `style`.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.area);
        Widget::render(Clear, area, self.buffer);
        self.buffer.set_style(area, style);
    }

    /// Changes the style of what is in `area`.
    pub fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area.intersection(self.area), style);
    }

    /// Blanks `area` and draws a border round it. Returns the inside, less a margin at each side.
    pub fn frame(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        self.fill(area, PLAIN);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .render(area.intersection(self.area), self.buffer);
        if !title.is_empty() {
            self.put(area.x + 2, area.y, &format!(" {title} "), ACCENT);
        }
        area.inner(ratatui::layout::Margin::new(2, 1))
    }

    /// A box in the middle of the body that holds `lines`.
    pub fn dialog(&mut self, title: &str, lines: &[String]) -> Rect {
        let widest =
            lines.iter().map(|line| width(line)).chain([width(title) + 2]).max().unwrap_or(0);
        let area = centred(self.body(), widest + 4, lines.len() as u16 + 2);
        let inside = self.frame(area, title, PLAIN);
        self.drawn.overflowed |= widest > inside.width || lines.len() > inside.height.into();
        inside.rows().zip(lines).for_each(|(row, line)| _ = self.put(row.x, row.y, line, PLAIN));
        area
    }

    /// A [`Self::message`] on which a click is like Enter.
    pub fn prompt(&mut self, message: &str) {
        let area = self.dialog("", &wrapped(message, 70));
        self.on_click(area, Key::Enter);
    }

    /// A box that holds `message`, wrapped to fit.
    pub fn message(&mut self, message: &str) {
        self.dialog("", &wrapped(message, 70));
    }

    pub fn on_click(&mut self, area: Rect, key: Key) {
        self.drawn.hotspots.push((area, Click::Key(key)));
    }

    pub fn on_click_type(&mut self, area: Rect, line: String) {
        self.drawn.hotspots.push((area, Click::Line(line)));
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area), self.buffer);
    }

    /// A table whose `selected` row, if it has one, stands out.
    pub fn render_list(&mut self, table: Table<'_>, selected: Option<usize>, area: Rect) {
        let table =
            table.row_highlight_style(theme::selected(&self.display)).highlight_symbol(POINTER);
        let mut state = TableState::new().with_selected(selected);
        StatefulWidget::render(table, area.intersection(self.area), self.buffer, &mut state);
    }

    /// At the right of `area`, if that cannot show all `total` rows.
    pub fn scrollbar(&mut self, area: Rect, first: usize, total: usize) {
        let Some(hidden @ 1..) = total.checked_sub(area.height.into()) else { return };
        let bar = Scrollbar::default()
            .begin_symbol(Some("▲"))
            .end_symbol(Some("▼"))
            .track_symbol(Some("│"));
        let mut state = ScrollbarState::new(hidden + 1).position(first);
        bar.style(FAINT).render(area.intersection(self.area), self.buffer, &mut state);
        self.on_click(Rect::new(area.right() - 1, area.y, 1, 1), Key::PageUp);
        self.on_click(Rect::new(area.right() - 1, area.bottom() - 1, 1, 1), Key::PageDown);
    }

    /// The first is never left out, and the others are if they have no room.
    pub fn notes(&mut self, mut area: Rect, notes: &[Note]) {
        for (index, note) in notes.iter().enumerate() {
            let mut rows = wrapped(&note.text, area.width.into());
            if index > 0 && rows.len() > area.height.into() {
                return;
            }
            if let Some(last) =
                usize::from(area.height).checked_sub(1).filter(|&last| rows.len() > last + 1)
            {
                rows[last] = layout::clipped(&rows[last..].join(" "), area.width.into());
            }
            for (place, row) in area.rows().zip(&rows) {
                self.put(place.x, place.y, row, theme::of_tone(note.tone));
            }
            area = below(area, rows.len() as u16);
        }
    }

    /// Text that stands for `key`. Returns the column after it.
    pub fn button(&mut self, x: u16, y: u16, text: &str, style: Style, key: Key) -> u16 {
        self.on_click(Rect::new(x, y, width(text), 1), key);
        self.put(x, y, text, style)
    }

    /// A heading with a line after it.
    pub fn rule(&mut self, row: Rect, title: &str) {
        let end = self.put(row.x, row.y, title, BOLD) + 1;
        self.put(end, row.y, &"─".repeat(row.right().saturating_sub(end).into()), FAINT);
    }

    /// Brings every cell within what the terminal and the settings allow.
    pub fn finish(self) -> Drawn {
        for cell in &mut self.buffer.content {
            cell.fg = theme::shown(cell.fg, &self.display);
            cell.bg = theme::shown(cell.bg, &self.display);
            if let std::borrow::Cow::Owned(symbol) = self.display.drawable(cell.symbol()) {
                cell.set_symbol(&symbol);
            }
        }
        self.drawn
    }
}

/// At most `width` by `height`, in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub fn top_row(area: Rect) -> Rect {
    Rect { height: 1, ..area }
}

pub fn centre_of(area: Rect) -> u16 {
    area.x + area.width / 2
}
