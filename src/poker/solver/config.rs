//! Everything that says what is to be solved.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::betting::{TreeConfig, street_of};
use super::line::LineStep;
use super::storage::Precision;
use super::symmetry::SuitPermutation;
use crate::cards::Card;
use crate::poker::range::Range;

/// For a pot or a stack.
pub const CHIPS: RangeInclusive<f64> = 0.01..=1e12;
/// As percentages of the pot.
pub const ACCURACIES: RangeInclusive<f64> = 0.001..=100.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveConfig {
    pub board: Vec<Card>,
    /// By seat.
    pub ranges: [Range; 2],
    pub tree: TreeConfig,
    pub locks: Vec<Lock>,
    pub precision: Precision,
}

/// What some hands must do at one decision. The rest of the game is solved around it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub line: Vec<LineStep>,
    pub hands: Vec<LockedHand>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LockedHand {
    pub cards: [Card; 2],
    /// How often it takes each action. They add up to 1.
    pub shares: Vec<f32>,
}

impl SolveConfig {
    pub fn new(board: &[Card], ranges: [Range; 2], tree: TreeConfig, precision: Precision) -> Self {
        Self { board: board.to_vec(), ranges, tree, locks: Vec::new(), precision }
    }

    pub fn first_street(&self) -> usize {
        street_of(self.board.len())
    }

    pub fn lock_at(&self, line: &[LineStep]) -> Option<&Lock> {
        self.locks.iter().find(|lock| lock.line == line)
    }

    /// Hands that were locked there before stay so, unless they are among `hands`.
    pub fn add_lock(&mut self, line: &[LineStep], mut hands: Vec<LockedHand>) {
        let earlier = self.lock_at(line).map_or(Vec::new(), |lock| lock.hands.clone());
        let is_kept = |old: &LockedHand| hands.iter().all(|new| new.cards != old.cards);
        hands.extend(earlier.into_iter().filter(is_kept).collect::<Vec<_>>());
        self.locks.retain(|lock| lock.line != line);
        self.locks.push(Lock { line: line.to_vec(), hands });
    }
}

impl Lock {
    pub fn shares_of(&self, cards: [Card; 2]) -> Option<&[f32]> {
        self.hands.iter().find(|hand| hand.cards == cards).map(|hand| &hand.shares[..])
    }

    /// The cards that its line deals.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.line.iter().filter_map(|&step| match step {
            LineStep::Card(card) => Some(card),
            LineStep::Action(_) => None,
        })
    }

    pub(super) fn is_unchanged_by(&self, permutation: SuitPermutation) -> bool {
        let is_kept = |hand: &LockedHand| {
            self.shares_of(permutation.hand(hand.cards)) == Some(&hand.shares[..])
        };
        self.cards().all(|card| permutation.card(card) == card) && self.hands.iter().all(is_kept)
    }
}
