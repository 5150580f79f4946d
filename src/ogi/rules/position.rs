//! A playable position: small, free of the heap, and copied rather than undone.

use super::{Bitboard, Hand, Move, Origin, Piece, PieceKind, Side, Square, Wing, attacks};
use crate::random::scramble;

static PIECE_KEYS: [[u64; 64]; Piece::COUNT] = {
    let mut keys = [[0; 64]; Piece::COUNT];
    let mut index = 0;
    while index < 64 * Piece::COUNT {
        keys[index / 64][index % 64] = scramble(index as u64);
        index += 1;
    }
    keys
};

/// The pieces on the board. Only `put` and `take` change it, so its views always agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Board {
    by_kind: [Bitboard; 7],
    by_side: [Bitboard; 2],
    kinds: [Option<PieceKind>; 64],
    key: u64,
}

impl Board {
    #[inline(always)]
    fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.kinds[square.index()] = Some(piece.kind);
    }

    #[inline(always)]
    fn take(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.kinds[square.index()] = None;
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_kind[piece.kind.index()] ^= square.bit();
        self.by_side[piece.side.index()] ^= square.bit();
        self.key ^= PIECE_KEYS[piece.index()][square.index()];
    }
}

/// Two positions are equal exactly when their canonical FEENs are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    hands: [Hand; 2],
    /// Fu that keep their double step and rooks that keep the right to castle.
    unmoved: Bitboard,
    mover: Side,
}

impl Position {
    pub(super) fn assemble(
        pieces: &[Option<Piece>; 64],
        hands: [Hand; 2],
        unmoved: Bitboard,
        mover: Side,
    ) -> Self {
        let (by_kind, by_side) = Default::default();
        let mut board = Board { by_kind, by_side, kinds: [None; 64], key: 0 };
        for (square, piece) in Square::all().zip(pieces) {
            if let Some(piece) = *piece {
                board.put(piece, square);
            }
        }
        Self { board, hands, unmoved, mover }
    }

    pub const fn mover(&self) -> Side {
        self.mover
    }

    pub const fn hand(&self, side: Side) -> Hand {
        self.hands[side.index()]
    }

    pub const fn unmoved(&self) -> Bitboard {
        self.unmoved
    }

    pub const fn of_side(&self, side: Side) -> Bitboard {
        self.board.by_side[side.index()]
    }

    pub const fn of_kind(&self, kind: PieceKind) -> Bitboard {
        self.board.by_kind[kind.index()]
    }

    pub fn pieces(&self, side: Side, kind: PieceKind) -> Bitboard {
        self.of_side(side) & self.of_kind(kind)
    }

    pub fn occupied(&self) -> Bitboard {
        self.of_side(Side::Sente) | self.of_side(Side::Gote)
    }

    pub fn diagonal_sliders(&self) -> Bitboard {
        self.of_kind(PieceKind::Bishop) | self.of_kind(PieceKind::Princess)
    }

    pub fn jumpers(&self) -> Bitboard {
        self.of_kind(PieceKind::Knight) | self.of_kind(PieceKind::Princess)
    }

    pub const fn kind_at(&self, square: Square) -> Option<PieceKind> {
        self.board.kinds[square.index()]
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.of_side(Side::Gote).has(square) { Side::Gote } else { Side::Sente };
        Some(Piece::new(side, self.kind_at(square)?))
    }

    pub fn king(&self, side: Side) -> Square {
        Square::from_index(self.pieces(side, PieceKind::King).0.trailing_zeros() as usize)
    }

    /// A hash of everything that [`PartialEq`] compares.
    pub const fn key(&self) -> u64 {
        let held =
            self.hands[0].packed() | self.hands[1].packed() << 30 | (self.mover as u64) << 63;
        self.board.key ^ scramble(held ^ scramble(self.unmoved.0))
    }

    /// The squares on which the two boards differ.
    #[inline(always)]
    pub fn differences(&self, other: &Self) -> Bitboard {
        let sides = self.of_side(Side::Gote) ^ other.of_side(Side::Gote);
        PieceKind::ALL
            .into_iter()
            .fold(sides, |all, kind| all | (self.of_kind(kind) ^ other.of_kind(kind)))
    }

    /// The pieces of `side` that attack `target` when only `occupied` blocks sliders.
    #[inline(always)]
    pub fn attackers(&self, target: Square, side: Side, occupied: Bitboard) -> Bitboard {
        let any_side = (attacks::rook(target, occupied) & self.of_kind(PieceKind::Rook))
            | (attacks::bishop(target, occupied) & self.diagonal_sliders())
            | (attacks::king(target) & self.of_kind(PieceKind::King))
            | self.leaping_attackers(target, side);
        any_side & self.of_side(side)
    }

    /// The fu, tokin, knights and princesses of `side` that reach `target` without sliding.
    #[inline(always)]
    pub(super) fn leaping_attackers(&self, target: Square, side: Side) -> Bitboard {
        let any_side = (attacks::knight(target) & self.jumpers())
            | (attacks::tokin(!side, target) & self.of_kind(PieceKind::Tokin))
            | (target.bit().forward(!side) & self.of_kind(PieceKind::Fu));
        any_side & self.of_side(side)
    }

    /// Every square that `side` attacks when only `occupied` blocks sliders.
    #[inline(always)]
    pub fn attacked_by(&self, side: Side, occupied: Bitboard) -> Bitboard {
        let own = self.of_side(side);
        let mut attacked =
            self.pieces(side, PieceKind::Fu).forward(side) | attacks::king(self.king(side));
        for from in own & self.jumpers() {
            attacked |= attacks::knight(from);
        }
        for from in own & self.diagonal_sliders() {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in self.pieces(side, PieceKind::Rook) {
            attacked |= attacks::rook(from, occupied);
        }
        for from in self.pieces(side, PieceKind::Tokin) {
            attacked |= attacks::tokin(side, from);
        }
        attacked
    }

    #[inline]
    pub fn is_attacked(&self, target: Square, side: Side) -> bool {
        self.attackers(target, side, self.occupied()).any()
    }

    pub fn in_check(&self) -> bool {
        self.is_attacked(self.king(self.mover), !self.mover)
    }

    /// The kind that `mv` moves or drops. A move from an empty square counts as a fu's.
    #[inline(always)]
    pub fn moved_kind(&self, mv: Move) -> PieceKind {
        match mv.origin() {
            Origin::Board(from) => self.kind_at(from).unwrap_or(PieceKind::Fu),
            Origin::Hand(kind) => kind,
        }
    }

    pub fn captured_kind(&self, mv: Move) -> Option<PieceKind> {
        self.kind_at(mv.to())
    }

    pub fn promotes(&self, mv: Move) -> bool {
        self.moved_kind(mv) == PieceKind::Fu && Bitboard::rank_of(self.mover, 7).has(mv.to())
    }

    pub fn castles(&self, mv: Move) -> Option<Wing> {
        if self.moved_kind(mv) == PieceKind::King { Wing::of(mv, self.mover) } else { None }
    }

    /// Whether `mv` restarts the count towards the move limit.
    pub fn makes_progress(&self, mv: Move) -> bool {
        !mv.is_drop() && (self.moved_kind(mv) == PieceKind::Fu || self.captured_kind(mv).is_some())
    }

    /// The position after `mv`, which must come from the move generator.
    #[inline(always)]
    pub fn after(&self, mv: Move) -> Self {
        let us = self.mover;
        let to = mv.to();
        let kind = self.moved_kind(mv);
        let mut next = self.after_pass();
        match mv.origin() {
            Origin::Hand(_) => next.hands[us.index()].remove(kind),
            Origin::Board(from) => {
                next.board.take(Piece::new(us, kind), from);
                next.unmoved &= !(from.bit() | to.bit());
            }
        }
        if let Some(captured) = self.captured_kind(mv) {
            next.board.take(Piece::new(!us, captured), to);
            next.hands[us.index()].add(captured.demoted());
        }
        next.board.put(Piece::new(us, if self.promotes(mv) { PieceKind::Tokin } else { kind }), to);
        if kind == PieceKind::King {
            next.unmoved &= !Bitboard::rank_of(us, 0);
            if let Some(wing) = Wing::of(mv, us) {
                next.board.take(Piece::new(us, PieceKind::Rook), wing.rook_from(us));
                next.board.put(Piece::new(us, PieceKind::Rook), wing.rook_to(us));
            }
        }
        next
    }

    /// The same board with the other side to move. Passing is a search device, not a legal move.
    #[inline(always)]
    pub fn after_pass(&self) -> Self {
        Self { mover: !self.mover, ..*self }
    }
}
