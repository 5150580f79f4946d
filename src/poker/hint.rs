//! Advice for a human's decision, made from nothing but that seat's view.

use super::betting::Action;
use super::equity::equities;
use super::npc::Style;
use super::range::Range;
use super::starting::all_combos;
use super::view::View;
use crate::random::Seed;

/// Good to a percent, and done in a few milliseconds.
const SAMPLES: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// What the Regular would do, bluffs aside.
    pub regular: Action,
    /// Against as many random hands as are still in.
    pub equity: f64,
    pub pot_odds: Option<f64>,
}

impl Hint {
    pub fn new(view: &View<'_>) -> Self {
        let opponents =
            view.table.betting().live.without(view.seat).iter().map(|_| Range::of(all_combos()));
        let ranges: Vec<_> = [Range::of(&[view.hole])].into_iter().chain(opponents).collect();
        let equity = equities(&ranges, view.table.board(), SAMPLES, Seed(0))
            .map_or(1.0, |found| found.shares[0]);
        Self { regular: Style::REGULAR.decide(view, || false), equity, pot_odds: view.pot_odds() }
    }
}
