//! A line of text being typed. It keeps every character, and whoever reads it says what is wrong.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use tui_input::{Input, InputRequest};

use crate::ui::command::{Binding, CommandInfo};
use crate::ui::key::Key;
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::decoder::LONGEST_PASTE;
use crate::ui::screen::theme::{self, ACCENT, BOLD};
use crate::ui::text::Text;

#[derive(Default)]
pub struct TextField {
    input: Input,
    /// Whether the text is only a suggestion, which typing replaces.
    is_suggested: bool,
}

#[derive(PartialEq, Eq)]
pub enum Typing {
    GoesOn,
    Done,
    Cancelled,
}

impl TextField {
    /// The footer while text is typed. `enter` says what Enter does.
    pub fn commands(enter: String, text: Text) -> Vec<CommandInfo> {
        vec![
            Binding::new((), enter).key(Key::Enter).info,
            Binding::new((), text.key_cancel()).key(Key::Esc).info,
        ]
    }

    pub fn starting(text: impl Into<String>) -> Self {
        Self { input: Input::new(text.into()), is_suggested: false }
    }

    pub fn suggesting(text: String) -> Self {
        Self { is_suggested: true, ..Self::starting(text) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_suggested(&self) -> bool {
        self.is_suggested
    }

    pub fn press(&mut self, key: Key) -> Typing {
        let edit = match key {
            Key::Enter => return Typing::Done,
            Key::Esc => return Typing::Cancelled,
            Key::Backspace if self.text().is_empty() => return Typing::Cancelled,
            Key::Char(letter) | Key::Letter(letter) => {
                self.insert(&letter.to_string());
                return Typing::GoesOn;
            }
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::ClearLine => InputRequest::DeleteLine,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home => InputRequest::GoToStart,
            Key::End => InputRequest::GoToEnd,
            _ => return Typing::GoesOn,
        };
        self.input.handle(edit);
        self.is_suggested = false;
        Typing::GoesOn
    }

    /// A line break within the text becomes a space, and never an Enter.
    pub fn paste(&mut self, text: &str) {
        self.insert(text.trim_matches(['\r', '\n']));
    }

    fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggested) {
            self.input.reset();
        }
        let room = LONGEST_PASTE.saturating_sub(self.text().len());
        let shown = |letter| match letter {
            '\t' | '\r' | '\n' => ' ',
            // Dropping it would join what stood on either side.
            _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
            _ => letter,
        };
        let (mut letters, cursor): (Vec<_>, _) =
            (self.text().chars().collect(), self.input.cursor());
        let before = letters.len();
        letters.splice(cursor..cursor, text.chars().take(room).map(shown));
        self.input =
            Input::new(letters.iter().collect()).with_cursor(cursor + letters.len() - before);
    }

    /// Text too long for `row` scrolls, so that the cursor is in view.
    pub fn draw(&self, label: &str, row: Rect, canvas: &mut Canvas<'_>) {
        let mut x = canvas.put(row.x, row.y, &format!("{label}: "), BOLD);
        let style = if self.is_suggested { theme::selected(&canvas.display) } else { BOLD };
        let text = self.text();
        let cursor = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let (before, after) = text.split_at(cursor);
        // The cursor may be on a wide character.
        let room = row.right().saturating_sub(x + 2);
        let starts = before.char_indices().rev().map(|(start, _)| start);
        let start = starts.take_while(|&start| width(&before[start..]) <= room).last();
        x = canvas.put(x, row.y, &before[start.unwrap_or(cursor)..], style);
        if after.is_empty() {
            canvas.put(x, row.y, "_", ACCENT);
        }
        for (index, letter) in after.chars().map(String::from).enumerate() {
            if x + width(&letter) > row.right() {
                break;
            }
            let style = if index == 0 { style.add_modifier(Modifier::REVERSED) } else { style };
            x = canvas.put(x, row.y, &letter, style);
        }
    }
}
