//! When a search stops.

use std::time::Duration;

use super::report::SearchReport;
use crate::ogi::rules::Move;

/// The search stops at the first limit that it reaches. With none, it runs until told to stop.
#[derive(Clone, Debug, Default)]
pub struct SearchLimits {
    pub depth: Option<u32>,
    pub nodes: Option<TimeBudget<u64>>,
    pub time: Option<TimeBudget<Duration>>,
    /// Stop once a mate in this many plies is found.
    pub mate: Option<u32>,
    /// When not empty, the only first moves to consider.
    pub roots: Vec<Move>,
}

/// No new iteration starts after `target`, and the running one is cut off at `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeBudget<T> {
    pub target: T,
    pub most: T,
}

impl<T: Copy + Ord> TimeBudget<T> {
    pub fn exactly(amount: T) -> Self {
        Self { target: amount, most: amount }
    }

    pub fn capped(self, cap: T) -> Self {
        Self { target: self.target.min(cap), most: self.most.min(cap) }
    }
}

impl TimeBudget<Duration> {
    /// Shares out a clock. Games with drops are short, so the first moves get a good share.
    pub fn from_clock(remaining: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        const EXPECTED_MOVES: u32 = 24;
        let moves = moves_to_go.unwrap_or(EXPECTED_MOVES).clamp(1, EXPECTED_MOVES);
        let share = (remaining / moves).saturating_add(increment / 4 * 3);
        let keep_a_reserve = if moves == 1 { remaining / 10 * 9 } else { remaining / 2 };
        Self { target: share / 3 * 2, most: share.saturating_mul(3) }.capped(keep_a_reserve)
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            target: self.target.saturating_add(other.target),
            most: self.most.saturating_add(other.most),
        }
    }
}

impl SearchLimits {
    pub fn is_unlimited(&self) -> bool {
        self.depth.is_none() && self.nodes.is_none() && self.time.is_none()
    }

    /// What a second search may have, if both are to keep within these limits.
    pub fn left_after(self, first: &SearchReport) -> Self {
        let nodes = |nodes: TimeBudget<u64>| nodes.capped(nodes.most.saturating_sub(first.nodes));
        let time =
            |time: TimeBudget<Duration>| time.capped(time.most.saturating_sub(first.elapsed));
        Self { nodes: self.nodes.map(nodes), time: self.time.map(time), ..self }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(TimeBudget::exactly(nodes)), ..Self::default() }
    }

    pub fn movetime(time: Duration) -> Self {
        Self { time: Some(TimeBudget::exactly(time)), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_never_overdrawn() {
        for remaining in [0, 1, 50, 1_000, 300_000].map(Duration::from_millis) {
            for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                let time = TimeBudget::from_clock(remaining, Duration::from_secs(3), moves_to_go);
                assert!(
                    time.target <= time.most && time.most <= remaining,
                    "{time:?} of {remaining:?}"
                );
            }
        }
    }
}
