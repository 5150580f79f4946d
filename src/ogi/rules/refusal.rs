//! Names the rule that a move breaks. This is the slow, plain reading of the rules, and the tests
//! hold the move generator to it.

use super::{Bitboard, Move, Origin, Piece, PieceKind, Position, Square, Wing, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    EmptySquare(Square),
    OpponentsPiece(Square),
    OwnPieceOnTarget(Square),
    NotItsMove(PieceKind),
    PathBlocked,
    NoDoubleStep,
    NoCastlingRight,
    CastlingThroughCheck,
    NotInHand(PieceKind),
    DropOnPiece(Square),
    LastRank,
    Nifu,
    Uchifuzume,
    KingInCheck,
}

impl Position {
    /// The position after `mv`, or the rule that forbids it.
    pub fn try_move(&self, mv: Move) -> Result<Self, Illegal> {
        self.check_geometry(mv)?;
        // A legal position never lets a king be taken, so both are still there.
        let next = self.after(mv);
        if next.is_attacked(next.king(self.mover()), next.mover()) {
            return Err(Illegal::KingInCheck);
        }
        if mv.origin() == Origin::Hand(PieceKind::Fu) && next.is_checkmate() {
            return Err(Illegal::Uchifuzume);
        }
        Ok(next)
    }

    /// Whether the mover could move at all if king safety were ignored.
    pub fn has_any_motion(&self) -> bool {
        let board = self.of_side(self.mover()).into_iter().map(Origin::Board);
        let mut origins = board.chain(PieceKind::DROPPABLE.map(Origin::Hand));
        origins.any(|origin| {
            Square::all().any(|to| self.check_geometry(Move::new(origin, to)).is_ok())
        })
    }

    fn check_geometry(&self, mv: Move) -> Result<(), Illegal> {
        match mv.origin() {
            Origin::Board(from) => self.check_board_move(from, mv.to()),
            Origin::Hand(kind) => self.check_drop(kind, mv.to()),
        }
    }

    fn check_drop(&self, kind: PieceKind, to: Square) -> Result<(), Illegal> {
        let us = self.mover();
        if !self.hand(us).has(kind) {
            Err(Illegal::NotInHand(kind))
        } else if self.occupied().has(to) {
            Err(Illegal::DropOnPiece(to))
        } else if kind != PieceKind::Fu || self.fu_drop_squares().has(to) {
            Ok(())
        } else if Bitboard::rank_of(us, 7).has(to) {
            Err(Illegal::LastRank)
        } else {
            Err(Illegal::Nifu)
        }
    }

    fn check_board_move(&self, from: Square, to: Square) -> Result<(), Illegal> {
        let piece = self.piece_at(from).ok_or(Illegal::EmptySquare(from))?;
        if piece.side != self.mover() {
            return Err(Illegal::OpponentsPiece(from));
        }
        if let Some(wing) = self.castles(Move::board(from, to)) {
            return self.check_castling(wing);
        }
        if piece.kind == PieceKind::Fu && from.bit().forward(piece.side).forward(piece.side).has(to)
        {
            return self.check_double_step(from, to);
        }
        self.check_reach(piece, from, to)
    }

    fn check_reach(&self, piece: Piece, from: Square, to: Square) -> Result<(), Illegal> {
        if !attacks::of(piece, from, Bitboard::EMPTY).has(to) {
            Err(Illegal::NotItsMove(piece.kind))
        } else if !attacks::of(piece, from, self.occupied()).has(to) {
            Err(Illegal::PathBlocked)
        } else if self.of_side(piece.side).has(to) {
            Err(Illegal::OwnPieceOnTarget(to))
        } else {
            Ok(())
        }
    }

    fn check_double_step(&self, from: Square, to: Square) -> Result<(), Illegal> {
        if !self.unmoved().has(from) {
            Err(Illegal::NoDoubleStep)
        } else if ((attacks::between(from, to) | to.bit()) & self.occupied()).any() {
            Err(Illegal::PathBlocked)
        } else {
            Ok(())
        }
    }

    fn check_castling(&self, wing: Wing) -> Result<(), Illegal> {
        let us = self.mover();
        let rook = wing.rook_from(us);
        if !self.unmoved().has(rook) {
            Err(Illegal::NoCastlingRight)
        } else if (attacks::between(Wing::king_from(us), rook) & self.occupied()).any() {
            Err(Illegal::PathBlocked)
        } else if !self.may_castle(us, wing) {
            Err(Illegal::CastlingThroughCheck)
        } else {
            Ok(())
        }
    }
}
