//! Putting pieces on the editor's board by cursor and mouse. Each edit is typed for the player.

use ratatui::layout::Rect;

use super::board::{FIRST_HAND_PICK, MoveSelection};
use super::picker::{ARROWS, Picked, steered};
use super::square::{glyph, tile_style};
use crate::ogi::rules::{Piece, PieceKind, PositionSetup, Side, Square};
use crate::ui::command::{Binding, CommandInfo, infos};
use crate::ui::key::Key;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::FAINT;
use crate::ui::text::Text;

#[derive(Clone, Copy)]
enum Command {
    Steer(Key),
    Remove,
    BoardOrHands,
}

pub struct Placer {
    pub pieces: PositionSetup,
    bottom: Side,
    cursor: Square,
    /// Whether a letter goes to a hand, and not to the cursor.
    fills_the_hands: bool,
}

impl Placer {
    pub fn new(pieces: PositionSetup, bottom: Side) -> Self {
        Self { pieces, bottom, cursor: Square::new(4, 3), fills_the_hands: false }
    }

    fn bindings(&self, text: Text) -> Vec<Binding<Command>> {
        let mut bindings = Vec::from(
            ARROWS.map(|arrow| Binding::new(Command::Steer(arrow), text.key_move()).key(arrow)),
        );
        let other_place = if self.fills_the_hands { text.key_board() } else { text.key_hands() };
        bindings.extend([
            Binding::new(Command::Remove, text.key_remove())
                .key('x')
                .key(' ')
                .key(Key::Backspace)
                .key(Key::Delete),
            Binding::new(Command::BoardOrHands, other_place).key(Key::Tab),
        ]);
        bindings
    }

    pub fn commands(&self, text: Text) -> Vec<CommandInfo> {
        infos(self.bindings(text))
    }

    /// The letters are pieces here, so only the arrows move the cursor.
    pub fn press(&mut self, key: Key) -> Picked {
        let bindings = self.bindings(Text::English);
        let bound = bindings.iter().find(|binding| binding.info.keys.contains(&key));
        let from = self.cursor;
        match (bound.map(|binding| binding.command(String::new())), key) {
            (Some(Command::Steer(arrow)), _) => self.point(steered(from, arrow, self.bottom)),
            (Some(Command::BoardOrHands), _) => self.fills_the_hands = !self.fills_the_hands,
            (Some(Command::Remove), _) if self.fills_the_hands => {
                return Picked::Line("-hands".into());
            }
            (Some(Command::Remove), _) => return Picked::Line(format!("-{from}")),
            (None, Key::Char(letter)) if Piece::from_letter(letter).is_some() => {
                return Picked::Line(if self.fills_the_hands {
                    format!("+{letter}")
                } else {
                    format!("{letter}{from}")
                });
            }
            (None, Key::Pick(index @ ..FIRST_HAND_PICK)) => self.point(Square::from_index(index)),
            (None, Key::DragTo(index @ ..FIRST_HAND_PICK)) => {
                self.point(Square::from_index(index));
                if let Some(piece) = self.pieces.board[from.index()] {
                    return Picked::Line(format!("-{from} {}{}", piece.letter(), self.cursor));
                }
            }
            (None, _) => return Picked::Ignored,
        }
        Picked::Used
    }

    fn point(&mut self, square: Square) {
        self.cursor = square;
        self.fills_the_hands = false;
    }

    pub fn instructions(&self, text: Text) -> String {
        if self.fills_the_hands { text.editor_hand_keys() } else { text.editor_keys() }
    }

    pub fn pointer(&self) -> MoveSelection {
        MoveSelection {
            cursor: Some(self.cursor).filter(|_| !self.fills_the_hands),
            ..MoveSelection::NONE
        }
    }
}

/// A click on a piece here is like typing its letter.
pub fn draw_palette(area: Rect, canvas: &mut Canvas<'_>) {
    canvas.rule(area, &canvas.text.editor_palette());
    for (kind, row) in PieceKind::ALL.into_iter().rev().zip(area.rows().skip(2).step_by(2)) {
        let mut x = row.x;
        for piece in Side::BOTH.map(|side| Piece::new(side, kind)) {
            let tile = format!(" {} ", glyph(piece, canvas));
            x = canvas.button(
                x,
                row.y,
                &tile,
                tile_style(piece.side, canvas),
                Key::Char(piece.letter()),
            ) + 1;
        }
        canvas.put(x, row.y, &format!("{} {}", kind.letter(), canvas.text.piece(kind)), FAINT);
    }
}
