//! How good a position is, judged by a small network learnt from self-play.

mod accumulator;
pub mod features;
mod network;

pub use accumulator::Evaluator;
pub use network::{CENTIFU_PER_UNIT, HIDDEN, Network, OUTPUT_SCALE, SUM_SCALE};

use super::rules::{PieceKind, Position, Side};

/// The mover's lead in pieces, in hundredths of a fu.
pub fn material(position: &Position) -> i32 {
    let owned = |side: Side| -> i32 {
        let count = |kind| position.pieces(side, kind).len() + position.hand(side).count(kind);
        PieceKind::ALL.into_iter().map(|kind| kind.worth() * count(kind) as i32).sum()
    };
    owned(position.mover()) - owned(!position.mover())
}
