//! What the library offers of Fast Fold.

use super::npc::{Kind, Npc};
use super::rates::Rates;
use super::sim::Simulation;
use super::strength::PackedCards;
use crate::cards::Card;
use crate::random::Seed;

/// Plays `hands` hands between six NPCs on every core, with seats rotating and stacks reset.
///
/// ```
/// use parlor::poker::{Kind, simulate};
///
/// let rates = simulate([Kind::Regular; 6], 3000, 1);
/// assert!(rates.iter().map(|player| player.bb_per_100).sum::<f64>().abs() < 1e-6);
/// ```
pub fn simulate(players: [Kind; 6], hands: u64, seed: u64) -> [Rates; 6] {
    Simulation::new(hands, Seed(seed)).figures(|| players.map(Npc::new)).map(|tally| tally.rates())
}

/// Seven different cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SevenCards([Card; 7]);

impl SevenCards {
    /// Reads cards such as `AsKd7h7c2d9sTc`. None unless there are seven, all different.
    pub fn parse(text: &str) -> Option<Self> {
        let cards: [Card; 7] = Card::list(text).ok()?.try_into().ok()?;
        crate::cards::CardSet::distinct(cards).ok().map(|_| Self(cards))
    }

    /// The strength of the best five. The higher wins; the number means nothing else.
    #[inline]
    pub fn strength(&self) -> u16 {
        PackedCards::of(&self.0).strength().0
    }
}
