//! Solves one round of betting by CFR, for every class of hand in every seat.

use fearless_simd::{Level, dispatch};

use super::equity::TINY;
use super::matchups::Matchups;
use super::matrix::{Matrix, combine};
use super::menu::RoundState;
use super::network::{ValueNetwork, ValueNetworks};
use super::off_menu::OffMenuAction;
use super::payoffs::Payoffs;
use super::strategy::{Discounts, SeatStrategy};
use super::tree::RoundTree;
use crate::poker::betting::Action;
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableRake;

/// By street. Limits are in work and not in time, so that a seed reproduces a game.
const ITERATIONS: [usize; 4] = [200, 100, 100, 120];
/// A large tree has fewer, so that its iterations times its showdowns times its classes are this many.
const WORK: [usize; 4] = [13_000_000, 3_000_000, 3_000_000, 4_000_000];
const FEWEST_ITERATIONS: usize = 60;
/// By street: three or more settle more slowly, and get so many times the iterations where those are cheap.
const CROWD_CARE: [f32; 4] = [1.0, 1.0, 1.5, 3.0];
const MOST_BETWEEN_REVISIONS: usize = 8;

/// A round to solve.
pub struct Round<'a> {
    pub root: &'a RoundState,
    /// The actions that were really taken after it.
    pub taken: &'a [Action],
    /// By seat: each class's share of its range. Those of folded seats are not used.
    pub ranges: Vec<Vec<f32>>,
    pub matchups: &'a Matchups,
    pub networks: &'a ValueNetworks,
    pub rake: TableRake,
}

/// One seat's side of a solve.
pub struct Learner {
    pub seat: Seat,
    pub strategy: SeatStrategy,
    /// By sequence: the chips that it gains, times the chance that the others let it be played.
    values: Matrix,
    pub mean_values: Matrix,
    /// By decision: the chance that the others let it be reached.
    pub mean_chances: Matrix,
}

pub struct RoundSolver<'a> {
    pub tree: &'a RoundTree,
    pub payoffs: Payoffs<'a>,
    pub learners: Vec<Learner>,
    pub matchups: &'a Matchups,
    /// None on the river.
    network: Option<&'a ValueNetwork>,
    pub off_menu: Option<OffMenuAction>,
    iterations: usize,
    /// The iteration before which the payoffs are next revised.
    next_revision: usize,
}

impl<'a> RoundSolver<'a> {
    pub fn new(round: &Round<'a>, tree: &'a RoundTree) -> Self {
        let betting = &round.root.betting;
        let network = round.networks.after(betting.street);
        let mut payoffs = Payoffs::new(tree, round.matchups, round.rake);
        let width = round.matchups.classes.width();
        let off_menu = round.taken.first().and_then(|&action| OffMenuAction::of(action, tree));
        let learner = |seat: Seat| {
            let own = &tree.seats[seat];
            let mut strategy = SeatStrategy::new(own, round.ranges[seat.index()].clone());
            strategy.wider_tremble =
                off_menu.filter(|it| it.seat == seat).map(|it| (it.sequence, it.least_share));
            strategy.plan(own, 1.0);
            payoffs.latest.set(seat, &strategy.range, &strategy.plans);
            let values = Matrix::zeros(own.sequence_count(), width);
            let mean_chances = Matrix::zeros(own.decisions.len(), width);
            Learner { seat, strategy, mean_values: values.clone(), values, mean_chances }
        };
        let learners = betting.live.iter().map(learner).collect();
        Self {
            off_menu,
            tree,
            payoffs,
            learners,
            matchups: round.matchups,
            network,
            iterations: 0,
            next_revision: 0,
        }
    }

    /// How many iterations a solve that is played from has.
    pub fn usual_iterations(&self) -> usize {
        let showdowns: usize = self.tree.seats.iter().map(|seat| seat.showdowns.len()).sum();
        let street = self.tree.root().betting.street as usize;
        let affordable = WORK[street] / (showdowns.max(1) * self.matchups.classes.width());
        let for_the_crowd = if self.learners.len() > 2 { CROWD_CARE[street] } else { 1.0 };
        let care = self.off_menu.map_or(1.0, |it| it.care).max(for_the_crowd);
        (care * affordable.clamp(FEWEST_ITERATIONS, ITERATIONS[street]) as f32) as usize
    }

    pub fn run(&mut self, iterations: usize) {
        for _ in 0..iterations {
            // With all that it calls inlined, its plain loops get the processor's widest instructions.
            dispatch!(Level::new(), _simd => self.iterate());
        }
    }

    /// Values the endings against the mean strategies.
    #[inline(always)]
    pub fn revise_payoffs(&mut self, network: &ValueNetwork) {
        for Learner { seat, strategy, .. } in &self.learners {
            self.payoffs.mean.set_by_tier(*seat, &strategy.range, &strategy.mean_plans);
        }
        // The first time, no seat's range has been described to the others yet.
        for _ in 0..if self.iterations == 0 { 2 } else { 1 } {
            for learner in &self.learners {
                self.payoffs.revise(learner.seat, network);
            }
        }
    }

    /// Each seat learns in turn.
    #[inline(always)]
    fn iterate(&mut self) {
        if let Some(network) = self.network.filter(|_| self.iterations == self.next_revision) {
            // The ranges change most at first.
            self.next_revision += (1 + self.iterations / 6).min(MOST_BETWEEN_REVISIONS);
            self.revise_payoffs(network);
        }
        let discounts = Discounts::after(self.iterations);
        let blend = |mean: f32, latest: f32| mean + discounts.newest * (latest - mean);
        let mut chances = vec![0.0; self.matchups.classes.width()];
        for Learner { seat, strategy, values, mean_values, mean_chances } in &mut self.learners {
            let own = &self.tree.seats[*seat];
            self.payoffs.value_endings(*seat, values);
            for (decision, mean) in own.decisions.iter().zip(mean_chances.rows_mut()) {
                self.payoffs.latest.chance_of(&self.tree.nodes[decision.node], *seat, &mut chances);
                combine(mean, &chances, blend);
            }
            if let Some(action) = self.off_menu.filter(|it| it.seat == *seat) {
                self.payoffs.latest.chance_of(&self.tree.nodes[0], *seat, &mut chances);
                combine(values.row_mut(action.sequence), &chances, |sum, chance| {
                    sum + chance * action.subsidy
                });
            }
            strategy.learn(own, values, discounts);
            combine(&mut mean_values.values, &values.values, blend);
            strategy.plan(own, discounts.newest);
            self.payoffs.latest.set(*seat, &strategy.range, &strategy.plans);
        }
        self.iterations += 1;
    }

    /// For each class of a learner: the chips that it gains from the root on.
    pub fn root_values(&self, learner: &Learner) -> Vec<f32> {
        let mut values = vec![0.0; learner.values.columns];
        self.payoffs.latest.chance_of(&self.tree.nodes[0], learner.seat, &mut values);
        combine(&mut values, learner.mean_values.row(0), |chance, value| value / (chance + TINY));
        values
    }
}
