//! A figure for each of the 169 starting hands: a range, or how the Pro plays each before the flop.

use super::chart::{LEAST_WEIGHT, PreflopChart};
use crate::poker::betting::Action;
use crate::poker::range::Range;
use crate::poker::starting_hand::{COMBOS, PreflopRanking, StartingHand};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridCell {
    Out,
    /// How likely it is, where the likeliest hand has 1.
    Held(f32),
    /// How often it folds, checks or calls, and raises.
    Played([f32; 3]),
}

impl GridCell {
    /// How often it is held, or stays in.
    pub fn weight(self) -> f32 {
        match self {
            Self::Out => 0.0,
            Self::Held(weight) => weight,
            Self::Played([folds, ..]) => 1.0 - folds,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RangeGrid([GridCell; StartingHand::COUNT]);

impl RangeGrid {
    fn from(cell: impl Fn(StartingHand) -> GridCell) -> Self {
        let mut cells = [GridCell::Out; StartingHand::COUNT];
        StartingHand::all().for_each(|hand| cells[hand.index()] = cell(hand));
        Self(cells)
    }

    pub fn at(&self, hand: StartingHand) -> GridCell {
        self.0[hand.index()]
    }

    /// Whether it says how hands are played, and not which are held.
    pub fn is_a_chart(&self) -> bool {
        self.0.iter().any(|cell| matches!(cell, GridCell::Played(_)))
    }

    /// The best `percent` of all hands, at a table of so many `players`.
    pub fn of_the_top(percent: f64, players: usize) -> Self {
        let ranking = PreflopRanking::for_table(players);
        Self::from(|hand| {
            if ranking.is_in_top(hand, percent) { GridCell::Held(1.0) } else { GridCell::Out }
        })
    }

    pub fn of_range(Range(combos): &Range) -> Self {
        let mut sums = [(0.0, 0.0); StartingHand::COUNT];
        for combo in combos {
            let (weight, count) = &mut sums[StartingHand::of(combo.cards).index()];
            *weight += combo.weight;
            *count += 1.0;
        }
        let means = sums.map(|(weight, count): (f32, f32)| weight / count.max(1.0));
        let most = means.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        Self::from(|hand| match means[hand.index()] / most {
            weight if weight < LEAST_WEIGHT => GridCell::Out,
            weight => GridCell::Held(weight),
        })
    }

    /// Hands that the Pro would not have got here with are left out, but for the viewer's `own`.
    pub fn of_chart(chart: &PreflopChart, own: StartingHand) -> Self {
        Self::from(|hand| {
            let charted = chart.of(hand);
            if charted.is_in_the_range() || hand == own {
                GridCell::Played(by_kind(
                    charted.actions.iter().map(|it| (it.action, it.frequency)),
                ))
            } else {
                GridCell::Out
            }
        })
    }

    /// The share of all combinations that it holds.
    pub fn width(&self) -> f64 {
        let held =
            |hand: StartingHand| f64::from(self.at(hand).weight()) * hand.combo_count() as f64;
        StartingHand::all().map(held).sum::<f64>() / COMBOS as f64
    }
}

fn by_kind(options: impl Iterator<Item = (Action, f32)>) -> [f32; 3] {
    let [mut folds, mut calls, mut raises] = [0.0; 3];
    for (action, share) in options {
        match action {
            Action::Fold => folds += share,
            Action::Call => calls += share,
            Action::RaiseTo(_) => raises += share,
        }
    }
    [folds, calls, raises]
}
