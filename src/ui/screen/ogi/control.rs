//! The cursor and the mouse on a page's board, which do whatever that board takes.

use std::time::Instant;

use super::board::{self, Areas, MoveSelection};
use super::picker::{Picked, Picker};
use super::placer::{Placer, draw_palette};
use crate::ogi::rules::{Position, Square};
use crate::ui::command::CommandInfo;
use crate::ui::key::Key;
use crate::ui::page::{Board, BoardInput, Note, Tone};
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::widgets::TextField;
use crate::ui::text::Text;

#[derive(Default)]
pub enum BoardControl {
    #[default]
    None,
    Picking {
        picker: Picker,
        position: Position,
        first_cursor: Option<Square>,
    },
    Placing(Placer),
}

impl BoardControl {
    /// Keeps up with the page's board, if it has one.
    pub fn follow(&mut self, board: Option<&Board>) {
        let Some(board) = board else { return *self = Self::None };
        match (board.input, &mut *self) {
            (BoardInput::None, _) => *self = Self::None,
            (BoardInput::Moves(now, cursor), Self::Picking { picker, position, first_cursor })
                if cursor == *first_cursor =>
            {
                picker.bottom = board.bottom;
                if std::mem::replace(position, now) != now {
                    picker.reset();
                }
            }
            (BoardInput::Moves(position, first_cursor), _) => {
                *self = Self::Picking {
                    picker: Picker::new(board.bottom, first_cursor),
                    position,
                    first_cursor,
                };
            }
            (BoardInput::Edits, Self::Placing(placer)) => placer.pieces = board.pieces.clone(),
            (BoardInput::Edits, _) => {
                *self = Self::Placing(Placer::new(board.pieces.clone(), board.bottom))
            }
        }
    }

    pub fn press(&mut self, key: Key, at: Instant) -> Picked {
        match self {
            Self::None => Picked::Ignored,
            Self::Placing(placer) => placer.press(key),
            Self::Picking { picker, position, .. } => {
                let bottom = picker.bottom;
                let picked = picker.press(key, at, Some(position));
                // The `v` that flipped the board has turned out to begin a word.
                if picker.bottom == bottom { picked } else { Picked::Line("flip".into()) }
            }
        }
    }

    /// Whether it has a field that takes the text.
    pub fn paste(&mut self, text: &str) -> bool {
        let Self::Picking { picker, .. } = self else { return false };
        picker.paste(text);
        true
    }

    pub fn field(&self) -> Option<&TextField> {
        if let Self::Picking { picker, .. } = self { picker.field.as_ref() } else { None }
    }

    pub fn is_typing(&self) -> bool {
        self.field().is_some()
    }

    pub fn could_begin_a_word(&self, letter: char) -> bool {
        matches!(self, Self::Picking { picker, .. } if picker.could_begin_a_word(letter))
    }

    pub fn commands(&self, text: Text) -> Vec<CommandInfo> {
        match self {
            Self::None => Vec::new(),
            Self::Picking { picker, position, .. } => picker.commands(Some(position), text),
            Self::Placing(placer) => placer.commands(text),
        }
    }

    /// What is said under the board: of the chosen piece, or else the page's own `status`.
    pub fn status(&self, status: Vec<Note>, text: Text) -> Vec<Note> {
        match self {
            Self::Picking { picker, position, .. } => match picker.explanation(position, text) {
                Some(explanation) => vec![Note::new(explanation, Tone::Plain)],
                None if status.is_empty() => vec![Note::new(text.how_to_move(), Tone::Faint)],
                None => status,
            },
            Self::Placing(placer) => vec![Note::new(placer.instructions(text), Tone::Plain)],
            Self::None => status,
        }
    }

    pub fn draw(&self, board: &Board, areas: &Areas, canvas: &mut Canvas<'_>) {
        let pointer = match self {
            Self::None => MoveSelection::NONE,
            Self::Picking { picker, position, .. } => picker.pointer(position),
            Self::Placing(placer) => {
                draw_palette(areas.panel, canvas);
                placer.pointer()
            }
        };
        board::draw(board, pointer, areas.board, canvas);
    }
}
