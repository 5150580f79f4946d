//! The classes into which the Pro sorts its cards. Hands in one bucket are played alike.
//!
//! Before the flop each of the 169 starting hands is a bucket. After it, a hand is known by how
//! many hands beat it now, and by its outs.

use std::sync::LazyLock;

use super::draws::outs;
use crate::cards::{Card, CardSet};
use crate::poker::betting::Street;
use crate::poker::starting::{COMBOS, Ranking, Starting, all_combos};
use crate::poker::strength::{Holding, Strength};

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
            Street::Preflop => Starting::COUNT,
            Street::Flop | Street::Turn => {
                2 * STRONG + (BEHIND_BEFORE_THE_RIVER.len() + 1 - STRONG) * (OUTS.len() + 1)
            }
            Street::River => BEHIND_ON_THE_RIVER.len() + 1,
        }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn of(hole: [Card; 2], board: &[Card]) -> Self {
        if board.is_empty() {
            return Self(Starting::of(hole).index() as u8);
        }
        let own = Holding::of(board).with(&hole).strength();
        let mut standing = Standing::default();
        for (rival, strength) in rivals_on(board) {
            standing.better += u32::from(strength > own) * rival.weight;
            standing.equal += u32::from(strength == own) * rival.weight;
            standing.all += rival.weight;
        }
        Self::after_the_flop(hole, board, own, standing)
    }

    /// [`Self::of`] each combination, in far less time. Those that clash with the board mean nothing.
    pub fn of_all(board: &[Card]) -> [Self; COMBOS] {
        if board.is_empty() {
            return std::array::from_fn(|combo| Self::of(all_combos()[combo], board));
        }
        let mut rivals: Vec<_> = rivals_on(board).collect();
        rivals.sort_unstable_by_key(|&(_, strength)| std::cmp::Reverse(strength));
        let weight_of = |some: &[(&Rival, Strength)]| some.iter().map(|it| it.0.weight).sum();
        let mut standing = Standing { all: weight_of(&rivals), ..Standing::default() };
        let mut buckets = [Self::default(); COMBOS];
        for equals in rivals.chunk_by(|one, other| one.1 == other.1) {
            standing.equal = weight_of(equals);
            for &(rival, strength) in equals {
                buckets[rival.combo] = Self::after_the_flop(rival.hole, board, strength, standing);
            }
            standing.better += standing.equal;
        }
        buckets
    }

    fn after_the_flop(hole: [Card; 2], board: &[Card], own: Strength, standing: Standing) -> Self {
        if board.len() == Street::River.board_cards() {
            return Self(class(standing.percent_behind(), &BEHIND_ON_THE_RIVER));
        }
        let made = usize::from(class(standing.percent_behind(), &BEHIND_BEFORE_THE_RIVER));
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

/// The weights of the hands that are better than one, of those that equal it, and of all.
#[derive(Clone, Copy, Default)]
struct Standing {
    better: u32,
    equal: u32,
    all: u32,
}

impl Standing {
    /// Ties count a little against a hand, unless nothing beats it.
    fn percent_behind(self) -> f32 {
        let ties = if self.better == 0 { 0.0 } else { self.equal as f32 / 4.0 };
        100.0 * (self.better as f32 + ties) / self.all as f32
    }
}

/// A hand that an opponent may hold.
struct Rival {
    combo: usize,
    cards: CardSet,
    hole: [Card; 2],
    /// Good starting hands count for more, because more of them see a flop.
    weight: u32,
}

fn rivals_on(board: &[Card]) -> impl Iterator<Item = (&'static Rival, Strength)> {
    static RIVALS: LazyLock<Vec<Rival>> = LazyLock::new(|| {
        let rival = |(combo, hole): (usize, &[Card; 2])| {
            let standing = Ranking::for_table(4).standing(Starting::of(*hole));
            let tiers = [10.0, 25.0, 50.0].into_iter().filter(|&top| standing.is_in_top(top));
            let weight = [1, 3, 5, 7][tiers.count()];
            Rival { combo, cards: CardSet::of(hole), hole: *hole, weight }
        };
        all_combos().iter().enumerate().map(rival).collect()
    });
    let shared = Holding::of(board);
    let dealt = CardSet::of(board);
    let possible = RIVALS.iter().filter(move |rival| !rival.cards.overlaps(dealt));
    possible.map(move |rival| (rival, shared.with(&rival.hole).strength()))
}
