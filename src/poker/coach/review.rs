//! A player's mistakes over many hands, and what they add up to.

use super::leaks::{Leak, leaks};
use super::mistake::Mistake;

/// What a review has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MistakeReview {
    /// How many hands the costs are spread over, and how many of those have been graded.
    pub hands: usize,
    pub graded: usize,
    /// Both have the costliest first.
    pub mistakes: Vec<Mistake>,
    pub leaks: Vec<Leak>,
}

impl MistakeReview {
    pub fn new(mut mistakes: Vec<Mistake>, hands: usize) -> Self {
        mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        Self { hands, graded: hands, leaks: leaks(&mistakes, hands), mistakes }
    }

    /// In big blinds a hundred hands.
    pub fn cost(&self) -> f64 {
        let lost = self.mistakes.iter().fold(0.0, |lost, mistake| lost + mistake.loss);
        100.0 * lost / self.hands.max(1) as f64
    }

    /// The one that surely costs most. A few large pots can make another look worse.
    pub fn surest_leak(&self) -> Option<&Leak> {
        let least_cost = |leak: &Leak| if leak.is_rough { 0.0 } else { leak.cost - leak.ci95 };
        self.leaks.iter().rev().max_by(|one, other| least_cost(one).total_cmp(&least_cost(other)))
    }

    /// The mistakes of a leak, the costliest first.
    pub fn mistakes_of(&self, leak: &Leak) -> Vec<&Mistake> {
        let mut places = leak.mistakes.clone();
        places.sort_unstable();
        places.into_iter().map(|place| &self.mistakes[place]).collect()
    }

    /// Each of `count` hands with what its mistakes cost: the costliest first, and then in order.
    pub fn hands_by_cost(&self, count: usize) -> Vec<(usize, f64)> {
        let mut hands: Vec<_> = (0..count).map(|hand| (hand, 0.0)).collect();
        for mistake in self.mistakes.iter().filter(|mistake| mistake.hand < count) {
            hands[mistake.hand].1 += mistake.loss;
        }
        hands.sort_by(|one, other| f64::total_cmp(&other.1, &one.1));
        hands
    }
}
