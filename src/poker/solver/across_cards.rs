//! How a range plays on each turn or river card that can come.

use super::betting::{Stage, TreeConfig};
use super::error::SolveError;
use super::line::{Line, LineStep};
use super::seat::SolverSeat;
use super::solution::Solution;
use crate::cards::Card;

pub struct CardReport {
    pub card: Card,
    /// The line with that card in it.
    pub line: Line,
    /// By action, if the range is to act.
    pub frequencies: Vec<f64>,
    pub equity: Option<f64>,
    pub ev: Option<f64>,
}

impl Line {
    /// The same line with each card that could be dealt at its end, or else in place of its last card.
    /// The highest card comes first. There are none if it has no card, and none is due.
    pub fn with_each_card(&self, tree: &TreeConfig) -> Vec<(Card, Self)> {
        let is_a_card = |step: &LineStep| matches!(step, LineStep::Card(_));
        let steps = self.steps();
        let (before, after) = match steps.iter().rposition(is_a_card) {
            _ if tree.stage(&self.state) == Stage::Deal => (steps, &[][..]),
            Some(last) => (&steps[..last], &steps[last + 1..]),
            None => return Vec::new(),
        };
        let line_with = |card: Card| {
            let steps = [before, &[LineStep::Card(card)], after].concat();
            Some((card, Self::of(&steps, self.first_board(), tree).ok()?))
        };
        Card::DECK.into_iter().rev().filter_map(line_with).collect()
    }
}

impl Solution {
    /// It ends early if `goes_on` says no.
    pub fn across_cards(
        &self,
        line: &Line,
        seat: SolverSeat,
        goes_on: impl Fn() -> bool,
    ) -> Result<Vec<CardReport>, SolveError> {
        let tree = &self.config().tree;
        let report = |(card, line): (Card, Line)| {
            let [range] = self.report(&line, [seat])?;
            let all = range.all();
            let frequencies =
                (0..line.actions(tree).len()).map_while(|nth| all.frequency(nth)).collect();
            Ok(CardReport { card, line, frequencies, equity: all.equity(), ev: range.ev })
        };
        line.with_each_card(tree).into_iter().take_while(|_| goes_on()).map(report).collect()
    }
}
