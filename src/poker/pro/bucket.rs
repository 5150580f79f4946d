//! The classes into which the Pro sorts its cards. Hands in one bucket are played alike.
//!
//! Before the flop each of the 169 starting hands is a bucket. After it, a hand is known by how
//! many hands beat it now, and by its outs.

use super::draws::outs;
use super::strength_distribution::StrengthDistribution;
use crate::cards::{Card, CardSet};
use crate::poker::betting::Street;
use crate::poker::starting_hand::{COMBOS, StartingHand, all_combos};
use crate::poker::strength::PackedCards;

/// The bounds between classes of made hand, by the percentage of hands that are better.
const BEHIND_BEFORE_THE_RIVER: [f32; 17] = [
    0.3, 1.0, 2.0, 3.3, 5.0, 7.2, 10.0, 13.0, 17.0, 22.0, 28.0, 35.0, 43.0, 52.0, 62.0, 74.0, 87.0,
];
const BEHIND_ON_THE_RIVER: [f32; 29] = [
    0.0, 0.5, 1.0, 1.7, 2.5, 3.5, 4.7, 6.0, 7.5, 9.3, 11.3, 13.5, 16.0, 19.0, 22.0, 25.5, 29.0,
    33.0, 37.5, 42.0, 47.0, 52.0, 58.0, 64.0, 70.0, 76.0, 82.0, 88.0, 94.0,
];
const OUTS: [f32; 6] = [0.9, 2.0, 3.2, 5.4, 7.4, 10.9];
/// In so many of the best classes, it only matters whether a hand has a real draw as well.
const STRONG: usize = 5;
const REAL_DRAW: f32 = 6.9;

/// Stronger made hands have lower numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bucket(u8);

impl Bucket {
    pub const fn count(street: Street) -> usize {
        match street {
            Street::Preflop => StartingHand::COUNT,
            Street::Flop | Street::Turn => {
                2 * STRONG + (BEHIND_BEFORE_THE_RIVER.len() + 1 - STRONG) * (OUTS.len() + 1)
            }
            Street::River => BEHIND_ON_THE_RIVER.len() + 1,
        }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn before_the_flop(hand: StartingHand) -> Self {
        Self(hand.index() as u8)
    }

    pub fn of(hole: [Card; 2], board: &[Card]) -> Self {
        if board.is_empty() {
            return Self::before_the_flop(StartingHand::of(hole));
        }
        Self::in_field(&StrengthDistribution::on(board), hole, board)
    }

    /// [`Self::of`] each combination, in far less time. Those that clash with the board mean nothing.
    pub fn of_all(board: &[Card]) -> [Self; COMBOS] {
        if board.is_empty() {
            return std::array::from_fn(|combo| Self::of(all_combos()[combo], board));
        }
        let field = StrengthDistribution::on(board);
        let dealt = CardSet::of(board);
        std::array::from_fn(|combo| match all_combos()[combo] {
            hole if dealt.overlaps(CardSet::of(&hole)) => Self::default(),
            hole => Self::in_field(&field, hole, board),
        })
    }

    /// `field` is the one on `board`.
    pub fn in_field(field: &StrengthDistribution, hole: [Card; 2], board: &[Card]) -> Self {
        let own = PackedCards::of(board).with(&hole).strength();
        let behind = field.percent_ahead_of(own);
        if board.len() == Street::River.board_cards() {
            return Self(class(behind, &BEHIND_ON_THE_RIVER));
        }
        let made = usize::from(class(behind, &BEHIND_BEFORE_THE_RIVER));
        let outs = outs(hole, board, own.category());
        let index = match made.checked_sub(STRONG) {
            None => 2 * made + usize::from(outs > REAL_DRAW),
            Some(weaker) => {
                2 * STRONG + weaker * (OUTS.len() + 1) + usize::from(class(outs, &OUTS))
            }
        };
        Self(index as u8)
    }
}

/// How many of `bounds` are below `value`.
#[inline]
pub fn class(value: f32, bounds: &[f32]) -> u8 {
    bounds.iter().map(|&bound| u8::from(value > bound)).sum()
}
