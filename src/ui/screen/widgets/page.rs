//! Text that scrolls, and a screen that shows nothing else.

use std::cell::Cell;
use std::time::Instant;

use ratatui::layout::{Margin, Rect};

use crate::store::GameKind;
use crate::ui::layout::wrapped;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{ACCENT, PLAIN};
use crate::ui::text::Text;

#[derive(Default)]
pub struct Scroll {
    top: usize,
    /// How far there is to scroll, which depends on the window and so is found while drawing.
    furthest: Cell<usize>,
}

impl Scroll {
    pub fn to(top: usize) -> Self {
        Self { top, ..Self::default() }
    }

    /// Whether the key was one that scrolls.
    pub fn press(&mut self, key: Key) -> bool {
        let furthest = self.furthest.get();
        key.rows()
            .map(|by| self.top = self.top.min(furthest).saturating_add_signed(by).min(furthest))
            .is_some()
    }

    /// A line that starts with `# ` stands out. The last column shows that there is more.
    pub fn draw(&self, lines: &[String], area: Rect, canvas: &mut Canvas<'_>) {
        self.furthest.set(lines.len().saturating_sub(area.height.into()));
        let top = self.top.min(self.furthest.get());
        for (row, line) in area.rows().zip(&lines[top..]) {
            let (line, style) =
                line.strip_prefix("# ").map_or((line.as_str(), PLAIN), |heading| (heading, ACCENT));
            canvas.put(row.x, row.y, line, style);
        }
        if top > 0 {
            canvas.button(area.right() - 1, area.y, "▲", ACCENT, Key::PageUp);
        }
        if top < self.furthest.get() {
            canvas.button(area.right() - 1, area.bottom() - 1, "▼", ACCENT, Key::PageDown);
        }
    }

    /// `text` as a column that is comfortable to read.
    pub fn draw_text(&self, text: &str, area: Rect, canvas: &mut Canvas<'_>) {
        let area = centred(area.inner(Margin::new(1, 0)), 96, area.height);
        let rows = Rect { y: area.y + 1, height: area.height - 1, ..area };
        self.draw(&wrapped(text, usize::from(area.width) - 1), rows, canvas);
    }
}

pub struct Page {
    title: String,
    text: String,
    scroll: Scroll,
}

impl Page {
    pub fn new(title: String, text: String) -> Self {
        Self { title, text, scroll: Scroll::default() }
    }

    pub fn rules(game: GameKind, text: Text) -> Self {
        Self::new(text.rules_title(text.game(game)), text.rules_and_keys(game))
    }
}

impl Screen for Page {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.header(&self.title, "");
        self.scroll.draw_text(&self.text, canvas.body(), canvas);
        canvas.keys(&[hint("↑↓", canvas.text.key_scroll()), hint("Enter", canvas.text.key_back())]);
    }

    fn press(&mut self, key: Key, _: Instant, _: &mut Context) -> Transition {
        self.scroll.press(key);
        if matches!(key.command(), Key::Enter | Key::Esc | Key::Char('q' | '?')) {
            Transition::Back
        } else {
            Transition::Stay
        }
    }
}
