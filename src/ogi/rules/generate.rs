//! Legal moves, straight from pin and check masks: no move is made in order to test it.

use arrayvec::ArrayVec;

use super::{Bitboard, Move, Origin, PieceKind, Position, Side, Square, Wing, attacks};

/// Above the sum of five kinds of drop on every square and every piece at its most mobile.
pub const MAX_MOVES: usize = 600;

pub type MoveList = ArrayVec<Move, MAX_MOVES>;

/// Takes moves a set at a time, so that counting them needs no loop.
pub trait MoveSink {
    fn piece(&mut self, origin: Origin, targets: Bitboard);

    /// Fu of `side` that arrive on `targets` after `steps` steps.
    #[inline(always)]
    fn fu(&mut self, side: Side, steps: u8, targets: Bitboard) {
        for to in targets {
            let from = to.seen_by(side).index() - 8 * usize::from(steps);
            self.piece(Origin::Board(Square::from_index(from).seen_by(side)), to.bit());
        }
    }
}

struct MoveCounter(u32);

impl MoveSink for MoveCounter {
    #[inline(always)]
    fn piece(&mut self, _: Origin, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn fu(&mut self, _: Side, _: u8, targets: Bitboard) {
        self.0 += targets.len();
    }
}

struct MoveVisitor<F>(F);

impl<F: FnMut(Move)> MoveSink for MoveVisitor<F> {
    #[inline(always)]
    fn piece(&mut self, origin: Origin, targets: Bitboard) {
        for to in targets {
            self.0(Move::new(origin, to));
        }
    }
}

/// What the mover's king demands of the other pieces.
struct KingSafety {
    checkers: Bitboard,
    pinned: Bitboard,
}

impl Position {
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.each_move_to(Bitboard::ALL, |mv| moves.push(mv));
        moves
    }

    #[inline(always)]
    pub fn count_moves(&self) -> u32 {
        let mut count = MoveCounter(0);
        self.generate(Bitboard::ALL, &mut count);
        count.0
    }

    /// Visits the legal moves that end on one of `targets`.
    #[inline(always)]
    pub fn each_move_to(&self, targets: Bitboard, visit: impl FnMut(Move)) {
        self.generate(targets, &mut MoveVisitor(visit));
    }

    pub fn is_legal(&self, mv: Move) -> bool {
        let mut found = false;
        self.each_move_to(mv.to().bit(), |legal| found |= legal == mv);
        found
    }

    /// Kept out of line, since the generator calls it to test a fu drop.
    #[inline(never)]
    pub fn is_checkmate(&self) -> bool {
        self.count_moves() == 0 && self.in_check()
    }

    /// Whether `side` could castle on `wing` if it were its turn.
    pub fn may_castle(&self, side: Side, wing: Wing) -> bool {
        self.castling_is_clear(side, wing, self.attacked_by(!side, self.occupied()))
    }

    #[inline(always)]
    fn castling_is_clear(&self, side: Side, wing: Wing, danger: Bitboard) -> bool {
        let king = Wing::king_from(side);
        let rook = wing.rook_from(side);
        let walked = king.bit() | wing.rook_to(side).bit() | wing.king_to(side).bit();
        self.unmoved().has(rook)
            && (attacks::between(king, rook) & self.occupied()).is_empty()
            && (walked & danger).is_empty()
    }

    /// Gives `sink` the legal moves that end on one of `targets`.
    #[inline(always)]
    pub fn generate(&self, targets: Bitboard, sink: &mut impl MoveSink) {
        let king = self.king(self.mover());
        let mut targets = targets & !self.of_side(self.mover());
        self.king_moves(king, targets, sink);

        let KingSafety { checkers, pinned } = self.king_safety(king);
        if let Some(checker) = checkers.first() {
            if checkers.several() {
                return;
            }
            // A princess that checks as a knight shares no line with the king: nothing is between.
            targets &= checkers | attacks::between(king, checker);
        }
        self.fu_moves(king, pinned, targets, sink);
        self.officer_moves(king, pinned, targets, sink);
        self.drops(targets & !self.occupied(), sink);
    }

    #[inline(always)]
    fn king_safety(&self, king: Square) -> KingSafety {
        let them = self.of_side(!self.mover());
        let mut checkers = self.leaping_attackers(king, !self.mover());
        let mut pinned = Bitboard::EMPTY;
        let aimed = (attacks::rook(king, them) & self.of_kind(PieceKind::Rook))
            | (attacks::bishop(king, them) & self.diagonal_sliders());
        for slider in aimed & them {
            let shields = attacks::between(king, slider) & self.occupied();
            if shields.is_empty() {
                checkers |= slider.bit();
            } else if !shields.several() {
                pinned |= shields;
            }
        }
        KingSafety { checkers, pinned }
    }

    #[inline(always)]
    fn king_moves(&self, king: Square, targets: Bitboard, sink: &mut impl MoveSink) {
        let us = self.mover();
        let castles = Wing::Short.king_to(us).bit() | Wing::Long.king_to(us).bit();
        let mut reach = attacks::king(king) & targets;
        if (reach | (castles & targets)).is_empty() {
            return;
        }
        // The king is lifted so that it cannot hide behind itself from a slider.
        let danger = self.attacked_by(!us, self.occupied() ^ king.bit());
        for wing in Wing::BOTH {
            if self.castling_is_clear(us, wing, danger) {
                reach |= wing.king_to(us).bit() & targets;
            }
        }
        sink.piece(Origin::Board(king), reach & !danger);
    }

    #[inline(always)]
    fn fu_moves(
        &self,
        king: Square,
        pinned: Bitboard,
        targets: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        let us = self.mover();
        let empty = !self.occupied();
        let free = self.pieces(us, PieceKind::Fu) & (!pinned | Bitboard::file(king.file()));
        sink.fu(us, 1, free.forward(us) & targets);
        let halfway = (free & self.unmoved()).forward(us) & empty;
        sink.fu(us, 2, halfway.forward(us) & empty & targets);
    }

    #[inline(always)]
    fn officer_moves(
        &self,
        king: Square,
        pinned: Bitboard,
        targets: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        let us = self.mover();
        let occupied = self.occupied();
        let own = self.of_side(us);
        let allowed = |from: Square| {
            if pinned.has(from) { targets & attacks::ray_through(king, from) } else { targets }
        };
        for from in own & self.jumpers() & !pinned {
            sink.piece(Origin::Board(from), attacks::knight(from) & targets);
        }
        for from in own & self.diagonal_sliders() {
            sink.piece(Origin::Board(from), attacks::bishop(from, occupied) & allowed(from));
        }
        for from in self.pieces(us, PieceKind::Rook) {
            sink.piece(Origin::Board(from), attacks::rook(from, occupied) & allowed(from));
        }
        for from in self.pieces(us, PieceKind::Tokin) {
            sink.piece(Origin::Board(from), attacks::tokin(us, from) & allowed(from));
        }
    }

    #[inline(always)]
    fn drops(&self, targets: Bitboard, sink: &mut impl MoveSink) {
        let us = self.mover();
        let hand = self.hand(us);
        if hand.is_empty() || targets.is_empty() {
            return;
        }
        for kind in [PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook, PieceKind::Princess] {
            if hand.has(kind) {
                sink.piece(Origin::Hand(kind), targets);
            }
        }
        if hand.has(PieceKind::Fu) {
            let mut targets = targets & self.fu_drop_squares();
            let checking = targets & self.pieces(!us, PieceKind::King).forward(!us);
            if checking.first().is_some_and(|to| self.fu_drop_mates(to)) {
                targets ^= checking;
            }
            sink.piece(Origin::Hand(PieceKind::Fu), targets);
        }
    }

    /// Where neither nifu nor the last rank forbids the mover's fu.
    #[inline(always)]
    pub(super) fn fu_drop_squares(&self) -> Bitboard {
        let us = self.mover();
        !(self.pieces(us, PieceKind::Fu).whole_files() | Bitboard::rank_of(us, 7))
    }

    /// The recursion ends here: a check from the next square cannot be answered by a drop.
    #[inline(always)]
    fn fu_drop_mates(&self, to: Square) -> bool {
        // The king simply takes an unguarded fu.
        self.attackers(to, self.mover(), self.occupied()).any()
            && self.after(Move::drop(PieceKind::Fu, to)).is_checkmate()
    }
}
