//! Problems from the mates that a player passed over.

use std::sync::atomic::AtomicBool;

use super::{MateSolver, Puzzle};
use crate::ogi::game::{Game, Ply};
use crate::ogi::rules::{Bitboard, Piece, Position, PositionSetup, Side, Square};

const LONGEST_MISSED: u8 = 5;
/// From one game, in which the same mate may have gone begging for many moves.
const MOST_FROM_A_GAME: usize = 3;

/// The same position with the mover's pieces as sente's.
pub fn with_sente_attacking(position: &Position) -> Option<Position> {
    let attacker = position.mover();
    let mut setup = PositionSetup {
        mover: Side::Sente,
        unmoved: Bitboard::EMPTY,
        ..PositionSetup::of(position)
    };
    setup.hands.rotate_left(attacker.index());
    for square in Square::all() {
        let recoloured = |piece: Piece| {
            Piece::new(if piece.side == attacker { Side::Sente } else { Side::Gote }, piece.kind)
        };
        setup.board[square.seen_by(attacker).index()] = position.piece_at(square).map(recoloured);
    }
    setup.into_position().ok()
}

/// Where `side` had a mate by checks, and played something else.
pub fn missed_mates(game: &Game, side: Side) -> Vec<Puzzle> {
    let stop = AtomicBool::new(false);
    let mut solver = MateSolver::new(1, &stop);
    let mut first_moves = Vec::new();
    let missed = |ply: &Ply| {
        let plies = solver.shortest(&ply.before, LONGEST_MISSED)?;
        let mating = solver.mating_checks(&ply.before, plies);
        if mating.contains(&ply.mv) || mating.iter().any(|mv| first_moves.contains(mv)) {
            return None;
        }
        first_moves.extend(mating);
        let position = with_sente_attacking(&ply.before)?;
        Some(Puzzle { plies: solver.shortest(&position, LONGEST_MISSED)?, position })
    };
    let own = game.past().iter().filter(|ply| ply.before.mover() == side);
    own.filter_map(missed).take(MOST_FROM_A_GAME).collect()
}
