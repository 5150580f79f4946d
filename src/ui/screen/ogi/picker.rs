//! Choosing a move by cursor, mouse or typing.

use ratatui::layout::Rect;

use super::board::{Board, FIRST_HAND_PICK};
use crate::ogi::game::Game;
use crate::ogi::rules::{Bitboard, Kind, Move, Origin, Position, Side, Square};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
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
    pub hinted: Option<Move>,
    cursor: Square,
    entry: Option<Entry>,
    /// Where the cursor was before an `h`, which may turn out to be the start of `h2h4`.
    before_h: Option<Square>,
}

impl Picker {
    pub fn new(bottom: Side) -> Self {
        Self {
            bottom,
            chosen: None,
            hinted: None,
            cursor: Square::new(4, 1).seen_by(bottom),
            entry: None,
            before_h: None,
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
    }

    pub fn is_typing(&self) -> bool {
        self.entry.is_some()
    }

    /// Pieces can be picked up only when `may_move`.
    pub fn press(&mut self, key: Key, position: &Position, may_move: bool) -> Picked {
        if let Some(mut entry) = self.entry.take() {
            match entry.press(key) {
                Typing::GoesOn => self.entry = Some(entry),
                Typing::Done => return Picked::Typed(entry.text),
                Typing::Cancelled => {}
            }
            return Picked::Used;
        }
        let before_h = std::mem::replace(
            &mut self.before_h,
            matches!(key, Key::Char('h' | 'H')).then_some(self.cursor),
        );
        match (key, before_h) {
            (Key::Char(rank @ '1'..='8'), Some(square)) => {
                self.cursor = square;
                self.entry = Some(Entry::starting(format!("h{rank}")));
            }
            (Key::Char('/' | ':'), _) => self.entry = Some(Entry::default()),
            (Key::Char(first), _) if starts_a_move(first) => {
                self.entry = Some(Entry::starting(first))
            }
            _ => return self.point(key.command(), position, may_move),
        }
        Picked::Used
    }

    fn point(&mut self, key: Key, position: &Position, may_move: bool) -> Picked {
        let held = |kind: &Kind| position.hand(position.mover()).has(*kind);
        match key {
            Key::Up | Key::Down | Key::Left | Key::Right => {
                let (right, down) =
                    (key.columns().unwrap_or(0) as i8, key.rows().unwrap_or(0) as i8);
                let sign = if self.bottom == Side::Sente { 1 } else { -1 };
                self.cursor = self.cursor.offset(sign * right, -sign * down).unwrap_or(self.cursor);
            }
            Key::Esc => self.chosen = None,
            _ if !may_move => return Picked::Ignored,
            Key::Enter => return self.pick(self.cursor, position),
            Key::Pick(index @ ..FIRST_HAND_PICK) => {
                return self.pick(Square::from_index(index), position);
            }
            Key::Pick(index) => {
                let clicked =
                    Kind::DROPPABLE.get(index - FIRST_HAND_PICK).copied().map(Origin::Hand);
                self.chosen = clicked.filter(|_| clicked != self.chosen);
            }
            Key::Tab => {
                let after =
                    if let Some(Origin::Hand(kind)) = self.chosen { kind.index() + 1 } else { 0 };
                self.chosen = Kind::DROPPABLE.into_iter().skip(after).find(held).map(Origin::Hand);
            }
            _ => return Picked::Ignored,
        }
        Picked::Used
    }

    fn pick(&mut self, square: Square, position: &Position) -> Picked {
        self.cursor = square;
        let here = Origin::Board(square);
        match (self.chosen, position.of_side(position.mover()).has(square)) {
            (chosen, true) => self.chosen = Some(here).filter(|_| chosen != Some(here)),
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
        let (origin, is_stuck) = (self.chosen?, self.targets(position).is_empty());
        Some(match origin {
            _ if is_stuck && position.in_check() => text.cannot_answer_check(),
            Origin::Hand(Kind::Fu) if is_stuck => text.no_file_for_a_fu(),
            Origin::Hand(kind) => text.drop_where(text.piece(kind)),
            Origin::Board(square) if is_stuck => {
                format!("{} {}", text.motion(position.kind_at(square)?), text.no_legal_squares())
            }
            Origin::Board(square) => text.motion(position.kind_at(square)?),
        })
    }

    pub fn board<'a>(&self, game: &'a Game, names: [String; 2]) -> Board<'a> {
        Board {
            position: game.position(),
            bottom: self.bottom,
            last: game.past().last().map(|ply| ply.mv),
            hinted: self.hinted,
            chosen: self.chosen,
            targets: self.targets(game.position()),
            cursor: Some(self.cursor),
            names,
            clocks: [None; 2],
        }
    }

    /// Whether there was an entry to draw.
    pub fn draw_entry(&self, row: Rect, canvas: &mut Canvas<'_>) -> bool {
        self.entry
            .as_ref()
            .inspect(|entry| entry.draw(&canvas.text.move_entry(), row, canvas))
            .is_some()
    }

    pub fn keys(&self, position: &Position, text: Text) -> Vec<Hint> {
        if self.is_typing() {
            return vec![hint("Enter", text.key_play()), hint("Esc", text.key_cancel())];
        }
        let mut keys = vec![
            hint("←↑↓→", text.key_move()),
            hint("Enter", if self.chosen.is_some() { text.key_play() } else { text.key_pick() }),
        ];
        keys.extend(
            (!position.hand(position.mover()).is_empty()).then(|| hint("Tab", text.key_drop())),
        );
        keys.push(if self.chosen.is_some() {
            hint("Esc", text.key_cancel())
        } else {
            hint("/", text.key_type())
        });
        keys
    }
}

/// Every letter that is not a command: files, pieces, castling, JSON and kanji.
fn starts_a_move(first: char) -> bool {
    "abcdefgnrio0[ABCDEFGNRIOKT".contains(first) || (!first.is_ascii() && first.is_alphabetic())
}
