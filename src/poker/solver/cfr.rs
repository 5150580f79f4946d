//! Discounted CFR on one forest of one board, for sixteen hands at a time.
//!
//! The rival's hands go down the tree, to find how often each plays each sequence. What one's own
//! hands win from them then comes back up.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// Compiles `$work` apart for the commonest numbers of actions, so that its loops are unrolled.
macro_rules! by_count {
    ($actions:ident, $work:expr) => {
        match $actions.len() {
            2 => $work,
            3 => $work,
            _ => $work,
        }
    };
}

use super::chunk::{Chunk, HandMatrix, LANES, transposed};
use super::storage::{AnyTable, Dither, RegretTable, Stored};
use super::tree::Sequences;

/// An action that was really taken is taken by every hand at least this often. Otherwise a solution
/// that has no use for it would not learn what comes after.
const TREMBLE: f32 = 0.02;

/// How far the value that a decision passes up is moved from its old strategy's towards its new one's.
/// Earlier decisions then learn from what is about to be played, which saves a fifth of the iterations.
const LOOK_AHEAD: f32 = 0.6;

/// What a walk of the tree is for.
#[derive(Clone, Copy)]
pub enum WalkMode {
    Learn(Discounts),
    /// The most that can be won from the rival's average strategy.
    BestResponse,
    /// What one average strategy wins from the other.
    Value,
}

#[derive(Clone, Copy)]
pub struct Discounts {
    /// How much of a positive and of a negative regret is kept.
    positive: f32,
    negative: f32,
    /// This iteration's share in the average strategy.
    newest: f32,
    dither: Dither,
}

impl Discounts {
    /// Only sums that are exact on every platform are used, so that a seed reproduces a game.
    pub fn after(iterations: u32) -> Self {
        let done = iterations as f32;
        let weight = done * (done * done.sqrt()).sqrt();
        Self {
            positive: weight / (weight + 4.0),
            negative: 0.55,
            newest: 5.0 / (done + 5.0),
            dither: Dither::of_iteration(iterations),
        }
    }
}

/// The hands whose strategy at one decision is fixed.
#[derive(Clone)]
pub struct LockedShares {
    pub forest: usize,
    /// Its place among the player's decisions in that forest.
    pub decision: usize,
    /// 1 for a hand that is not locked, and 0 for one that is.
    pub is_free: Vec<Chunk>,
    /// By action. A hand that is not locked has 0.
    pub shares: HandMatrix,
}

/// One player's side of one forest on one board.
pub struct ForestSide<'a> {
    pub sequences: &'a Sequences,
    /// The rows that its starts have in the street's matrices.
    pub starts: Range<usize>,
    pub locks: &'a [LockedShares],
    pub mode: WalkMode,
    /// The chunks in the player's range.
    pub width: usize,
}

/// Room to work on one street.
#[derive(Default)]
pub struct ScratchBuffers {
    /// One chunk's figure for each sequence.
    by_sequence: Vec<Chunk>,
    /// Its stored figure for each action, unpacked.
    by_action: Vec<Chunk>,
    /// For each batch of endings, a figure for each hand: the rival's reach, and later one's value.
    pub by_ending: Vec<Vec<Chunk>>,
    pub spare: Vec<Chunk>,
    /// For each deal, the rival's reach and one's own values.
    pub deal_reach: HandMatrix,
    pub deal_values: HandMatrix,
}

impl ForestSide<'_> {
    #[inline(always)]
    pub fn span(&self, chunk: usize) -> Range<usize> {
        self.sequences.span(chunk, self.width)
    }

    #[inline(always)]
    fn lock_at(&self, decision: usize) -> Option<&LockedShares> {
        self.locks.iter().find(|lock| lock.decision == decision)
    }

    /// Takes the player's hands from their `reach` at the starts to the endings and the deals.
    pub fn go_down(&self, table: &mut AnyTable, reach: &HandMatrix, scratch: &mut ScratchBuffers) {
        let Sequences { action_count, endings, deals, .. } = self.sequences;
        scratch.by_sequence.resize(action_count + self.starts.len(), Chunk::ZERO);
        scratch.deal_reach.reset(deals.len(), self.width);
        scratch.by_ending.resize_with(scratch.by_ending.len().max(endings.len()), Vec::new);
        for weights in &mut scratch.by_ending[..endings.len()] {
            weights.resize(weights.len().max(self.width * LANES), Chunk::ZERO);
        }
        match table {
            AnyTable::Half(table) => {
                dispatch!(Level::new(), simd => go_down(simd, self, table, reach, scratch))
            }
            AnyTable::Full(table) => {
                dispatch!(Level::new(), simd => go_down(simd, self, table, reach, scratch))
            }
        }
    }

    /// Brings what the player's hands win at the endings and the deals to the starts, and adds it
    /// so many `times` to `totals`.
    pub fn come_up(
        &self,
        table: &mut AnyTable,
        scratch: &mut ScratchBuffers,
        totals: &mut HandMatrix,
        times: f32,
    ) {
        scratch.by_sequence.resize(self.sequences.action_count + self.starts.len(), Chunk::ZERO);
        scratch.by_action.resize(self.sequences.action_count, Chunk::ZERO);
        match table {
            AnyTable::Half(table) => {
                dispatch!(Level::new(), simd => come_up(simd, self, table, scratch, totals, times))
            }
            AnyTable::Full(table) => {
                dispatch!(Level::new(), simd => come_up(simd, self, table, scratch, totals, times))
            }
        }
    }
}

#[inline(always)]
fn go_down<S: Simd, T: Stored>(
    simd: S,
    side: &ForestSide<'_>,
    table: &mut RegretTable<T>,
    starts: &HandMatrix,
    scratch: &mut ScratchBuffers,
) {
    let Sequences { action_count, decisions, endings, deals, .. } = side.sequences;
    let reach = &mut scratch.by_sequence[..];
    for chunk in 0..side.width {
        let (regrets, average) =
            (&table.regrets[side.span(chunk)], &table.average[side.span(chunk)]);
        prefetch(&table.average, side.span(chunk + 1));
        if let WalkMode::Learn(_) = side.mode {
            prefetch(&table.regrets, side.span(chunk + 1));
            for (weight, regret) in reach.iter_mut().zip(regrets) {
                weight.store(regret.positive_regret(simd));
            }
        } else {
            for (weight, average) in reach.iter_mut().zip(average) {
                weight.store(average.reach(simd));
            }
        }
        for (reach, start) in reach[*action_count..].iter_mut().zip(side.starts.clone()) {
            *reach = *starts.at(start, chunk);
        }
        for (index, decision) in decisions.iter().enumerate() {
            let parent = reach[decision.parent].load(simd);
            let children = &mut reach[decision.actions.clone()];
            by_count!(children, share_out(parent, children));
            if let (Some(taken), WalkMode::Learn(_)) = (decision.taken, side.mode) {
                let child = &mut children[taken];
                child.store(child.load(simd).max(parent * TREMBLE));
            }
            if let Some(lock) = side.lock_at(index) {
                for (nth, child) in children.iter_mut().enumerate() {
                    child.store(child.load(simd) * lock.is_free[chunk].load(simd));
                    child.add(parent * lock.shares.at(nth, chunk).load(simd));
                }
            }
        }
        if let WalkMode::Learn(Discounts { newest, dither, .. }) = side.mode {
            for (average, reach) in table.average[side.span(chunk)].iter_mut().zip(&*reach) {
                let old = average.reach(simd);
                average.set_reach(old + (reach.load(simd) - old) * newest, dither);
            }
        }
        for (batch, weights) in endings.iter().zip(&mut scratch.by_ending) {
            let mut square = [f32x16::splat(simd, 0.0); LANES];
            for (row, &sequence) in square.iter_mut().zip(&batch.sequences) {
                *row = reach[sequence as usize].load(simd);
            }
            for (weight, &row) in
                weights[chunk * LANES..][..LANES].iter_mut().zip(&transposed(square))
            {
                weight.store(row);
            }
        }
        for (deal, &sequence) in deals.iter().enumerate() {
            *scratch.deal_reach.at_mut(deal, chunk) = reach[sequence];
        }
    }
}

#[inline(always)]
fn come_up<S: Simd, T: Stored>(
    simd: S,
    side: &ForestSide<'_>,
    table: &mut RegretTable<T>,
    scratch: &mut ScratchBuffers,
    totals: &mut HandMatrix,
    times: f32,
) {
    let Sequences { action_count, decisions, endings, deals, .. } = side.sequences;
    let (values, weights) = (&mut scratch.by_sequence[..], &mut scratch.by_action[..]);
    for chunk in 0..side.width {
        match side.mode {
            WalkMode::Learn(_) => {
                prefetch(&table.regrets, side.span(chunk + 1));
                for (weight, regret) in weights.iter_mut().zip(&table.regrets[side.span(chunk)]) {
                    weight.store(regret.regret(simd));
                }
            }
            WalkMode::Value => {
                for (weight, average) in weights.iter_mut().zip(&table.average[side.span(chunk)]) {
                    weight.store(average.reach(simd));
                }
            }
            WalkMode::BestResponse => {}
        }
        values.fill(Chunk::ZERO);
        for (batch, by_hand) in endings.iter().zip(&scratch.by_ending) {
            let mut square = [f32x16::splat(simd, 0.0); LANES];
            for (row, value) in square.iter_mut().zip(&by_hand[chunk * LANES..][..LANES]) {
                *row = value.load(simd);
            }
            for (&sequence, &row) in batch.sequences.iter().zip(&transposed(square)) {
                values[sequence as usize].add(row);
            }
        }
        for (deal, &sequence) in deals.iter().enumerate() {
            values[sequence].add(scratch.deal_values.at(deal, chunk).load(simd));
        }
        let regrets = &mut table.regrets[side.span(chunk)];
        for (index, decision) in decisions.iter().enumerate().rev() {
            let actions = decision.actions.clone();
            let (children, weights) = (&values[actions.clone()], &weights[actions.clone()]);
            let mut value = match side.mode {
                WalkMode::Learn(discounts) => {
                    let stored = &mut regrets[actions];
                    by_count!(children, learn(simd, weights, children, discounts, stored))
                }
                WalkMode::Value => mean(simd, weights, children),
                WalkMode::BestResponse => best(simd, children),
            };
            if let Some(lock) = side.lock_at(index) {
                value *= lock.is_free[chunk].load(simd);
                for (nth, child) in children.iter().enumerate() {
                    value += child.load(simd) * lock.shares.at(nth, chunk).load(simd);
                }
            }
            values[decision.parent].add(value);
        }
        for (value, start) in values[*action_count..].iter().zip(side.starts.clone()) {
            totals.at_mut(start, chunk).add(value.load(simd) * times);
        }
    }
}

/// Waiting for memory would take longer than the sums.
#[inline(always)]
fn prefetch<T>(stored: &[T], span: Range<usize>) {
    const CACHE_LINE: usize = 64;
    for index in span.step_by(CACHE_LINE / size_of::<T>()) {
        prefetch_index::prefetch_index(stored, index);
    }
}

/// Less weight than this is as good as none, and its reciprocal could overflow.
pub const LEAST_WEIGHT: f32 = 1e-30;

/// 1 where no action has any weight, so that all are then played alike.
#[inline(always)]
fn stand_in_for<S: Simd>(total: f32x16<S>) -> f32x16<S> {
    let (zero, one) = (f32x16::splat(total.simd, 0.0), f32x16::splat(total.simd, 1.0));
    total.simd_gt(LEAST_WEIGHT).select(zero, one)
}

/// Regret matching: replaces the actions' weights with their shares of `whole`.
#[inline(always)]
fn share_out<S: Simd>(whole: f32x16<S>, weights: &mut [Chunk]) {
    let simd = whole.simd;
    let mut total = weights[0].load(simd);
    for weight in &weights[1..] {
        total += weight.load(simd);
    }
    let added = stand_in_for(total);
    let scale = whole / (total + added * weights.len() as f32);
    for weight in weights {
        weight.store((weight.load(simd) + added) * scale);
    }
}

#[inline(always)]
fn best<S: Simd>(simd: S, values: &[Chunk]) -> f32x16<S> {
    let mut best = values[0].load(simd);
    for value in &values[1..] {
        best = best.max(value.load(simd));
    }
    best
}

/// What is won by playing each action as much as its weight is positive.
#[inline(always)]
fn mean<S: Simd>(simd: S, weights: &[Chunk], values: &[Chunk]) -> f32x16<S> {
    let [mut total, mut weighted, mut sum] = [f32x16::splat(simd, 0.0); 3];
    for (weight, value) in weights.iter().zip(values) {
        let (weight, value) = (weight.load(simd).max(0.0), value.load(simd));
        total += weight;
        weighted += weight * value;
        sum += value;
    }
    let added = stand_in_for(total);
    (weighted + added * sum) / (total + added * values.len() as f32)
}

/// Stores the new regrets, and returns the value of the decision.
#[inline(always)]
fn learn<S: Simd, T: Stored>(
    simd: S,
    regrets: &[Chunk],
    values: &[Chunk],
    discounts: Discounts,
    stored: &mut [T],
) -> f32x16<S> {
    let mean = mean(simd, regrets, values);
    let Discounts { positive, negative, dither, .. } = discounts;
    let (mut total, mut gained) = (f32x16::splat(simd, LEAST_WEIGHT), f32x16::splat(simd, 0.0));
    for ((regret, value), stored) in regrets.iter().zip(values).zip(stored) {
        let (regret, gain) = (regret.load(simd), value.load(simd) - mean);
        let regret = regret.simd_gt(0.0).select(regret * positive, regret * negative) + gain;
        stored.set_regret(regret, dither);
        total += regret.max(0.0);
        gained += regret.max(0.0) * gain;
    }
    mean + gained / total * LOOK_AHEAD
}
