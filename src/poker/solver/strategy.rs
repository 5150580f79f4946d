//! The solution at one decision.

use super::tree::TreeAction;
use crate::cards::Card;
use crate::poker::range::Range;
use crate::poker::starting_hand::StartingHand;

pub struct NodeStrategy {
    pub moves: Vec<TreeAction>,
    pub hands: Vec<HandStrategy>,
}

pub struct HandStrategy {
    pub cards: [Card; 2],
    /// That of being dealt these cards.
    pub chance: f64,
    /// How often it makes each move.
    pub shares: Vec<f32>,
}

/// One hand's prospects at the decision.
pub struct HandValues {
    /// By move: what it ends with, less what it puts in from the start of the street, in pots.
    pub values: Vec<f64>,
    /// The hands that it may be up against by then.
    pub rivals: Range,
}

impl NodeStrategy {
    /// How often the whole range makes its nth move.
    pub fn frequency_of(&self, nth: usize) -> f64 {
        self.hands.iter().map(|hand| hand.chance * f64::from(hand.shares[nth])).sum()
    }

    /// How often a starting hand makes each move. None if the range has no such hand.
    pub fn shares_of(&self, starting: StartingHand) -> Option<Vec<f32>> {
        let combos = || self.hands.iter().filter(|hand| StartingHand::of(hand.cards) == starting);
        let chance: f64 = combos().map(|hand| hand.chance).sum();
        let share = |nth: usize| {
            let made: f64 = combos().map(|hand| hand.chance * f64::from(hand.shares[nth])).sum();
            (made / chance) as f32
        };
        (chance > 0.0).then(|| (0..self.moves.len()).map(share).collect())
    }
}
