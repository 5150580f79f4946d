//! Every hand that an opponent may hold on one board, by strength.
//!
//! Suits matter only for a flush, so most hands are as strong as others with their ranks, and are
//! counted together.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::cards::{Card, Rank, Suit};
use crate::poker::starting_hand::{PreflopRanking, StartingHand};
use crate::poker::strength::{HandStrength, PackedCards};

/// Each rank, in the suit that can make a flush and in the others.
const MOST_KINDS: usize = 2 * 13;
const MOST_CLASSES: usize = MOST_KINDS * (MOST_KINDS + 1) / 2;

/// By starting hand. Good ones count for more, because more of them see a flop.
static WEIGHTS: LazyLock<[u16; StartingHand::COUNT]> = LazyLock::new(|| {
    let mut weights = [0; StartingHand::COUNT];
    for hand in StartingHand::all() {
        let standing = PreflopRanking::for_table(4).standing(hand);
        let tiers = [10.0, 25.0, 50.0].into_iter().filter(|&top| standing.is_in_top(top));
        weights[hand.index()] = [1, 3, 5, 7][tiers.count()];
    }
    weights
});

/// The unseen cards of one rank that play alike.
#[derive(Clone, Copy)]
struct RankGroup {
    rank: Rank,
    /// A bit for each.
    suits: u8,
}

impl RankGroup {
    fn count(self) -> u16 {
        self.suits.count_ones() as u16
    }

    fn first(self) -> Card {
        Card::new(self.rank, Suit::ALL[self.suits.trailing_zeros() as usize])
    }

    fn last(self) -> Card {
        Card::new(self.rank, Suit::ALL[self.suits.ilog2() as usize])
    }
}

#[derive(Default)]
pub struct StrengthDistribution {
    strengths: ArrayVec<HandStrength, MOST_CLASSES>,
    weights: ArrayVec<u16, MOST_CLASSES>,
}

impl StrengthDistribution {
    /// `board` is a flop, a turn or a river.
    pub fn on(board: &[Card]) -> Self {
        let shared = PackedCards::of(board);
        let kinds = kinds_off(board);
        let weights = &*WEIGHTS;
        let mut field = Self::default();
        for (place, &high) in kinds.iter().enumerate() {
            let with_high = shared.with(&[high.first()]);
            let paired = weights[StartingHand::at(high.rank, high.rank).index()];
            if high.count() > 1 {
                let pairs = high.count() * (high.count() - 1) / 2;
                field.add(with_high.with(&[high.last()]).strength(), pairs * paired);
            }
            for &low in &kinds[..place] {
                let suited = (high.suits & low.suits).count_ones() as u16;
                let offsuit = high.count() * low.count() - suited;
                let weight = suited * weights[StartingHand::at(high.rank, low.rank).index()]
                    + offsuit * weights[StartingHand::at(low.rank, high.rank).index()];
                field.add(with_high.with(&[low.first()]).strength(), weight);
            }
        }
        field
    }

    fn add(&mut self, strength: HandStrength, weight: u16) {
        self.strengths.push(strength);
        self.weights.push(weight);
    }

    /// Ties count a little against a hand, unless nothing beats it.
    pub fn percent_ahead_of(&self, own: HandStrength) -> f32 {
        let [mut better, mut equal, mut all] = [0; 3];
        for (&strength, &weight) in self.strengths.iter().zip(&self.weights) {
            better += u16::from(strength > own) * weight;
            equal += u16::from(strength == own) * weight;
            all += weight;
        }
        let ties = if better == 0 { 0.0 } else { f32::from(equal) / 4.0 };
        100.0 * (f32::from(better) + ties) / f32::from(all)
    }
}

/// From the lowest rank up.
fn kinds_off(board: &[Card]) -> ArrayVec<RankGroup, MOST_KINDS> {
    let is_threatening = |suit: &Suit| board.iter().filter(|card| card.suit() == *suit).count() > 2;
    let flush = Suit::ALL.into_iter().find(is_threatening).map_or(0, |suit| 1 << suit as u8);
    let mut unseen = [0b1111; 13];
    for card in board {
        unseen[card.rank().index()] &= !(1 << card.suit() as u8);
    }
    let of_rank = |rank: Rank| {
        [flush, !flush].map(|suits| RankGroup { rank, suits: suits & unseen[rank.index()] })
    };
    Rank::all().flat_map(of_rank).filter(|kind| kind.suits != 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::CardSet;
    use crate::poker::betting::Street;
    use crate::poker::hand::Deal;
    use crate::poker::seat::Seat;
    use crate::poker::starting_hand::all_combos;
    use crate::random::Seed;

    #[test]
    fn counting_by_kinds_is_the_same_as_counting_every_hand() {
        for (trial, &street) in (0..600).zip(Street::ALL[1..].iter().cycle()) {
            let deal = Deal::shuffled(&mut Seed(1).stream("field", trial));
            let board = deal.board(street);
            let strength = |hole: &[Card; 2]| PackedCards::of(board).with(hole).strength();
            let mut plain = std::collections::BTreeMap::new();
            for hole in all_combos() {
                if !CardSet::of(board).overlaps(CardSet::of(hole)) {
                    *plain.entry(strength(hole)).or_insert(0) +=
                        WEIGHTS[StartingHand::of(*hole).index()];
                }
            }
            let mut expected = StrengthDistribution::default();
            plain.into_iter().for_each(|(strength, weight)| expected.add(strength, weight));
            let own = strength(&deal.hole(Seat::SB));
            assert_eq!(
                StrengthDistribution::on(board).percent_ahead_of(own),
                expected.percent_ahead_of(own)
            );
        }
    }
}
