//! Choosing a move by cursor, mouse or typing.

use std::time::Instant;

use ratatui::layout::Rect;

use super::board::{Board, FIRST_HAND_PICK};
use super::trail::{COMMANDS, Trail, begins_text};
use crate::ogi::game::Game;
use crate::ogi::rules::{Bitboard, Move, Origin, PieceKind, Position, Side, Square};
use crate::ogi::tsume::PuzzleHint;
use crate::ui::screen::canvas::{self, Canvas, hint};
use crate::ui::screen::input::Key;
use crate::ui::screen::widgets::{Entry, Typing};
use crate::ui::text::Text;

pub enum Picked {
    Ignored,
    Used,
    /// It may be illegal; the rules will say why.
    Move(Move),
    Typed(String),
}

pub struct Picker {
    pub bottom: Side,
    pub chosen: Option<Origin>,
    pub hinted: Option<PuzzleHint>,
    /// The piece that the last key or click was on, which a drag would carry.
    lifted: Option<Origin>,
    cursor: Square,
    entry: Option<Entry>,
    trail: Option<Trail>,
}

/// Where an arrow takes the cursor, on a board with `bottom` nearest.
pub fn steered(cursor: Square, arrow: Key, bottom: Side) -> Square {
    let right = arrow.columns().unwrap_or(0) as i8;
    let down = arrow.rows().unwrap_or(0) as i8;
    let sign = if bottom == Side::Sente { 1 } else { -1 };
    cursor.offset(sign * right, -sign * down).unwrap_or(cursor)
}

impl Picker {
    pub fn new(bottom: Side) -> Self {
        Self {
            bottom,
            chosen: None,
            hinted: None,
            lifted: None,
            cursor: Square::new(4, 1).seen_by(bottom),
            entry: None,
            trail: None,
        }
    }

    /// With the cursor on `square`.
    pub fn at(square: Square) -> Self {
        Self { cursor: square, ..Self::new(Side::Sente) }
    }

    /// The position has changed.
    pub fn reset(&mut self) {
        self.chosen = None;
        self.hinted = None;
        self.lifted = None;
    }

    pub fn is_typing(&self) -> bool {
        self.entry.is_some()
    }

    pub fn press(&mut self, key: Key, at: Instant, position: &Position) -> Picked {
        match self.press_out_of_turn(key, at) {
            Picked::Ignored => self.point(key.command(), position),
            picked => picked,
        }
    }

    /// It may type and move the cursor, but picks up no piece.
    pub fn press_out_of_turn(&mut self, key: Key, at: Instant) -> Picked {
        if let Some(mut entry) = self.entry.take() {
            match entry.press(key) {
                Typing::GoesOn => self.entry = Some(entry),
                Typing::Done => return Picked::Typed(entry.text().into()),
                Typing::Cancelled => {}
            }
            return Picked::Used;
        }
        let trail = self.trail.take();
        match key {
            Key::Char('/' | ':') => self.entry = Some(Entry::default()),
            Key::Letter(first) => self.begin_text(first, at, trail),
            Key::Char(first) if begins_text(first) => self.begin_text(first, at, trail),
            _ => {
                self.trail = Trail::after(trail, key, at, self.cursor, self.bottom);
                return self.steer(key.command());
            }
        }
        Picked::Used
    }

    /// If the letters before `first` were the start of the text, what they did is undone.
    fn begin_text(&mut self, first: char, at: Instant, trail: Option<Trail>) {
        let mut text = String::new();
        if let Some(lead) = trail.as_ref().and_then(|trail| trail.leading_to(first, at)) {
            text = lead.letters;
            self.cursor = lead.cursor;
            self.bottom = lead.bottom;
        }
        text.push(first);
        self.entry = Some(Entry::starting(text));
    }

    /// The line for moves is always ready, so a paste opens it.
    pub fn paste(&mut self, text: &str) {
        self.entry.get_or_insert_default().paste(text);
    }

    pub fn could_begin_a_word(&self, letter: char) -> bool {
        !self.is_typing() && COMMANDS.contains(letter)
    }

    fn steer(&mut self, key: Key) -> Picked {
        match key {
            Key::Up | Key::Down | Key::Left | Key::Right => {
                self.cursor = steered(self.cursor, key, self.bottom)
            }
            Key::Esc => self.chosen = None,
            _ => return Picked::Ignored,
        }
        self.lifted = None;
        Picked::Used
    }

    fn point(&mut self, key: Key, position: &Position) -> Picked {
        let held = |kind: &PieceKind| position.hand(position.mover()).has(*kind);
        let lifted = self.lifted.take();
        match key {
            Key::Enter => return self.pick(self.cursor, position),
            Key::Pick(index @ ..FIRST_HAND_PICK) => {
                return self.pick(Square::from_index(index), position);
            }
            Key::Pick(index) => {
                self.lifted =
                    PieceKind::DROPPABLE.get(index - FIRST_HAND_PICK).copied().map(Origin::Hand);
                self.chosen = self.lifted.filter(|_| self.lifted != self.chosen);
            }
            Key::DragTo(index @ ..FIRST_HAND_PICK) => {
                if let Some(origin) = lifted {
                    self.cursor = Square::from_index(index);
                    return Picked::Move(Move::new(origin, self.cursor));
                }
            }
            Key::Tab => {
                let after =
                    if let Some(Origin::Hand(kind)) = self.chosen { kind.index() + 1 } else { 0 };
                self.chosen =
                    PieceKind::DROPPABLE.into_iter().skip(after).find(held).map(Origin::Hand);
            }
            _ => return Picked::Ignored,
        }
        Picked::Used
    }

    fn pick(&mut self, square: Square, position: &Position) -> Picked {
        self.cursor = square;
        let here = Origin::Board(square);
        match (self.chosen, position.of_side(position.mover()).has(square)) {
            (chosen, true) => {
                self.lifted = Some(here);
                self.chosen = Some(here).filter(|_| chosen != Some(here));
            }
            (Some(origin), false) => return Picked::Move(Move::new(origin, square)),
            // The rules name what is wrong with moving from here.
            (None, false) => return Picked::Move(Move::board(square, square)),
        }
        Picked::Used
    }

    pub fn targets(&self, position: &Position) -> Bitboard {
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

    pub fn board(&self, game: &Game, names: [String; 2]) -> Board {
        Board {
            hinted: self.hinted,
            chosen: self.chosen,
            targets: self.targets(game.position()),
            cursor: Some(self.cursor),
            ..Board::of(game, self.bottom, names)
        }
    }

    /// Whether there was an entry to draw.
    pub fn draw_entry(&self, row: Rect, canvas: &mut Canvas<'_>) -> bool {
        let Some(entry) = &self.entry else { return false };
        entry.draw(&canvas.text.move_entry(), row, canvas);
        true
    }

    pub fn keys(&self, position: &Position, text: Text) -> Vec<canvas::Hint> {
        if self.is_typing() {
            return vec![hint("Enter", text.key_play()), hint("Esc", text.key_cancel())];
        }
        let mut keys = vec![
            hint("←↑↓→", text.key_move()),
            hint("Enter", if self.chosen.is_some() { text.key_play() } else { text.key_pick() }),
        ];
        if !position.hand(position.mover()).is_empty() {
            keys.push(hint("Tab", text.key_drop()));
        }
        keys.push(if self.chosen.is_some() {
            hint("Esc", text.key_cancel())
        } else {
            hint("/", text.key_type())
        });
        keys
    }
}
