//! Discounted CFR at the decisions of one street, for all the hands of a range at once.
//!
//! Going down the tree, a node's row has how often each of the rival's hands gets there. Coming
//! back up, it has what each of one's own hands wins from there.

use multiversion::multiversion;

use super::simd::{HandChunk, HandMatrix};
use super::tree::{DecisionNode, SolverSeat, StreetTree};

/// A move that was really made is made by every hand at least this often. Otherwise a solution
/// that has no use for it would not learn what comes after.
const TREMBLE: f32 = 0.02;

/// What a walk of the tree is for.
#[derive(Clone, Copy)]
pub enum WalkMode {
    Learn(Discounts),
    /// The most that can be won from the rival's average strategy.
    BestResponse,
    /// What one average strategy wins from the other.
    Value,
}

/// How much is kept from one iteration to the next.
#[derive(Clone, Copy)]
pub struct Discounts {
    gains: f32,
    losses: f32,
    average: f32,
}

impl Discounts {
    /// Only sums that are exact on every platform are used, so that a seed reproduces a game.
    pub fn after(iterations: u32) -> Self {
        let done = iterations as f32;
        let weight = done * done.sqrt();
        let ratio = done / (done + 1.0);
        Self { gains: weight / (weight + 2.0), losses: 0.3, average: ratio * ratio * ratio * ratio }
    }
}

/// What one player has learnt on one board: by decision, then by chunk of hands, then by move.
pub struct RegretTable {
    regrets: Vec<HandChunk>,
    /// The average strategy, weighted by how often each hand came to the decision.
    played: Vec<HandChunk>,
    /// The chunks in its range.
    width: usize,
}

impl RegretTable {
    pub fn new(moves: usize, width: usize) -> Self {
        let zeros = vec![HandChunk::ZERO; moves * width];
        Self { regrets: zeros.clone(), played: zeros, width }
    }

    #[inline(always)]
    fn at(
        &mut self,
        decision: &DecisionNode,
    ) -> impl Iterator<Item = (&mut [HandChunk], &mut [HandChunk])> {
        let moves = decision.children.len();
        let span =
            decision.earlier_moves * self.width..(decision.earlier_moves + moves) * self.width;
        let regrets = self.regrets[span.clone()].chunks_exact_mut(moves);
        regrets.zip(self.played[span].chunks_exact_mut(moves))
    }

    /// For each move, how often each hand makes it.
    pub fn average_strategy(&mut self, decision: &DecisionNode) -> HandMatrix {
        let mut strategy = HandMatrix::new(decision.children.len(), self.width);
        for (chunk, (_, played)) in self.at(decision).enumerate() {
            let matching = RegretMatching::of(played);
            for (row, &weight) in played.iter().enumerate() {
                strategy.row_mut(row)[chunk] = matching.share_of(weight);
            }
        }
        strategy
    }
}

/// Makes each move as likely as its weight is positive, and all alike if none is.
struct RegretMatching {
    added: HandChunk,
    scale: HandChunk,
}

impl RegretMatching {
    /// Less than this is as good as nothing, and its reciprocal could overflow.
    const LEAST: f32 = 1e-30;

    #[inline(always)]
    fn of(weights: &[HandChunk]) -> Self {
        let total =
            weights.iter().fold(HandChunk::ZERO, |total, it| total + it.max(HandChunk::ZERO));
        let added = total.map(|total| if total > Self::LEAST { 0.0 } else { 1.0 });
        Self {
            added,
            scale: HandChunk::all(1.0) / (total + added * HandChunk::all(weights.len() as f32)),
        }
    }

    #[inline(always)]
    fn share_of(&self, weight: HandChunk) -> HandChunk {
        (weight.max(HandChunk::ZERO) + self.added) * self.scale
    }
}

/// Takes the rival's hands from the street's first nodes to all the others.
#[multiversion(targets("x86_64+avx2"))]
pub fn go_down(
    forest: &StreetTree,
    role: SolverSeat,
    aim: WalkMode,
    rival: &mut RegretTable,
    sheet: &mut HandMatrix,
) {
    let stride = sheet.width;
    for decision in &forest.decisions {
        let (parent, children) = sheet.row_and_rest(decision.node, decision.children.start);
        if decision.role == role {
            for child in children.chunks_exact_mut(stride).take(decision.children.len()) {
                child.copy_from_slice(parent);
            }
            continue;
        }
        for (chunk, (regrets, played)) in rival.at(decision).enumerate() {
            let WalkMode::Learn(discounts) = aim else {
                let matching = RegretMatching::of(played);
                for (nth, &weight) in played.iter().enumerate() {
                    children[nth * stride + chunk] = parent[chunk] * matching.share_of(weight);
                }
                continue;
            };
            let matching = RegretMatching::of(regrets);
            for (nth, (&regret, played)) in regrets.iter().zip(played).enumerate() {
                let mut share = matching.share_of(regret);
                if decision.made == Some(nth) {
                    share = share.max(HandChunk::all(TREMBLE));
                }
                let reach = parent[chunk] * share;
                *played = *played * HandChunk::all(discounts.average) + reach;
                children[nth * stride + chunk] = reach;
            }
        }
    }
}

/// Brings what one's own hands win from the street's last nodes to its first.
#[multiversion(targets("x86_64+avx2"))]
pub fn come_up(
    forest: &StreetTree,
    role: SolverSeat,
    aim: WalkMode,
    own: &mut RegretTable,
    sheet: &mut HandMatrix,
) {
    let stride = sheet.width;
    for decision in forest.decisions.iter().rev() {
        let (parent, children) = sheet.row_and_rest(decision.node, decision.children.start);
        let moves = decision.children.len();
        if decision.role != role {
            for (chunk, total) in parent[..own.width].iter_mut().enumerate() {
                *total = (0..moves)
                    .fold(HandChunk::ZERO, |sum, nth| sum + children[nth * stride + chunk]);
            }
            continue;
        }
        for (chunk, (regrets, played)) in own.at(decision).enumerate() {
            let value_of = |nth: usize| children[nth * stride + chunk];
            parent[chunk] = match aim {
                WalkMode::BestResponse => {
                    (1..moves).fold(value_of(0), |best, it| best.max(value_of(it)))
                }
                WalkMode::Value => mean(played, value_of),
                WalkMode::Learn(discounts) => learn(regrets, discounts, value_of),
            };
        }
    }
}

#[inline(always)]
fn mean(weights: &[HandChunk], value_of: impl Fn(usize) -> HandChunk) -> HandChunk {
    let matching = RegretMatching::of(weights);
    let mut mean = HandChunk::ZERO;
    for (nth, &weight) in weights.iter().enumerate() {
        mean += matching.share_of(weight) * value_of(nth);
    }
    mean
}

/// Returns the value of the strategy that the regrets had.
#[inline(always)]
fn learn(
    regrets: &mut [HandChunk],
    discounts: Discounts,
    value_of: impl Fn(usize) -> HandChunk,
) -> HandChunk {
    let mean = mean(regrets, &value_of);
    let kept = |regret: f32| regret * if regret > 0.0 { discounts.gains } else { discounts.losses };
    for (nth, regret) in regrets.iter_mut().enumerate() {
        *regret = regret.map(kept) + value_of(nth) - mean;
    }
    mean
}
