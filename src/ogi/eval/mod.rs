//! How good a position is, judged by a small network learnt from self-play.

pub mod features;
mod network;
mod sums;

pub use network::{CENTIFU_PER_UNIT, HIDDEN, Network, OUTPUT_SCALE, SUM_SCALE};
pub use sums::Evaluator;

use super::rules::{Kind, Position, Side};

/// The mover's lead in pieces, in hundredths of a fu.
pub fn material(position: &Position) -> i32 {
    let owned = |side: Side| -> i32 {
        let count = |kind| position.pieces(side, kind).len() + position.hand(side).count(kind);
        Kind::ALL.into_iter().map(|kind| kind.worth() * count(kind) as i32).sum()
    };
    owned(position.mover()) - owned(!position.mover())
}
