//! How strong a hand is, and its share at a showdown. The lookup is the `pokers` crate's.

use crate::cards::Card;

/// Each card alone. Padding the table to 64 spares every lookup a bounds check.
static SINGLES: [pokers::Hand; 64] = {
    let mut singles = [pokers::CARDS[0]; 64];
    let mut card = 0;
    while card < pokers::CARDS.len() {
        singles[card] = pokers::CARDS[card];
        card += 1;
    }
    singles
};

/// Up to seven distinct cards, in the form that is quickest to add to and to evaluate.
#[derive(Clone, Copy, Default)]
pub struct PackedCards(pokers::Hand);

impl PackedCards {
    #[inline]
    pub fn of(cards: &[Card]) -> Self {
        Self::default().with(cards)
    }

    #[inline]
    pub fn with(self, cards: &[Card]) -> Self {
        Self(cards.iter().fold(self.0, |hand, card| hand + SINGLES[card.index() % SINGLES.len()]))
    }

    #[inline]
    pub fn has_flush(self) -> bool {
        self.0.has_flush()
    }

    #[inline]
    pub fn strength(self) -> HandStrength {
        HandStrength(self.0.evaluate())
    }

    /// What the ranks alone make.
    #[inline]
    pub fn strength_without_a_flush(self) -> HandStrength {
        HandStrength(self.0.evaluate_without_flush())
    }
}

/// The higher wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandStrength(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandCategory {
    HighCard,
    Pair,
    TwoPair,
    Trips,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

impl HandStrength {
    pub fn category(self) -> HandCategory {
        use HandCategory::{
            Flush, FullHouse, HighCard, Pair, Quads, Straight, StraightFlush, Trips, TwoPair,
        };
        let all =
            [HighCard, Pair, TwoPair, Trips, Straight, Flush, FullHouse, Quads, StraightFlush];
        all[usize::from(self.0 >> pokers::HAND_CATEGORY_SHIFT).clamp(1, 9) - 1]
    }
}

impl HandCategory {
    /// As hand histories word it.
    pub const fn name(self) -> &'static str {
        [
            "high card",
            "a pair",
            "two pair",
            "three of a kind",
            "a straight",
            "a flush",
            "a full house",
            "four of a kind",
            "a straight flush",
        ][self as usize]
    }
}

/// Divisible by any number of winners up to ten, so that shares are exact.
pub const WHOLE_POT: u64 = 2520;

#[inline]
pub fn share_of_pot(strengths: &[HandStrength], player: usize) -> u64 {
    let own = strengths[player];
    if strengths.iter().any(|&other| other > own) {
        return 0;
    }
    WHOLE_POT / strengths.iter().filter(|&&other| other == own).count() as u64
}
