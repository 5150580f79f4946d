//! Keeps the hidden sums up to date cheaply.
//!
//! For each side and each square of its king, the evaluator remembers the last position it judged
//! and that position's sums. A search judges similar positions in a row, so only the few inputs
//! that differ need adding or taking away, and the search has nothing to push or undo.

use std::sync::Arc;

use multiversion::multiversion;

use super::features::Viewpoint;
use super::network::{HIDDEN, Network, Row};
use crate::ogi::rules::{Kind, Position, Side};

/// The inputs that differ between two positions.
#[derive(Default)]
struct Changes {
    on: Vec<usize>,
    off: Vec<usize>,
}

#[derive(Clone)]
struct Remembered {
    sums: Row,
    position: Option<Position>,
}

pub struct Evaluator {
    network: Arc<Network>,
    /// By side, then by the square of its king.
    remembered: Vec<Remembered>,
    /// Kept only so that its room is used again.
    changes: Changes,
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        let blank = Remembered { sums: network.bias, position: None };
        Self { network, remembered: vec![blank; 2 * 64], changes: Changes::default() }
    }

    /// The score for the mover, in hundredths of a fu.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        evaluate(self, position)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn evaluate(evaluator: &mut Evaluator, position: &Position) -> i32 {
    let Evaluator { network, remembered, changes } = evaluator;
    let slot = |side: Side| side.index() * 64 + position.king(side).index();
    for side in Side::BOTH {
        let last = &mut remembered[slot(side)];
        changes.list(last.position.as_ref(), position, Viewpoint::new(position, side));
        last.sums = changes.applied_to(last.sums, network);
        last.position = Some(*position);
    }
    let mover = position.mover();
    network.output(&remembered[slot(mover)].sums, &remembered[slot(!mover)].sums)
}

impl Changes {
    #[inline(always)]
    fn list(&mut self, old: Option<&Position>, new: &Position, view: Viewpoint) {
        let Self { on, off } = self;
        on.clear();
        off.clear();
        let Some(old) = old else { return view.of_position(new, |input| on.push(input)) };
        let changed = new.differences(old);
        for (position, inputs) in [(new, &mut *on), (old, &mut *off)] {
            for square in changed & position.occupied() {
                if let Some(piece) = position.piece_at(square) {
                    view.of_piece(piece, square, |input| inputs.push(input));
                }
            }
        }
        for holder in Side::BOTH {
            if old.hand(holder) != new.hand(holder) {
                for kind in Kind::DROPPABLE {
                    let had = old.hand(holder).count(kind);
                    let has = new.hand(holder).count(kind);
                    view.of_held(holder, kind, had, has, |input| on.push(input));
                    view.of_held(holder, kind, has, had, |input| off.push(input));
                }
            }
        }
    }

    #[inline(always)]
    fn applied_to(&self, mut sums: Row, network: &Network) -> Row {
        for &input in &self.on {
            combine(&mut sums, &network.inputs[input], i16::wrapping_add);
        }
        for &input in &self.off {
            combine(&mut sums, &network.inputs[input], i16::wrapping_sub);
        }
        sums
    }
}

#[inline(always)]
fn combine(sums: &mut Row, weights: &Row, operation: impl Fn(i16, i16) -> i16) {
    for unit in 0..HIDDEN {
        sums.0[unit] = operation(sums.0[unit], weights.0[unit]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::tests::random_positions;

    #[test]
    fn remembered_sums_give_the_same_score_as_fresh_ones() {
        let mut seasoned = Evaluator::new(Network::built_in());
        for position in random_positions(7, 4) {
            let fresh = Evaluator::new(Network::built_in()).evaluate(&position);
            assert_eq!(seasoned.evaluate(&position), fresh, "{}", position.feen());
        }
    }
}
