//! What even a weak person knows: bring the pieces out, don't dither, and look out for mate.

use super::game::Game;
use super::rules::{Move, Origin, PieceKind, Position, Square};

const OPENING_PLIES: u32 = 16;
/// Going back to a square that was left within this many plies is dithering.
const MEMORY_PLIES: usize = 6;

pub fn allows_mate_in_one(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    next.legal_moves().into_iter().any(|reply| next.after(reply).is_checkmate())
}

/// Whether a person would play `mv` without needing a special reason.
pub fn is_natural(game: &Game, mv: Move) -> bool {
    let position = game.position();
    let Origin::Board(from) = mv.origin() else { return true };
    let is_threatened = position.is_attacked(from, !position.mover());
    if position.in_check() || position.captured_kind(mv).is_some() {
        return true;
    }
    !goes_back(game, mv)
        && (is_threatened || !is_in_the_opening(game) || develops(position, from, mv))
}

pub fn goes_back(game: &Game, mv: Move) -> bool {
    let Origin::Board(from) = mv.origin() else { return false };
    let mut recent = game.past().iter().rev().take(MEMORY_PLIES);
    recent.any(|ply| ply.mv == Move::board(mv.to(), from))
}

fn is_in_the_opening(game: &Game) -> bool {
    game.counters().plies < OPENING_PLIES && game.position().occupied().len() >= 24
}

fn develops(position: &Position, from: Square, mv: Move) -> bool {
    let rank = |square: Square| square.seen_by(position.mover()).rank();
    let is_off_the_edge = (1..7).contains(&mv.to().file());
    match position.moved_kind(mv) {
        PieceKind::Fu => rank(from) == 1 && is_off_the_edge,
        PieceKind::Knight | PieceKind::Bishop | PieceKind::Princess => {
            rank(from) == 0 && is_off_the_edge
        }
        PieceKind::King => position.castles(mv).is_some(),
        PieceKind::Rook | PieceKind::Tokin => false,
    }
}
