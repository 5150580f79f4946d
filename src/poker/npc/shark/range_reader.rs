//! An opponent's range, and the Shark's equity against it.
//!
//! Someone who raises one time in five is taken to raise mostly the best fifth of their range, to
//! call with the next part, and to fold the rest. Each action seen narrows the range in that way.

use rand::RngExt;

use super::memory::Response;
use super::tendencies::{ResponseMix, Tendencies};
use crate::cards::{Card, CardSet};
use crate::poker::betting::Street;
use crate::poker::equity::random_runout;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::{PreflopRanking, StartingHand, all_combos};
use crate::poker::strength::PackedCards;
use crate::poker::view::View;
use crate::random::SeededRng;

/// Where each slice of a range ends, from its best hands down. Big pots are played against the
/// top of a range, so the slices are thinnest there.
const SLICES: [f32; 10] = [0.02, 0.05, 0.10, 0.17, 0.26, 0.37, 0.50, 0.65, 0.82, 1.0];
const SAMPLES_A_SLICE: usize = 48;
/// The share of frequent raises that are made with any hand at all.
const BLUFFS: f32 = 0.15;
/// The share of other actions that are: traps, floats and draws.
const SURPRISES: f32 = 0.03;

/// Someone who seldom raises is seldom bluffing.
fn bluffs_among(raises: f32) -> f32 {
    BLUFFS * (raises / 0.2).min(1.0).powi(2)
}

/// The Shark's equity against each slice of a range.
#[derive(Clone, Copy)]
pub struct SliceEquity([f32; SLICES.len()]);

impl SliceEquity {
    /// Against the hands between two depths of the range: 0 is its best hand and 1 its worst.
    pub fn between(&self, from: f32, to: f32) -> f32 {
        let from = from.min(0.999);
        let to = to.clamp(from + 0.001, 1.0);
        let mut start = 0.0f32;
        let mut total = 0.0;
        for (end, equity) in SLICES.into_iter().zip(self.0) {
            total += equity * (end.min(to) - start.max(from)).max(0.0);
            start = end;
        }
        total / (to - from)
    }

    /// Against the hands that raise, when they are this share of the range.
    pub fn against_raises(&self, share: f32) -> f32 {
        let bluffs = bluffs_among(share);
        (1.0 - bluffs) * self.between(0.0, share) + bluffs * self.between(0.0, 1.0)
    }
}

pub struct RangeReader<'a> {
    view: &'a View<'a>,
    /// For each street so far, the possible combinations from best to worst.
    orders: Vec<Vec<u16>>,
}

impl<'a> RangeReader<'a> {
    pub fn new(view: &'a View<'a>) -> Self {
        let board = view.table.board();
        let seen = CardSet::of(board).with(CardSet::of(&view.hole));
        let order = |street: Street| {
            let ranking = PreflopRanking::for_table(4);
            let shared = PackedCards::of(&board[..street.board_cards()]);
            let weakness = |combo: &[Card; 2]| match street {
                Street::Preflop => ranking.combos_above(StartingHand::of(*combo)),
                _ => !shared.with(combo).strength().0,
            };
            let possible =
                (0u32..).zip(all_combos()).filter(|(_, combo)| !seen.overlaps(CardSet::of(*combo)));
            let mut keyed: Vec<u32> =
                possible.map(|(index, combo)| u32::from(weakness(combo)) << 16 | index).collect();
            keyed.sort_unstable();
            keyed.into_iter().map(|key| key as u16).collect()
        };
        let streets =
            Street::ALL.into_iter().filter(|&street| street <= view.table.betting().street);
        Self { view, orders: streets.map(order).collect() }
    }

    pub fn equity_against(
        &self,
        seat: Seat,
        habits: Tendencies<'_>,
        rng: &mut SeededRng,
    ) -> SliceEquity {
        let actions = self.view.table.log().iter().filter(|played| played.spot.seat == seat);
        let mut weights = vec![1.0; all_combos().len()];
        for played in actions {
            narrow(
                &mut weights,
                &self.orders[played.spot.street as usize],
                habits.at(&played.spot),
                Response::of(played),
            );
        }
        self.sample(&weights, rng)
    }

    /// Walks down the range in even steps, with a random run-out at each.
    fn sample(&self, weights: &[f32], rng: &mut SeededRng) -> SliceEquity {
        let board = self.view.table.board();
        let order = &self.orders[self.orders.len() - 1];
        let shared = PackedCards::of(board);
        let seen = CardSet::of(board).with(CardSet::of(&self.view.hole));
        let total: f32 = order.iter().map(|&combo| weights[usize::from(combo)]).sum();
        let mut index = 0;
        let mut passed = 0.0;
        let mut start = 0.0;
        SliceEquity(SLICES.map(|end| {
            let step = (end - start) / SAMPLES_A_SLICE as f32;
            let offset = rng.random::<f32>();
            let mut won = 0.0;
            for sample in 0..SAMPLES_A_SLICE {
                let depth = total * (start + step * (sample as f32 + offset));
                while index + 1 < order.len() && passed + weights[usize::from(order[index])] < depth
                {
                    passed += weights[usize::from(order[index])];
                    index += 1;
                }
                let theirs = &all_combos()[usize::from(order[index])];
                let full =
                    random_runout(shared, 5 - board.len(), seen.with(CardSet::of(theirs)), rng);
                won += f32::from(
                    full.with(&self.view.hole).strength().cmp(&full.with(theirs).strength()) as i8
                        + 1,
                ) / 2.0;
            }
            start = end;
            won / SAMPLES_A_SLICE as f32
        }))
    }
}

/// Keeps the part of the range that gives `answer`, and a little of the rest.
fn narrow(weights: &mut [f32], best_first: &[u16], mix: ResponseMix, answer: Response) {
    let width = mix[answer as usize].max(0.005);
    // A player with the very best hands makes ordinary raises too.
    let from: f32 =
        if answer == Response::Raise { 0.0 } else { mix[..answer as usize].iter().sum() };
    let to = mix[..answer as usize].iter().sum::<f32>() + width;
    let stray = if answer == Response::Call { SURPRISES } else { bluffs_among(width) };
    let blur = 0.01 + 0.25 * width.min(1.0 - width);
    let ramp = |distance: f32| (0.5 + distance / (2.0 * blur)).clamp(0.0, 1.0);

    let total: f32 = best_first.iter().map(|&combo| weights[usize::from(combo)]).sum();
    let mut depth = 0.0;
    for &combo in best_first {
        let weight = &mut weights[usize::from(combo)];
        let share = *weight / total;
        depth += share;
        let inside = if from > 0.0 { ramp(depth - from) } else { 1.0 }
            * if to < 0.999 { ramp(to - depth) } else { 1.0 };
        *weight = share * (stray * width + (1.0 - stray) * inside);
    }
}
