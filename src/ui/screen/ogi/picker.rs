//! Choosing a move by cursor, mouse or typing.

use std::time::Instant;

use super::board::{FIRST_HAND_PICK, MoveSelection};
use crate::ogi::rules::{Bitboard, Move, Origin, PieceKind, Position, Side, Square};
use crate::ui::command::{Binding, CommandInfo, command_for, infos};
use crate::ui::key::Key;
use crate::ui::screen::widgets::{TextField, Typing};
use crate::ui::text::Text;
use crate::ui::type_ahead::{HeldLetter, RecentLetters};

pub enum Picked {
    Ignored,
    Used,
    /// What was typed, or a picked move as it could have been typed. It may be illegal.
    Line(String),
}

#[derive(Clone, Copy)]
enum Command {
    Steer(Key),
    Pick,
    NextDrop,
    PutDown,
    Type,
}

/// The cursor, and the side that is nearest.
type Perspective = (Square, Side);

pub struct Picker {
    pub bottom: Side,
    chosen: Option<Origin>,
    /// The piece that the last key or click was on, which a drag would carry.
    lifted: Option<Origin>,
    cursor: Square,
    pub field: Option<TextField>,
    recent: Option<RecentLetters<Perspective>>,
}

pub const ARROWS: [Key; 4] = [Key::Left, Key::Up, Key::Down, Key::Right];

/// Where an arrow takes the cursor, on a board with `bottom` nearest.
pub fn steered(cursor: Square, arrow: Key, bottom: Side) -> Square {
    let right = arrow.columns().unwrap_or(0) as i8;
    let down = arrow.rows().unwrap_or(0) as i8;
    let sign = if bottom == Side::Sente { 1 } else { -1 };
    cursor.offset(sign * right, -sign * down).unwrap_or(cursor)
}

/// Every letter and digit that is not a key of its own, and the bracket of a move in JSON.
fn begins_text(first: char) -> bool {
    let is_a_key = RecentLetters::<Perspective>::LETTERS.contains(first)
        || HeldLetter::LETTERS.contains(first);
    (first.is_alphanumeric() || first == '[') && !is_a_key
}

impl Picker {
    /// Without a `cursor`, it starts before the nearer king.
    pub fn new(bottom: Side, cursor: Option<Square>) -> Self {
        let cursor = cursor.unwrap_or(Square::new(4, 1).seen_by(bottom));
        Self { bottom, chosen: None, lifted: None, cursor, field: None, recent: None }
    }

    /// The position has changed.
    pub fn reset(&mut self) {
        self.chosen = None;
        self.lifted = None;
    }

    /// Without a `position` to move in, it may type and move the cursor, but picks up no piece.
    fn bindings(&self, position: Option<&Position>, text: Text) -> Vec<Binding<Command>> {
        let mut bindings = Vec::from(
            ARROWS.map(|arrow| Binding::new(Command::Steer(arrow), text.key_move()).key(arrow)),
        );
        if let Some(position) = position {
            let label = if self.chosen.is_some() { text.key_play() } else { text.key_pick() };
            bindings.push(Binding::new(Command::Pick, label).key(Key::Enter));
            if !position.hand(position.mover()).is_empty() {
                bindings.push(Binding::new(Command::NextDrop, text.key_drop()).key(Key::Tab));
            }
        }
        let typing = Binding::new(Command::Type, text.key_type()).key('/').key(':');
        let put_down = Binding::new(Command::PutDown, text.key_cancel()).key(Key::Esc);
        bindings.extend(if self.chosen.is_some() {
            [put_down, typing.help_only()]
        } else {
            [typing, put_down.help_only()]
        });
        bindings
    }

    pub fn commands(&self, position: Option<&Position>, text: Text) -> Vec<CommandInfo> {
        match self.field {
            Some(_) => TextField::commands(text.key_play(), text),
            None => infos(self.bindings(position, text)),
        }
    }

    pub fn press(&mut self, key: Key, at: Instant, position: Option<&Position>) -> Picked {
        if let Some(mut field) = self.field.take() {
            match field.press(key) {
                Typing::GoesOn => self.field = Some(field),
                Typing::Done => return Picked::Line(field.text().into()),
                Typing::Cancelled => {}
            }
            return Picked::Used;
        }
        let recent = self.recent.take();
        match key {
            Key::Letter(first) => return self.begin_text(first, at, recent),
            Key::Char(first) if begins_text(first) => return self.begin_text(first, at, recent),
            _ => self.recent = RecentLetters::after(recent, key, at, (self.cursor, self.bottom)),
        }
        let lifted = self.lifted.take();
        match (command_for(key, &self.bindings(position, Text::English)), position) {
            (Some(Command::Steer(arrow)), _) => {
                self.cursor = steered(self.cursor, arrow, self.bottom)
            }
            (Some(Command::PutDown), _) => self.chosen = None,
            (Some(Command::Type), _) => self.field = Some(TextField::default()),
            (Some(Command::Pick), Some(position)) => return self.pick(self.cursor, position),
            (Some(Command::NextDrop), Some(position)) => {
                let after =
                    if let Some(Origin::Hand(kind)) = self.chosen { kind.index() + 1 } else { 0 };
                let is_held = |kind: &PieceKind| position.hand(position.mover()).has(*kind);
                self.chosen =
                    PieceKind::DROPPABLE.into_iter().skip(after).find(is_held).map(Origin::Hand);
            }
            (_, Some(position)) => return self.point(key, lifted, position),
            (_, None) => return Picked::Ignored,
        }
        Picked::Used
    }

    /// If the letters before `first` were the start of the text, what they did is undone.
    fn begin_text(
        &mut self,
        first: char,
        at: Instant,
        recent: Option<RecentLetters<Perspective>>,
    ) -> Picked {
        let mut text = String::new();
        if let Some((letters, viewpoint)) = recent.and_then(|recent| recent.leading_to(first, at)) {
            text = letters;
            (self.cursor, self.bottom) = viewpoint;
        }
        text.push(first);
        self.field = Some(TextField::starting(text));
        Picked::Used
    }

    /// The line for moves is always ready, so a paste opens it.
    pub fn paste(&mut self, text: &str) {
        self.field.get_or_insert_default().paste(text);
    }

    pub fn could_begin_a_word(&self, letter: char) -> bool {
        self.field.is_none() && HeldLetter::LETTERS.contains(letter)
    }

    /// For the mouse.
    fn point(&mut self, key: Key, lifted: Option<Origin>, position: &Position) -> Picked {
        match (key, lifted) {
            (Key::Pick(index @ ..FIRST_HAND_PICK), _) => {
                self.pick(Square::from_index(index), position)
            }
            (Key::Pick(index), _) => {
                self.lifted =
                    PieceKind::DROPPABLE.get(index - FIRST_HAND_PICK).copied().map(Origin::Hand);
                self.chosen = self.lifted.filter(|_| self.lifted != self.chosen);
                Picked::Used
            }
            (Key::DragTo(index @ ..FIRST_HAND_PICK), Some(origin)) => {
                self.cursor = Square::from_index(index);
                Picked::Line(Move::new(origin, self.cursor).to_string())
            }
            _ => Picked::Ignored,
        }
    }

    fn pick(&mut self, square: Square, position: &Position) -> Picked {
        self.cursor = square;
        let here = Origin::Board(square);
        if !position.of_side(position.mover()).has(square) {
            // With no piece chosen, the rules name what is wrong with moving from here.
            return Picked::Line(Move::new(self.chosen.unwrap_or(here), square).to_string());
        }
        self.lifted = Some(here);
        self.chosen = Some(here).filter(|_| self.chosen != Some(here));
        Picked::Used
    }

    fn targets(&self, position: &Position) -> Bitboard {
        let moves =
            position.legal_moves().into_iter().filter(|mv| Some(mv.origin()) == self.chosen);
        moves.fold(Bitboard::EMPTY, |targets, mv| targets | mv.to().bit())
    }

    /// What the chosen piece can do, which also teaches how it moves.
    pub fn explanation(&self, position: &Position, text: Text) -> Option<String> {
        let origin = self.chosen?;
        let is_stuck = self.targets(position).is_empty();
        Some(match origin {
            _ if is_stuck && position.in_check() => text.cannot_answer_check(),
            Origin::Hand(PieceKind::Fu) if is_stuck => text.no_file_for_a_fu(),
            Origin::Hand(kind) => text.drop_where(text.piece(kind)),
            Origin::Board(square) if is_stuck => {
                format!("{} {}", text.motion(position.kind_at(square)?), text.no_legal_squares())
            }
            Origin::Board(square) => text.motion(position.kind_at(square)?),
        })
    }

    pub fn pointer(&self, position: &Position) -> MoveSelection {
        MoveSelection {
            cursor: Some(self.cursor),
            chosen: self.chosen,
            targets: self.targets(position),
        }
    }
}
