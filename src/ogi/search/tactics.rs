//! Quick answers that need no search: exchanges, checks, and drops that mate.

use crate::ogi::rules::{Bitboard, Move, Origin, Piece, PieceKind, Position, attacks};

const CHEAPEST_FIRST: [PieceKind; 7] = [
    PieceKind::Fu,
    PieceKind::Tokin,
    PieceKind::Knight,
    PieceKind::Bishop,
    PieceKind::Rook,
    PieceKind::Princess,
    PieceKind::King,
];

/// Whether `mv` gains at least `threshold` once both sides have traded on its square.
pub fn exchange_gains(position: &Position, mv: Move, threshold: i32) -> bool {
    let to = mv.to();
    // What the side that has just captured would be up by, should the other stop now.
    let mut margin = position.captured_kind(mv).map_or(0, PieceKind::worth) - threshold;
    let mut exposed = position.moved_kind(mv);
    let mut last = position.mover();
    let mut occupied = position.occupied() & !to.bit();
    if let Origin::Board(from) = mv.origin() {
        occupied ^= from.bit();
    }
    loop {
        if margin < 0 {
            return last != position.mover();
        }
        if margin >= exposed.worth() && exposed != PieceKind::King {
            break;
        }
        let attackers = position.attackers(to, !last, occupied) & occupied;
        let cheapest = |kind| Some((kind, (attackers & position.of_kind(kind)).first()?));
        let Some((kind, from)) = CHEAPEST_FIRST.into_iter().find_map(cheapest) else { break };
        if exposed == PieceKind::King {
            return last != position.mover();
        }
        occupied ^= from.bit();
        // The extra 1 gives an even trade to the side that began it.
        margin = exposed.worth() - margin - 1;
        exposed = kind;
        last = !last;
    }
    last == position.mover()
}

/// For each kind, the squares from which the mover's piece would check.
pub struct CheckSquares([Bitboard; 7]);

impl CheckSquares {
    pub fn new(position: &Position) -> Self {
        let us = position.mover();
        let occupied = position.occupied();
        let king = position.king(!us);
        let from = |kind| attacks::towards(Piece::new(us, kind), king, occupied);
        let knight = from(PieceKind::Knight);
        let bishop = from(PieceKind::Bishop);
        let fu = from(PieceKind::Fu);
        let rook = from(PieceKind::Rook);
        let tokin = from(PieceKind::Tokin);
        Self([fu, knight, bishop, rook, knight | bishop, tokin, Bitboard::EMPTY])
    }

    pub fn of(&self, kind: PieceKind) -> Bitboard {
        self.0[kind.index()]
    }
}

/// A drop that mates at once, for a mover who is not in check. Most games end with one.
pub fn mating_drop(position: &Position) -> Option<Move> {
    const OFFICERS: [PieceKind; 4] =
        [PieceKind::Princess, PieceKind::Rook, PieceKind::Knight, PieceKind::Bishop];
    let us = position.mover();
    let hand = position.hand(us);
    if !OFFICERS.into_iter().any(|kind| hand.has(kind)) {
        return None;
    }
    let king = position.king(!us);
    let occupied = position.occupied() ^ king.bit();
    let covered = position.attacked_by(us, occupied);
    let around = attacks::king(king);
    let escapes = around & !position.of_side(!us) & !covered;
    // A distant slider's check can be blocked by any drop, and the king takes an unguarded neighbour.
    let reach =
        if position.hand(!us).is_empty() { Bitboard::ALL } else { around | attacks::knight(king) };
    let landing = reach & !position.occupied() & !escapes;
    let checks = CheckSquares::new(position);
    for kind in OFFICERS.into_iter().filter(|&kind| hand.has(kind)) {
        for to in checks.of(kind) & landing {
            let shuts_in = (escapes & !attacks::of(Piece::new(us, kind), to, occupied)).is_empty();
            if shuts_in && position.after(Move::drop(kind, to)).is_checkmate() {
                return Some(Move::drop(kind, to));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gain(feen: &str, mv: &str) -> i32 {
        let position: Position = feen.parse().unwrap();
        let mv = position.read_move(mv).unwrap();
        (-1000..1000).rev().find(|&threshold| exchange_gains(&position, mv, threshold)).unwrap()
    }

    #[test]
    fn exchanges_are_played_out_cheapest_piece_first() {
        assert_eq!(gain("k7/8/8/3f4/8/8/8/3R3K / J/j", "d1d5"), 100);
        assert_eq!(gain("k7/8/3f4/3n4/8/8/8/3R3K / J/j", "d1d5"), 300 - 420);
        assert_eq!(gain("k7/8/3f4/3n4/8/8/3R4/3R3K / J/j", "d2d5"), 300 - 420 + 100);
        assert_eq!(gain("k7/8/3f4/8/8/8/8/7K N/ J/j", "N*d5"), -300);
    }

    #[test]
    fn a_king_cannot_retake_a_guarded_piece() {
        assert_eq!(gain("k7/1f6/8/8/8/8/1R6/7K / J/j", "b2b7"), 100 - 420);
        assert_eq!(gain("k7/1f6/8/8/8/8/1R6/1R5K / J/j", "b2b7"), 100);
    }
}
