//! A line of text being typed.

use ratatui::layout::Rect;

use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{self, ACCENT, BOLD};

const MOST_CHARACTERS: usize = 200;

#[derive(Default)]
pub struct Entry {
    pub text: String,
    /// Whether the text is only a suggestion, which typing replaces.
    is_suggested: bool,
}

#[derive(PartialEq, Eq)]
pub enum Typing {
    GoesOn,
    Done,
    Cancelled,
}

impl Entry {
    pub fn starting(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_suggested: false }
    }

    pub fn suggesting(text: String) -> Self {
        Self { text, is_suggested: true }
    }

    pub fn press(&mut self, key: Key) -> Typing {
        match key {
            Key::Enter => return Typing::Done,
            Key::Esc => return Typing::Cancelled,
            Key::Backspace if self.text.pop().is_none() => return Typing::Cancelled,
            Key::Backspace => self.is_suggested = false,
            Key::Char(letter)
                if !letter.is_control() && self.text.chars().count() < MOST_CHARACTERS =>
            {
                if std::mem::take(&mut self.is_suggested) {
                    self.text.clear();
                }
                self.text.push(letter);
            }
            _ => {}
        }
        Typing::GoesOn
    }

    /// Text too long for `row` scrolls, so that its end is in view.
    pub fn draw(&self, label: &str, row: Rect, canvas: &mut Canvas<'_>) {
        let x = if label.is_empty() {
            row.x
        } else {
            canvas.put(row.x, row.y, &format!("{label}: "), BOLD)
        };
        let tails = self.text.char_indices().map(|(start, _)| &self.text[start..]);
        let shown = tails.into_iter().find(|tail| x + width(tail) < row.right()).unwrap_or("");
        let end = canvas.put(
            x,
            row.y,
            shown,
            if self.is_suggested { theme::selected(&canvas.look) } else { BOLD },
        );
        canvas.put(end, row.y, "_", ACCENT);
    }
}
