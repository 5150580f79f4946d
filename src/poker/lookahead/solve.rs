//! Solves one round of betting by CFR, for every class of hand in every seat.

use fearless_simd::{Level, dispatch};

use super::equity::TINY;
use super::matchups::Matchups;
use super::matrix::{Matrix, combine};
use super::menu::RoundState;
use super::network::{ValueNetwork, ValueNetworks};
use super::payoffs::Payoffs;
use super::strategy::{Discounts, SeatStrategy};
use super::tree::RoundTree;
use crate::poker::betting::{Action, Street};
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableRake;

/// By street. Limits are in work and not in time, so that a seed reproduces a game.
const ITERATIONS: [usize; 4] = [200, 100, 100, 120];
/// A large tree has fewer, so that its iterations times its showdowns times its classes are this many.
const WORK: [usize; 4] = [18_000_000, 3_000_000, 3_000_000, 4_000_000];
const FEWEST_ITERATIONS: usize = 60;
const MOST_BETWEEN_REVISIONS: usize = 8;
/// A few too many folds to an overbet would pay any bluff, so its answer takes more iterations: so
/// many times the usual for each pot of its size, up to a limit.
const MOST_CARE: f32 = 3.0;
/// Where a network values the call, its error could do the same. So a real overbet is solved as if it
/// gained this share of the pot for each further pot of its size, up to that limit too.
const SAFETY_MARGIN: f32 = 0.05;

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

/// A bet or raise after the flop that was really made at the root, and is not on the menu.
#[derive(Clone, Copy)]
pub struct RealBet {
    pub seat: Seat,
    pub sequence: usize,
    /// How many times the usual iterations its answer needs.
    care: f32,
    /// The chips that it is given while the solve learns.
    pub subsidy: f32,
}

impl RealBet {
    fn of(round: &Round<'_>, tree: &RoundTree) -> Option<Self> {
        let (&action, betting) = (round.taken.first()?, &round.root.betting);
        let care = round.root.pots_off_the_menu(action)?.clamp(1.0, MOST_CARE);
        let &(_, node) = tree.nodes[0].branches.iter().find(|branch| branch.0 == action)?;
        let margin = if betting.street < Street::River { SAFETY_MARGIN } else { 0.0 };
        let seat = betting.to_act?;
        Some(Self {
            seat,
            sequence: tree.nodes[node].sequences[seat],
            care,
            subsidy: margin * (care - 1.0) * betting.pot as f32,
        })
    }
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
    pub real_bet: Option<RealBet>,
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
        let real_bet = RealBet::of(round, tree);
        let learner = |seat: Seat| {
            let own = &tree.seats[seat];
            let mut strategy = SeatStrategy::new(own, round.ranges[seat.index()].clone());
            strategy.real_bet = real_bet.filter(|bet| bet.seat == seat).map(|bet| bet.sequence);
            strategy.plan(own, 1.0);
            payoffs.latest.set(seat, &strategy.range, &strategy.plans);
            let values = Matrix::zeros(own.sequence_count(), width);
            let mean_chances = Matrix::zeros(own.decisions.len(), width);
            Learner { seat, strategy, mean_values: values.clone(), values, mean_chances }
        };
        let learners = betting.live.iter().map(learner).collect();
        Self {
            real_bet,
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
        let care = self.real_bet.map_or(1.0, |bet| bet.care);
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
            if let Some(bet) = self.real_bet.filter(|bet| bet.seat == *seat) {
                self.payoffs.latest.chance_of(&self.tree.nodes[0], *seat, &mut chances);
                combine(values.row_mut(bet.sequence), &chances, |sum, chance| {
                    sum + chance * bet.subsidy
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
