//! Reads a move in the order of a shogi record: the square, the piece, and how it moves.

use super::error::{MarkMismatch, MoveError};
use super::marks::Promotion;
use super::named::kind_named;
use crate::ogi::rules::{Origin, PieceKind, Side, Square};

const DIRECTIONS: [char; 6] = ['上', '引', '寄', '直', '右', '左'];

/// The parts of `e6角`, `e6角打`, `b8歩成(b7)`, `d2桂左` or `同桂`.
pub(super) struct KanjiMove {
    pub kind: PieceKind,
    square: Option<Square>,
    /// 同: it takes the piece that has just moved.
    pub is_a_recapture: bool,
    pub origin: Option<Origin>,
    pub promotion: Option<Promotion>,
    directions: String,
}

impl KanjiMove {
    pub fn read(text: &str) -> Option<Self> {
        let is_a_recapture = text.contains('同');
        let text = text.replacen('同', "", 1);
        let square = text.get(..2).and_then(Square::parse);
        let rest = if square.is_some() { &text[2..] } else { is_a_recapture.then_some(&*text)? };
        let (kind, rest) = [2, 1].into_iter().find_map(|kanji| {
            let (name, rest) = rest.split_at_checked(kanji * '歩'.len_utf8())?;
            Some((kind_named(name).filter(|_| !name.is_ascii())?, rest))
        })?;
        let after = rest.trim_start_matches(DIRECTIONS);
        let directions = rest[..rest.len() - after.len()].into();
        let (promotion, rest) = match (after.strip_prefix("不成"), after.strip_prefix('成')) {
            (Some(rest), _) => (Some(Promotion::Declined), rest),
            (_, Some(rest)) => (Some(Promotion::ToTokin), rest),
            _ => (None, after),
        };
        let origin = match rest {
            "" => None,
            "打" => Some(Origin::Hand(kind)),
            _ => Some(Origin::Board(Square::parse(rest.strip_prefix('(')?.strip_suffix(')')?)?)),
        };
        Some(Self { kind, square, is_a_recapture, origin, promotion, directions })
    }

    /// `last` is where the move before went.
    pub fn target(&self, last: Option<Square>) -> Result<Square, MoveError> {
        match (self.square, last) {
            (Some(square), _) if !self.is_a_recapture => Ok(square),
            (_, None) => Err(MoveError::NoLastMove),
            (Some(square), Some(last)) if square != last => {
                Err(MoveError::Misfit(MarkMismatch::NotTheLastSquare(last)))
            }
            (_, Some(last)) => Ok(last),
        }
    }

    /// Whether nothing in it rules out a drop.
    pub fn may_be_a_drop(&self) -> bool {
        !self.is_a_recapture && self.origin.is_none() && self.directions.is_empty()
    }

    /// Keeps the pieces that its directions allow, as `mover` sees the board.
    pub fn narrow(&self, origins: &mut Vec<Square>, to: Square, mover: Side) {
        let sign = if mover == Side::Sente { 1 } else { -1 };
        let advance = |from: &Square| sign * (to.rank() as i8 - from.rank() as i8);
        let rightness = |from: &Square| sign * from.file() as i8;
        for direction in DIRECTIONS.into_iter().filter(|&it| self.directions.contains(it)) {
            let rightmost = origins.iter().map(rightness).max();
            let leftmost = origins.iter().map(rightness).min();
            origins.retain(|from| match direction {
                '上' => advance(from) > 0,
                '引' => advance(from) < 0,
                '寄' => advance(from) == 0,
                '直' => advance(from) > 0 && from.file() == to.file(),
                '右' => Some(rightness(from)) == rightmost,
                _ => Some(rightness(from)) == leftmost,
            });
        }
    }
}
