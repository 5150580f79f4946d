//! Keeps the hidden sums up to date cheaply.
//!
//! For each side and each square of its king, the evaluator remembers the last position it judged
//! and that position's sums. A search judges similar positions in a row, so only the few inputs
//! that differ need adding or taking away, and the search has nothing to push or undo.

use std::sync::Arc;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::features::{MOST_ACTIVE, Perspective};
use super::network::{HiddenLayer, Network};
use crate::ogi::rules::{PieceKind, Position, Side};

type Inputs = ArrayVec<u16, MOST_ACTIVE>;

#[derive(Clone)]
struct Accumulator {
    sums: HiddenLayer,
    position: Option<Position>,
}

pub struct Evaluator {
    network: Arc<Network>,
    /// By side, then by the square of its king.
    remembered: Vec<Accumulator>,
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        let blank = Accumulator { sums: network.bias, position: None };
        Self { network, remembered: vec![blank; 2 * 64] }
    }

    /// The score for the mover, in hundredths of a fu.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        evaluate(&self.network, &mut self.remembered, position)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn evaluate(network: &Network, remembered: &mut [Accumulator], position: &Position) -> i32 {
    let slot = |side: Side| side.index() * 64 + position.king(side).index();
    for side in Side::BOTH {
        remembered[slot(side)].move_to(position, Perspective::new(position, side), network);
    }
    let mover = position.mover();
    network.output(&remembered[slot(mover)].sums, &remembered[slot(!mover)].sums)
}

impl Accumulator {
    #[inline(always)]
    fn move_to(&mut self, position: &Position, view: Perspective, network: &Network) {
        let mut on = Inputs::new();
        let mut off = Inputs::new();
        match &self.position {
            Some(old) => list_changes(old, position, view, &mut on, &mut off),
            None => view.of_position(position, |input| on.push(input as u16)),
        }
        let mut sums = self.sums;
        for &input in &on {
            combine(&mut sums, &network.inputs[usize::from(input)], i16::wrapping_add);
        }
        for &input in &off {
            combine(&mut sums, &network.inputs[usize::from(input)], i16::wrapping_sub);
        }
        self.sums = sums;
        self.position = Some(*position);
    }
}

#[inline(always)]
fn combine(sums: &mut HiddenLayer, weights: &HiddenLayer, operation: impl Fn(i16, i16) -> i16) {
    for (sum, &weight) in sums.0.iter_mut().zip(&weights.0) {
        *sum = operation(*sum, weight);
    }
}

#[inline(always)]
fn list_changes(
    old: &Position,
    new: &Position,
    view: Perspective,
    on: &mut Inputs,
    off: &mut Inputs,
) {
    let changed = new.differences(old);
    for (position, inputs) in [(new, &mut *on), (old, &mut *off)] {
        for square in changed & position.occupied() {
            if let Some(piece) = position.piece_at(square) {
                view.of_piece(piece, square, |input| inputs.push(input as u16));
            }
        }
    }
    for holder in Side::BOTH {
        if old.hand(holder) != new.hand(holder) {
            for kind in PieceKind::DROPPABLE {
                let had = old.hand(holder).count(kind);
                let has = new.hand(holder).count(kind);
                view.of_held(holder, kind, had, has, |input| on.push(input as u16));
                view.of_held(holder, kind, has, had, |input| off.push(input as u16));
            }
        }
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
