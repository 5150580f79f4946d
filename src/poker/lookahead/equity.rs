//! What each class of hand would take from a pot at a showdown with one range or several.

use arrayvec::ArrayVec;

use super::matchups::Matchups;
use super::matrix::{Matrix, combine, combine_two};
use super::tree::{Node, RoundTree};
use crate::poker::betting::MOST_SEATS;
use crate::poker::seat::{Seat, Seats};

/// Less than this is as good as nothing, and is safe to divide by.
pub const TINY: f32 = 1e-12;
/// The chance of a node is cut to nothing below this, since the tiniest floats are slow.
const LEAST_CHANCE: f32 = 1e-20;

/// A hand that beats one rival is likelier to beat the next. By the board's cards, this is how far
/// its chance is from that of separate contests, towards that of one contest among all of them.
const CORRELATIONS: [f32; 6] = [0.9, 0.0, 0.0, 0.7, 0.5, 0.0];
/// The same, when it is known in which tier the hand ends.
const CORRELATIONS_IN_A_TIER: [f32; 6] = [0.35, 0.0, 0.0, 0.2, 0.1, 0.0];

/// One seat's ranges, as the other seats meet them.
#[derive(Default)]
struct SeatRanges {
    /// By sequence: each class's share of the range, times how often it gets there.
    reach: Matrix,
    /// By sequence, for each class that another seat may hold: how much of that reach it can meet.
    met: Matrix,
    /// The sequences that end in a showdown, in order.
    shown: Vec<usize>,
    /// For each of those, the chance that each class beats it.
    beaten: Matrix,
    /// The same, if the class ends in each tier.
    beaten_in_tier: Vec<Matrix>,
}

/// Every seat's ranges throughout a round.
pub struct Opposition<'a> {
    matchups: &'a Matchups,
    live: Seats,
    seats: [SeatRanges; MOST_SEATS],
    /// Room to work.
    shown_reach: Matrix,
}

impl<'a> Opposition<'a> {
    pub fn new(tree: &RoundTree, matchups: &'a Matchups) -> Self {
        let seats = std::array::from_fn(|seat| {
            let showdowns = tree.seats[seat].showdowns.iter();
            let mut shown: Vec<_> = showdowns.map(|&it| tree.nodes[it].sequences[seat]).collect();
            shown.sort_unstable();
            shown.dedup();
            SeatRanges { shown, ..SeatRanges::default() }
        });
        Self { matchups, live: tree.root().betting.live, seats, shown_reach: Matrix::default() }
    }

    /// From now on `seat` plays its `range` by `plans`.
    #[inline(always)]
    pub fn set(&mut self, seat: Seat, range: &[f32], plans: &Matrix) {
        let SeatRanges { reach, met, shown, beaten, .. } = &mut self.seats[seat];
        reach.clone_from(plans);
        for row in reach.rows_mut() {
            combine(row, range, |plan, share| if plan > TINY { plan * share } else { 0.0 });
        }
        self.matchups.blockers.meet(reach, met);
        self.shown_reach.columns = reach.columns;
        self.shown_reach.values.clear();
        for &sequence in shown.iter() {
            self.shown_reach.values.extend_from_slice(reach.row(sequence));
        }
        beaten.set_to_product(&self.shown_reach, &self.matchups.wins);
        for (row, &sequence) in beaten.rows_mut().zip(shown.iter()) {
            combine(row, met.row(sequence), share_of);
        }
    }

    /// The same, and ready for [`Self::equity_by_tier`].
    #[inline(always)]
    pub fn set_by_tier(&mut self, seat: Seat, range: &[f32], plans: &Matrix) {
        self.set(seat, range, plans);
        let SeatRanges { met, shown, beaten_in_tier, .. } = &mut self.seats[seat];
        beaten_in_tier.resize_with(self.matchups.wins_by_tier.len(), Matrix::default);
        for (tier, beaten) in beaten_in_tier.iter_mut().enumerate() {
            beaten.set_to_product(&self.shown_reach, &self.matchups.wins_by_tier[tier]);
            for (row, &sequence) in beaten.rows_mut().zip(shown.iter()) {
                let others = [met.row(sequence), self.matchups.tiers.row(tier)];
                combine_two(row, others, |wins, met, in_tier| share_of(wins, met * in_tier));
            }
        }
    }

    /// Each class's share of the range of `seat`, times how often it gets to `node`.
    #[inline(always)]
    pub fn reach_at(&self, node: &Node, seat: Seat) -> &[f32] {
        self.seats[seat].reach.row(node.sequences[seat])
    }

    /// For each class that `seat` may hold: the chance that the others play their way to `node`.
    #[inline(always)]
    pub fn chance_of(&self, node: &Node, seat: Seat, chances: &mut [f32]) {
        chances.fill(1.0);
        for other in self.live.without(seat).iter() {
            let met = self.seats[other].met.row(node.sequences[other]);
            combine(
                chances,
                met,
                |chance, met| if chance * met > LEAST_CHANCE { chance * met } else { 0.0 },
            );
        }
    }

    /// Each class's equity against `rivals` at a showdown. It is exact against one, and else rough.
    #[inline(always)]
    pub fn equity(&self, node: &Node, rivals: Seats, equity: &mut [f32]) {
        let rows = self.rows_at(node, rivals, |ranges| &ranges.beaten);
        beat_all(&rows, CORRELATIONS[self.matchups.board.len()], equity);
    }

    /// The same, but near against several too. `chances` gets a row for each tier: the chance of
    /// winning, for a hand that ends in it.
    #[inline(always)]
    pub fn equity_by_tier(
        &self,
        node: &Node,
        rivals: Seats,
        chances: &mut Matrix,
        equity: &mut [f32],
    ) {
        equity.fill(0.0);
        for (tier, chances) in chances.rows_mut().enumerate() {
            let rows = self.rows_at(node, rivals, |ranges| &ranges.beaten_in_tier[tier]);
            beat_all(&rows, CORRELATIONS_IN_A_TIER[self.matchups.board.len()], chances);
            let in_tier = self.matchups.tiers.row(tier);
            combine_two(equity, [chances, in_tier], |sum, chance, in_tier| sum + chance * in_tier);
        }
    }

    #[inline(always)]
    fn rows_at(
        &self,
        node: &Node,
        rivals: Seats,
        matrix: impl Fn(&SeatRanges) -> &Matrix,
    ) -> ArrayVec<&[f32], MOST_SEATS> {
        let row = |rival: Seat| {
            let ranges = &self.seats[rival];
            matrix(ranges).row(ranges.shown.partition_point(|&it| it < node.sequences[rival]))
        };
        rivals.iter().map(row).collect()
    }
}

#[inline(always)]
fn share_of(part: f32, whole: f32) -> f32 {
    if part < whole { part / whole } else { 1.0 }
}

/// Gives `chances` the chance of beating every rival, from the chance of beating `each`.
#[inline(always)]
fn beat_all(each: &[&[f32]], correlation: f32, chances: &mut [f32]) {
    let Some((first, rest)) = each.split_first() else { return chances.fill(1.0) };
    chances.copy_from_slice(first);
    for beats in rest {
        combine(chances, beats, |one, other| {
            // In one contest, the odds against a hand are the sum of its odds against each rival.
            let apart = one * other;
            let together = apart / (one + other - apart + TINY);
            apart + correlation * (together - apart)
        });
    }
}
