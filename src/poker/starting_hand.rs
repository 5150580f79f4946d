//! The 169 starting hands, ranked by all-in equity against random hands.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rand::RngExt;
use rayon::prelude::*;

use super::TABLE;
use super::strength::{PackedCards, WHOLE_POT, share_of_pot};
use crate::cards::{Card, Rank};
use crate::random::Seed;

pub const TABLE_SIZES: RangeInclusive<usize> = 2..=TABLE;
const SIZES: usize = TABLE - 1;

/// A cell of the 13×13 grid: suited hands have the higher rank as their row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartingHand(u8);

impl StartingHand {
    pub const COUNT: usize = 169;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The 13×13 grid, with the aces first and the suited hands above the pairs.
    pub fn by_rows() -> impl Iterator<Item = impl Iterator<Item = Self>> {
        Rank::all().rev().map(|row| Rank::all().rev().map(move |column| Self::at(row, column)))
    }

    pub fn at(row: Rank, column: Rank) -> Self {
        Self((row.index() * 13 + column.index()) as u8)
    }

    #[inline]
    pub fn of([one, other]: [Card; 2]) -> Self {
        let high = one.rank().max(other.rank());
        let low = one.rank().min(other.rank());
        // Indexing instead of branching, since suitedness cannot be predicted.
        [Self::at(low, high), Self::at(high, low)][usize::from(one.suit() == other.suit())]
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    fn ranks(self) -> (Rank, Rank) {
        (Rank::from_index(self.index() / 13), Rank::from_index(self.index()))
    }

    pub fn combos(self) -> impl Iterator<Item = [Card; 2]> {
        all_combos().iter().copied().filter(move |&combo| Self::of(combo) == self)
    }

    /// One of its combinations, which may stand for them all before the flop.
    pub fn first_combo(self) -> [Card; 2] {
        self.combos().next().unwrap_or_default()
    }

    pub fn combo_count(self) -> usize {
        let (row, column) = self.ranks();
        match row.cmp(&column) {
            std::cmp::Ordering::Greater => 4,
            std::cmp::Ordering::Equal => 6,
            std::cmp::Ordering::Less => 12,
        }
    }
}

impl fmt::Display for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.ranks();
        let suits = if row == column {
            ""
        } else if row > column {
            "s"
        } else {
            "o"
        };
        write!(f, "{}{}{suits}", row.max(column).letter(), row.min(column).letter())
    }
}

/// How many pairs of cards there are.
pub const COMBOS: usize = 1326;

/// A pair's place in [`all_combos`].
#[inline]
pub fn combo_index([one, other]: [Card; 2]) -> usize {
    let high = one.max(other).index();
    high * (high - 1) / 2 + one.min(other).index()
}

/// Every pair of cards, the higher card first.
pub fn all_combos() -> &'static [[Card; 2]] {
    static ALL: LazyLock<Vec<[Card; 2]>> = LazyLock::new(|| {
        let below = |high: Card| Card::DECK[..high.index()].iter().map(move |&low| [high, low]);
        Card::DECK.into_iter().flat_map(below).collect()
    });
    &ALL
}

/// How many combinations rank above a hand.
#[derive(Clone, Copy)]
pub struct CombosAbove(f64);

impl CombosAbove {
    /// Whether the hand is in the shortest run from the top that holds `percent` of all combinations.
    #[inline]
    pub fn is_in_top(self, percent: f64) -> bool {
        self.0 < percent * 13.26
    }
}

/// The starting hands in order of equity at one size of table.
pub struct PreflopRanking {
    best_first: Vec<StartingHand>,
    /// For each hand, how many combinations rank above it.
    combos_above: [u16; StartingHand::COUNT],
}

impl PreflopRanking {
    /// `players` is kept within [`TABLE_SIZES`].
    #[inline]
    pub fn for_table(players: usize) -> &'static Self {
        static RANKINGS: LazyLock<[PreflopRanking; SIZES]> =
            LazyLock::new(|| std::array::from_fn(PreflopRanking::from_column));
        &RANKINGS[players.clamp(2, TABLE) - 2]
    }

    fn from_column(column: usize) -> Self {
        let rows = include_str!("starting-equity.csv").lines().skip(1);
        let equities: Vec<f64> =
            rows.filter_map(|row| row.split(',').nth(1 + column)?.parse().ok()).collect();
        let mut best_first: Vec<_> = StartingHand::all().collect();
        best_first.sort_by(|a, b| equities[b.index()].total_cmp(&equities[a.index()]));
        let mut combos_above = [0; StartingHand::COUNT];
        let mut combos = 0;
        for hand in &best_first {
            combos_above[hand.index()] = combos;
            combos += hand.combo_count() as u16;
        }
        Self { best_first, combos_above }
    }

    pub fn combos_above(&self, hand: StartingHand) -> u16 {
        self.combos_above[hand.index()]
    }

    #[inline]
    pub fn standing(&self, hand: StartingHand) -> CombosAbove {
        CombosAbove(self.combos_above(hand).into())
    }

    pub fn is_in_top(&self, hand: StartingHand, percent: f64) -> bool {
        self.standing(hand).is_in_top(percent)
    }

    /// Best first.
    pub fn top(&self, percent: f64) -> impl Iterator<Item = StartingHand> {
        self.best_first.iter().copied().take_while(move |&hand| self.is_in_top(hand, percent))
    }
}

/// Each hand's equity at each size of table: what `starting-equity.csv` holds.
pub fn equity_table(
    deals: u64,
    seed: Seed,
    finished_one: impl Fn() + Sync,
) -> Vec<(StartingHand, [f64; SIZES])> {
    let row = |hand| {
        let equities = sample(hand, deals, seed);
        finished_one();
        (hand, equities)
    };
    let hands: Vec<_> = StartingHand::all().collect();
    hands.into_par_iter().map(row).collect()
}

/// One deal of five opponents serves every size of table.
fn sample(hand: StartingHand, deals: u64, seed: Seed) -> [f64; SIZES] {
    let mut rng = seed.stream("starting hand", hand.index() as u64);
    let hole = hand.first_combo();
    let mut deck: Vec<_> = Card::DECK.into_iter().filter(|card| !hole.contains(card)).collect();
    let mut won = [0; SIZES];
    for _ in 0..deals {
        for dealt in 0..5 + 2 * SIZES {
            deck.swap(dealt, rng.random_range(dealt as u32..50) as usize);
        }
        let board = PackedCards::of(&deck[..5]);
        let mut strengths = [board.with(&hole).strength(); TABLE];
        for (opponent, won) in won.iter_mut().enumerate() {
            strengths[opponent + 1] = board.with(&deck[5 + 2 * opponent..][..2]).strength();
            match share_of_pot(&strengths[..opponent + 2], 0) {
                0 => break,
                share => *won += share,
            }
        }
    }
    won.map(|won| won as f64 / (WHOLE_POT * deals) as f64)
}
