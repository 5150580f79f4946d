//! Setting up a position on the analysis board.

use ratatui::layout::Rect;

use super::board::{Board, FIRST_HAND_PICK, areas};
use super::picker::steered;
use super::square::{glyph, tile_style};
use crate::input::normalize;
use crate::ogi::editing::BoardEdit;
use crate::ogi::notation::RecordErrorKind;
use crate::ogi::rules::{Piece, PieceKind, Position, PositionSetup, Side, Square};
use crate::ui::narrate::ogi as words;
use crate::ui::screen::canvas::{Canvas, hint};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{BAD, FAINT, PLAIN};
use crate::ui::text::Text;

pub enum Edited {
    GoesOn,
    Done(Position),
    Cancelled,
}

pub struct Editor {
    setup: PositionSetup,
    bottom: Side,
    cursor: Square,
    /// Whether a letter goes to a hand, and not to the cursor.
    fills_the_hands: bool,
    mistake: Option<String>,
}

impl Editor {
    pub fn new(position: &Position, bottom: Side) -> Self {
        let cursor = Square::new(4, 3);
        Self {
            setup: PositionSetup::of(position),
            bottom,
            cursor,
            fills_the_hands: false,
            mistake: None,
        }
    }

    pub fn paste(&mut self, feen: &str, text: Text) {
        match normalize(feen).parse() {
            Ok(position) => *self = Self::new(&position, self.bottom),
            Err(cause) => self.mistake = Some(words::flaw(RecordErrorKind::Position(cause), text)),
        }
    }

    /// The letters are pieces here, so only the arrows move the cursor.
    pub fn press(&mut self, key: Key, text: Text) -> Edited {
        self.mistake = None;
        match key {
            Key::Esc | Key::Char('q') => return Edited::Cancelled,
            Key::Enter => match self.setup.clone().into_position() {
                Ok(position) => return Edited::Done(position),
                Err(error) => self.mistake = Some(words::bad_setup(&error, text)),
            },
            Key::Tab => self.fills_the_hands = !self.fills_the_hands,
            Key::Up | Key::Down | Key::Left | Key::Right => {
                self.point(steered(self.cursor, key, self.bottom))
            }
            Key::Pick(index @ ..FIRST_HAND_PICK) => self.point(Square::from_index(index)),
            Key::DragTo(index @ ..FIRST_HAND_PICK) => self.carry_to(Square::from_index(index)),
            _ => self.edit_for(key).into_iter().for_each(|edit| self.setup.edit(edit)),
        }
        Edited::GoesOn
    }

    fn point(&mut self, square: Square) {
        self.cursor = square;
        self.fills_the_hands = false;
    }

    fn carry_to(&mut self, square: Square) {
        if let Some(piece) = self.setup.board[self.cursor.index()] {
            self.setup.edit(BoardEdit::Remove(self.cursor));
            self.setup.edit(BoardEdit::Put(piece, square));
        }
        self.point(square);
    }

    fn edit_for(&self, key: Key) -> Option<BoardEdit> {
        let letter = match key {
            Key::Backspace | Key::Delete => 'x',
            Key::Char(letter) => letter,
            _ => return None,
        };
        Some(match (letter, Piece::from_letter(letter)) {
            (_, Some(piece)) if self.fills_the_hands => BoardEdit::Hold(piece),
            (_, Some(piece)) => BoardEdit::Put(piece, self.cursor),
            ('x' | ' ', _) if self.fills_the_hands => BoardEdit::EmptyTheHands,
            ('x' | ' ', _) => BoardEdit::Remove(self.cursor),
            ('m', _) => BoardEdit::PassTheTurn,
            ('c', _) => BoardEdit::Clear,
            ('s', _) => BoardEdit::Start,
            _ => return None,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let areas = areas(canvas);
        canvas.header(&text.editor(), &text.side_to_move(text.side(self.setup.mover)));
        let board =
            Board::plain(self.setup.clone(), self.bottom, Side::BOTH.map(|side| text.side(side)));
        Board { cursor: Some(self.cursor).filter(|_| !self.fills_the_hands), ..board }
            .draw(areas.board, canvas);
        draw_palette(areas.panel, canvas);
        let (help, other_place) = if self.fills_the_hands {
            (text.editor_hand_keys(), text.key_board())
        } else {
            (text.editor_keys(), text.key_hands())
        };
        let (status, style) = self.mistake.clone().map_or((help, PLAIN), |mistake| (mistake, BAD));
        canvas.paragraph(areas.status, &status, style);
        canvas.keys(&[
            hint("←↑↓→", text.key_move()),
            hint("x", text.key_remove()),
            hint("Tab", other_place),
            hint("m", text.key_turn()),
            hint("c", text.key_clear()),
            hint("s", text.key_usual_start()),
            hint("Enter", text.key_done()),
            hint("Esc", text.key_cancel()),
        ]);
    }
}

/// A click on a piece here is like typing its letter.
fn draw_palette(area: Rect, canvas: &mut Canvas<'_>) {
    canvas.rule(area, &canvas.text.editor_palette());
    for (kind, row) in PieceKind::ALL.into_iter().rev().zip(area.rows().skip(2).step_by(2)) {
        let mut x = row.x;
        for piece in Side::BOTH.map(|side| Piece::new(side, kind)) {
            let tile = format!(" {} ", glyph(piece, canvas));
            let style = tile_style(piece.side, canvas);
            x = canvas.button(x, row.y, &tile, style, Key::Char(piece.letter())) + 1;
        }
        canvas.put(x, row.y, &format!("{} {}", kind.letter(), canvas.text.piece(kind)), FAINT);
    }
}
