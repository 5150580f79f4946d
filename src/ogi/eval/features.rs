//! The network's inputs, as one side sees them.
//!
//! A piece is described by its square and, when it is near the viewer's king, by its offset from
//! that king too. Games with drops are decided around the kings, and the offsets let one example
//! teach the network about every square that a king may stand on.

use crate::ogi::rules::{Piece, PieceKind, Position, Side, Square};

/// How many files and ranks from the king count as near.
const REACH: usize = 3;
const SPAN: usize = 2 * REACH + 1;
/// For each droppable kind, where its inputs start; each piece held turns one more on.
const HELD_FROM: [usize; 6] = [0, 8, 12, 16, 20, 22];

const NEAR_KING: usize = Piece::COUNT * 64;
const HELD: usize = NEAR_KING + Piece::COUNT * SPAN * SPAN;
pub const INPUTS: usize = HELD + 2 * HELD_FROM[5];

/// No position turns more inputs on: two for each square, and every input of the hands.
pub const MOST_ACTIVE: usize = 2 * 64 + 2 * HELD_FROM[5];

/// One side's view: its home rank is the first, and its king stands on the right half.
#[derive(Clone, Copy)]
pub struct Perspective {
    side: Side,
    mirrored: bool,
    king: Square,
}

impl Perspective {
    #[inline(always)]
    pub fn new(position: &Position, side: Side) -> Self {
        let king = position.king(side);
        let view = Self { side, mirrored: king.file() < 4, king };
        Self { king: view.orient(king), ..view }
    }

    #[inline(always)]
    fn orient(self, square: Square) -> Square {
        let square = square.seen_by(self.side);
        if self.mirrored { square.mirrored() } else { square }
    }

    /// Visits the inputs that `piece` on `square` turns on.
    #[inline(always)]
    pub fn of_piece(self, piece: Piece, square: Square, mut visit: impl FnMut(usize)) {
        let square = self.orient(square);
        let piece =
            usize::from(piece.side != self.side) * PieceKind::ALL.len() + piece.kind.index();
        visit(piece * 64 + square.index());
        let offset = |at: u8, king: u8| (usize::from(at) + REACH).wrapping_sub(usize::from(king));
        let file = offset(square.file(), self.king.file());
        let rank = offset(square.rank(), self.king.rank());
        if file < SPAN && rank < SPAN {
            visit(NEAR_KING + (piece * SPAN + rank) * SPAN + file);
        }
    }

    /// Visits the inputs that turn on as `holder` goes from `fewer` to `more` of `kind` in hand.
    #[inline(always)]
    pub fn of_held(
        self,
        holder: Side,
        kind: PieceKind,
        fewer: u32,
        more: u32,
        visit: impl FnMut(usize),
    ) {
        let base = HELD + usize::from(holder != self.side) * HELD_FROM[5];
        let first = base + HELD_FROM[kind.index()];
        let end = base + HELD_FROM[kind.index() + 1];
        (first + fewer as usize..end.min(first + more as usize)).for_each(visit);
    }

    /// Visits every input that is on.
    #[inline(always)]
    pub fn of_position(self, position: &Position, mut visit: impl FnMut(usize)) {
        for square in position.occupied() {
            if let Some(piece) = position.piece_at(square) {
                self.of_piece(piece, square, &mut visit);
            }
        }
        for holder in Side::BOTH {
            for kind in PieceKind::DROPPABLE {
                self.of_held(holder, kind, 0, position.hand(holder).count(kind), &mut visit);
            }
        }
    }
}
