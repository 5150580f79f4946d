//! What each seat's hands win where a round ends, against the ranges that get there.
//!
//! A hand's worth there is its equity and a surplus. The equity is worked out in every iteration. The
//! surplus comes from the value network, which is slow, and so is only revised now and then.

use super::ending::Ending;
use super::equity::Opposition;
use super::inputs::{HandFeatures, RangeProfile};
use super::matchups::Matchups;
use super::matrix::{Matrix, combine, combine_two};
use super::network::ValueNetwork;
use super::tree::{Node, RoundTree};
use crate::poker::betting::MOST_SEATS;
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableRake;

/// Equity wins later bets too. Counting them here, as a share of an open pot, leaves less to revise.
const LATER_BETS: f32 = 0.5;

pub struct Payoffs<'a> {
    tree: &'a RoundTree,
    matchups: &'a Matchups,
    /// By seat.
    pub endings: [Vec<Ending>; MOST_SEATS],
    /// By seat, with a row for each ending: the chips that each class gains but for its rough equity.
    surpluses: [Matrix; MOST_SEATS],
    /// The ranges of the latest iteration, and the mean ones.
    pub latest: Opposition<'a>,
    pub mean: Opposition<'a>,
    /// By node: each seat's mean range there.
    pub profiles: Vec<[RangeProfile; MOST_SEATS]>,
    /// Those of the ending that was revised last.
    pub features: HandFeatures,
    chances_by_tier: Matrix,
}

impl<'a> Payoffs<'a> {
    pub fn new(tree: &'a RoundTree, matchups: &'a Matchups, rake: TableRake) -> Self {
        let endings = std::array::from_fn(|seat| Ending::all_of(Seat::new(seat), tree, rake));
        let width = matchups.classes.width();
        let surpluses = endings.each_ref().map(|endings: &Vec<Ending>| Matrix {
            values: endings.iter().flat_map(|it| std::iter::repeat_n(it.fixed, width)).collect(),
            columns: width,
        });
        Self {
            tree,
            matchups,
            endings,
            surpluses,
            latest: Opposition::new(tree, matchups),
            mean: Opposition::new(tree, matchups),
            profiles: vec![Default::default(); tree.nodes.len()],
            features: HandFeatures::new(matchups),
            chances_by_tier: matchups.tiers.clone(),
        }
    }

    /// Gives `values` the chips that each sequence of `seat` gains at the endings that follow it at
    /// once, each times the chance of that ending.
    #[inline(always)]
    pub fn value_endings(&self, seat: Seat, values: &mut Matrix) {
        let [mut chances, mut gains, mut equity] = [(); 3].map(|()| vec![0.0; values.columns]);
        values.values.fill(0.0);
        for (ending, surplus) in self.endings[seat].iter().zip(self.surpluses[seat].rows()) {
            let node = &self.tree.nodes[ending.node];
            gains.copy_from_slice(surplus);
            add_rough_equity(&self.latest, node, ending, 1.0, &mut equity, &mut gains);
            self.latest.chance_of(node, seat, &mut chances);
            let row = values.row_mut(node.sequences[seat]);
            combine_two(row, [&chances, &gains], |sum, chance, gain| sum + chance * gain);
        }
    }

    /// Works out the surpluses of `seat` afresh, against the mean ranges.
    #[inline(always)]
    pub fn revise(&mut self, seat: Seat, network: &ValueNetwork) {
        let mut equity = vec![0.0; self.matchups.classes.width()];
        let street = self.tree.root().betting.street;
        for (ending, surplus) in self.endings[seat].iter().zip(self.surpluses[seat].rows_mut()) {
            if ending.is_exact(street) {
                continue;
            }
            let node = &self.tree.nodes[ending.node];
            surplus.fill(ending.fixed);
            add_rough_equity(&self.mean, node, ending, -1.0, &mut equity, surplus);
            for &(chips, rivals) in &ending.pots {
                self.mean.equity_by_tier(node, rivals, &mut self.chances_by_tier, &mut equity);
                combine(surplus, &equity, |sum, equity| sum + equity * chips);
                if let Some(open) = ending.open.filter(|open| open.seats == rivals.with(seat)) {
                    let profiles = &mut self.profiles[ending.node];
                    self.features.set(&equity, &self.chances_by_tier, self.matchups);
                    profiles[seat] = self.features.profile(self.mean.reach_at(node, seat));
                    let coefficients = network.coefficients(open.inputs(seat, profiles));
                    for (feature, coefficient) in self.features.0.rows().zip(coefficients) {
                        let chips = coefficient * open.scale();
                        combine(surplus, feature, |sum, feature| sum + feature * chips);
                    }
                }
            }
        }
    }

    /// Like [`Self::value_endings`], but for how far the chips may be out, and with the mean ranges.
    pub fn doubt_endings(&self, seat: Seat, doubts: &mut Matrix) {
        let [mut chances, mut equity] = [(); 2].map(|()| vec![0.0; doubts.columns]);
        doubts.values.fill(0.0);
        for ending in &self.endings[seat] {
            let node = &self.tree.nodes[ending.node];
            let Some(&(_, rivals)) = ending.pots.first() else { continue };
            self.mean.equity(node, rivals, &mut equity);
            self.mean.chance_of(node, seat, &mut chances);
            let [least, by_equity] = ending.doubt(node.state.betting.street);
            combine_two(
                doubts.row_mut(node.sequences[seat]),
                [&chances, &equity],
                |sum, chance, it| sum + chance * (least + by_equity * it),
            );
        }
    }

    /// What each class of `seat` gains against the mean ranges, at the first of its endings.
    pub fn first_gains(&self, seat: Seat) -> Vec<f32> {
        let (ending, mut gains) = (&self.endings[seat][0], self.surpluses[seat].row(0).to_vec());
        let node = &self.tree.nodes[ending.node];
        add_rough_equity(&self.mean, node, ending, 1.0, &mut gains.clone(), &mut gains);
        gains
    }
}

/// Adds the chips that each class takes from an ending's pots, so many `times`. `equity` is room to work.
#[inline(always)]
fn add_rough_equity(
    opposition: &Opposition<'_>,
    node: &Node,
    ending: &Ending,
    times: f32,
    equity: &mut [f32],
    gains: &mut [f32],
) {
    for &(chips, rivals) in &ending.pots {
        let chips = chips + ending.open.map_or(0.0, |open| LATER_BETS * open.scale());
        opposition.equity(node, rivals, equity);
        combine(gains, equity, |sum, equity| sum + equity * (times * chips));
    }
}
