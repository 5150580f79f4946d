//! The randomness that shuffles and strategies may use.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::random::{GameSeed, Seed, SeededRng};

/// A seeded source of random choices, the same on every platform.
pub struct Chance(SeededRng);

impl Chance {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self::of(Seed(seed).into())
    }

    pub(crate) fn of(seed: GameSeed) -> Self {
        Self(seed.stream("old maid", 0))
    }

    /// A uniform number from 0 to `count` − 1, or 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count.max(1))
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// Whether something happens that does so `times` in `of`.
    pub(crate) fn happens(&mut self, times: usize, of: usize) -> bool {
        self.below(of) < times
    }

    /// Any of `count` positions but `position`, unless that is the only one.
    pub(crate) fn other_than(&mut self, position: usize, count: usize) -> usize {
        (position + 1 + self.below(count - 1)) % count
    }

    /// `target`, missed by up to a tenth of `count` either way (and at least by up to one).
    pub(crate) fn wobble(&mut self, target: usize, count: usize) -> usize {
        let reach = (count / 10).max(1);
        (target + self.below(2 * reach + 1)).saturating_sub(reach)
    }

    /// About the middle of `count` positions.
    pub(crate) fn centre(&mut self, count: usize) -> usize {
        self.wobble(count / 2, count).min(count.saturating_sub(1))
    }

    /// The index of one of the highest `values`, at random among those that are all but equal.
    pub(crate) fn highest(&mut self, values: &[f32]) -> usize {
        let best = values.iter().copied().fold(f32::MIN, f32::max);
        let tied: Vec<_> =
            (0..values.len()).filter(|&index| values[index] >= best - 1e-4).collect();
        tied.get(self.below(tied.len())).copied().unwrap_or(0)
    }
}
