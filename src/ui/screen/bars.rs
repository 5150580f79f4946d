//! The bars above and below every screen: the title with any tabs, and the live commands.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Tabs;

use super::canvas::{Canvas, FOOTER_ROWS, top_row, width};
use super::theme::{self, ACCENT, PLAIN};
use crate::ui::command::{CommandInfo, Placement};
use crate::ui::help::{by_label, keys_of};
use crate::ui::key::Key;
use crate::ui::layout::clipped;

/// One key or a few, and what they do.
struct FooterEntry {
    keys: String,
    label: String,
    /// What a click on it presses.
    key: Option<Key>,
}

impl FooterEntry {
    fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(&self.label)
    }
}

fn tabs_among(commands: &[CommandInfo]) -> Vec<&CommandInfo> {
    commands.iter().filter(|command| matches!(command.placement, Placement::Tab { .. })).collect()
}

impl Canvas<'_> {
    pub fn header(&mut self, title: &str, subtitle: &str) {
        let area = self.area;
        let style = theme::selected(&self.display);
        self.fill(top_row(area), style);
        let mut end = self.put(area.x + 1, area.y, title, style);
        if let Some(note) = self.title_note.clone() {
            end = self.put(end, area.y, &format!(" · {note}"), style);
        }
        let room = area.right().saturating_sub(end + 3);
        self.put_right(area.right() - 1, area.y, &clipped(subtitle, room.into()), style);
    }

    /// Those of `commands` that are tabs, at the right of the header.
    pub fn tabs(&mut self, commands: &[CommandInfo]) {
        let tabs = tabs_among(commands);
        let titles: Vec<_> =
            tabs.iter().map(|tab| format!(" {} {} ", tab.keys[0].name(), tab.label)).collect();
        let columns = titles.iter().map(|title| width(title)).sum::<u16>().min(self.area.width);
        let row = Rect::new(self.area.right() - columns, self.area.y, columns, 1);
        let mut x = row.x;
        for (tab, title) in tabs.iter().zip(&titles) {
            self.on_click(Rect { x, width: width(title), ..row }, tab.keys[0]);
            x += width(title);
        }
        let open = tabs.iter().position(|tab| tab.placement == Placement::Tab { is_open: true });
        let widget = Tabs::new(titles).select(open).divider("").padding("", "");
        self.render(widget.highlight_style(Style::reset().patch(ACCENT)), row);
    }

    /// Lists the keys of `commands` on the last two rows.
    pub fn footer(&mut self, commands: &[CommandInfo]) {
        let is_listed = |command: &&CommandInfo| {
            command.placement == Placement::Footer && !command.keys.is_empty()
        };
        let listed: Vec<_> = commands.iter().filter(is_listed).collect();
        let entry = |group: &[&CommandInfo]| FooterEntry {
            keys: keys_of(group),
            label: group[0].label.clone(),
            key: (group.len() == 1).then(|| group[0].keys[0]),
        };
        let mut entries: Vec<_> = by_label(&listed).map(entry).collect();
        if tabs_among(commands).len() > 1 {
            entries.insert(
                0,
                FooterEntry {
                    keys: Key::Tab.name(),
                    label: self.text.key_page(),
                    key: Some(Key::Tab),
                },
            );
        }
        let fits_one_row =
            entries.iter().map(|entry| entry.width() + 2).sum::<u16>() <= self.area.width;
        let mut x = self.area.x + 1;
        let mut y = self.area.bottom() - if fits_one_row { 1 } else { FOOTER_ROWS };
        for entry in entries {
            if x + entry.width() > self.area.right() {
                x = self.area.x + 1;
                y += 1;
            }
            if let Some(key) = entry.key {
                self.on_click(Rect::new(x, y, entry.width(), 1), key);
            }
            let end = self.put(x, y, &entry.keys, ACCENT);
            x = self.put(end + 1, y, &entry.label, PLAIN) + 2;
        }
    }
}
