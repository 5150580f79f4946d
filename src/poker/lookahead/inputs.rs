//! What a value network is told about a seat's hands, when a round of betting ends.

use super::matchups::{Matchups, TIERS};
use super::matrix::{Matrix, combine, combine_two, dot, sum};
use super::network::{HAND_FEATURES, SPOT_INPUTS};
use crate::cards::{Card, Rank};
use crate::poker::betting::{Betting, MOST_SEATS};
use crate::poker::seat::{Seat, Seats};
use crate::poker::strength::PackedCards;

/// An equity is shared between the two of these that it lies between. They are closest near the nuts,
/// where a little equity is worth most.
const BINS: [f32; 10] = [0.0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.82, 0.91, 0.97, 1.0];

/// The first rows of the features: a hand's equity by bins; the same for its equity once the last
/// card has come; and how often it wins in each of the strong tiers.
const EQUITY_NOW: usize = 0;
const EQUITY_AT_THE_END: usize = EQUITY_NOW + BINS.len();
const WINS_IN_TIER: usize = EQUITY_AT_THE_END + BINS.len();
/// The means of the rows above describe a range.
const DESCRIBING_ROWS: usize = WINS_IN_TIER + TIERS - 1;
/// The rest do not depend on the ranges.
const FIRST_FIXED: usize = DESCRIBING_ROWS;

/// The square roots of the means of a range's first features, which bring out its rare strong hands.
pub type RangeProfile = [f32; DESCRIBING_ROWS];

/// A row for each feature, with a column for each class of hand.
pub struct HandFeatures(pub Matrix);

impl HandFeatures {
    pub fn new(matchups: &Matchups) -> Self {
        let mut features = Matrix::zeros(HAND_FEATURES, matchups.classes.width());
        let shared = PackedCards::of(&matchups.board);
        let strength = |hole: &[Card; 2]| shared.with(hole).strength();
        let members = &matchups.classes.members;
        let mut strengths: Vec<_> = members.iter().map(|members| strength(&members[0])).collect();
        strengths.sort_unstable();
        for (class, hole) in members.iter().map(|members| members[0]).enumerate() {
            let [high, low] =
                hole.map(|card| card.rank().index() as f32 / Rank::ACE.index() as f32);
            let in_tier = |tier: usize| matchups.tiers.rows().nth(tier).map_or(0.0, |it| it[class]);
            let beaten = strengths.partition_point(|&other| other < strength(&hole));
            let (is_pair, is_suited) =
                (f32::from(high == low), f32::from(hole[0].suit() == hole[1].suit()));
            let of_the_cards = if matchups.board.is_empty() {
                let closeness = (1.0 - is_pair) * (1.0 - 2.5 * (high - low)).max(0.0);
                [is_pair, is_pair * high, is_suited, closeness, high, low]
            } else {
                // The suits of a class's first hand say nothing of the others'.
                let made = beaten as f32 / strengths.len() as f32;
                [is_pair, made, made * made, (1.0 - made) * in_tier(0).sqrt(), high, low]
            };
            let fixed = [0, 1, 2].map(|tier| in_tier(tier).sqrt()).into_iter().chain(of_the_cards);
            for (row, figure) in features.rows_mut().skip(FIRST_FIXED).zip(fixed) {
                row[class] = figure;
            }
        }
        Self(features)
    }

    #[inline(always)]
    pub fn set(&mut self, equity: &[f32], chances_by_tier: &Matrix, matchups: &Matchups) {
        let tiers = || chances_by_tier.rows().zip(matchups.tiers.rows());
        for (bin, &middle) in BINS.iter().enumerate() {
            let rise = 1.0 / (middle - if bin > 0 { BINS[bin - 1] } else { -1.0 });
            let fall = 1.0 / (BINS.get(bin + 1).unwrap_or(&2.0) - middle);
            let share_of = |equity: f32| {
                let away = if equity < middle {
                    (middle - equity) * rise
                } else {
                    (equity - middle) * fall
                };
                if away < 1.0 { 1.0 - away } else { 0.0 }
            };
            combine(self.0.row_mut(EQUITY_NOW + bin), equity, |_, equity| share_of(equity));
            let at_the_end = self.0.row_mut(EQUITY_AT_THE_END + bin);
            at_the_end.fill(0.0);
            for (chances, in_tier) in tiers() {
                combine_two(at_the_end, [chances, in_tier], |sum, chance, it| {
                    sum + it * share_of(chance)
                });
            }
        }
        for (row, (chances, in_tier)) in (WINS_IN_TIER..DESCRIBING_ROWS).zip(tiers()) {
            combine_two(self.0.row_mut(row), [chances, in_tier], |_, chance, in_tier| {
                chance * in_tier
            });
        }
    }

    /// `range` has a weight for each class.
    #[inline(always)]
    pub fn profile(&self, range: &[f32]) -> RangeProfile {
        let total = sum(range).max(f32::MIN_POSITIVE);
        let mut profile = RangeProfile::default();
        for (root, row) in profile.iter_mut().zip(self.0.rows()) {
            *root = (dot(row, range) / total).sqrt();
        }
        profile
    }
}

/// The pot for which seats with chips will go on betting.
#[derive(Clone, Copy)]
pub struct OpenPot {
    pub chips: f32,
    pub seats: Seats,
    /// The effective stack of one of them, in pots.
    depth: f32,
}

impl OpenPot {
    /// None if `seat` will not bet again. Seats are taken to check down a side pot that is empty.
    pub fn of(betting: &Betting, seat: Seat) -> Option<Self> {
        let seats = betting.able();
        let rivals = seats.without(seat).iter().map(|rival| betting.stacks[rival]).max()?;
        let pots = betting.pots();
        let pot = pots.iter().find(|pot| pot.eligible == seats && seats.has(seat))?;
        let chips = pot.chips as f32;
        Some(Self { chips, seats, depth: betting.stacks[seat].min(rivals) as f32 / chips })
    }

    /// The chips by which an output of 1 changes a hand's worth. Little can change with little behind.
    pub fn scale(self) -> f32 {
        self.chips * self.depth / (1.0 + self.depth)
    }

    /// `profiles` are by seat.
    pub fn inputs(self, seat: Seat, profiles: &[RangeProfile; MOST_SEATS]) -> Vec<f32> {
        let rivals = self.seats.without(seat);
        let count = rivals.len() as f32;
        let of_rivals: RangeProfile = std::array::from_fn(|row| {
            rivals.iter().map(|rival| profiles[rival][row]).sum::<f32>() / count
        });
        let acting_later = rivals.iter().filter(|&rival| rival > seat).count() as f32;
        let table = [
            2.0 / (1.0 + self.depth) - 0.5,
            2.0 * self.depth / (8.0 + self.depth) - 0.8,
            acting_later / count - 0.5,
            f32::from(acting_later == 0.0) - 0.5,
            2.0 - 2.0 / count,
        ];
        // A network learns best from inputs that lie around zero.
        let ranges = profiles[seat].into_iter().chain(of_rivals).map(|root| 3.0 * (root - 0.27));
        let mut inputs: Vec<_> = ranges.chain(table).collect();
        inputs.resize(SPOT_INPUTS, 0.0);
        inputs
    }
}
