//! What a network should have said where a round ended, going by solves of the next round.

use super::range_state::RangeState;
use crate::poker::lookahead::{
    HAND_FEATURES, Matchups, Matrix, OpenPot, RoundSolver, RoundTree, ValueNetwork, ValueNetworks,
    combine, dot,
};

/// The weight of the hands outside a range. A solve must know what those would win, to leave them out.
const OUTSIDE_THE_RANGE: f32 = 0.25;

/// One seat's hands at one end. The squared error over all of them follows from these sums.
pub struct Example {
    pub spot: Vec<f32>,
    /// The mean product of each two features.
    pub products: Matrix,
    /// The mean product of each feature and the surplus.
    pub with_surplus: Vec<f32>,
}

/// What each seat's hands at one end have won beyond their equity, on some deals.
pub struct Surpluses<'a> {
    end: &'a RangeState,
    matchups: &'a Matchups,
    networks: &'a ValueNetworks,
    /// A row for each live seat, and a column for each class.
    sums: Matrix,
    /// By class: how many of its hands were possible, over all the deals.
    counts: Vec<f32>,
}

impl<'a> Surpluses<'a> {
    pub fn at(end: &'a RangeState, matchups: &'a Matchups, networks: &'a ValueNetworks) -> Self {
        let width = matchups.classes.width();
        let sums = Matrix::zeros(end.state.betting.live.len(), width);
        Self { end, matchups, networks, sums, counts: vec![0.0; width] }
    }

    /// Takes in a solve of the next round. Most of the luck of its deal shows in the equities, and so
    /// is taken out with them.
    pub fn add(&mut self, solver: &RoundSolver<'_>) {
        let tree = RoundTree::new(&self.end.state, &[]);
        let mut checked_down =
            RoundSolver::new(&self.end.round(solver.matchups, self.networks), &tree);
        checked_down.revise_payoffs(&ValueNetwork::zeros());
        let (mut surpluses, mut error) = (Vec::new(), 0.0);
        for learner in &solver.learners {
            let mut surplus = solver.root_values(learner);
            combine(&mut surplus, &checked_down.payoffs.first_gains(learner.seat), |value, it| {
                value - it
            });
            // What one seat gains the others lose, so any error in the sum is shared out.
            error += dot(&surplus, &learner.strategy.range) / solver.learners.len() as f32;
            surpluses.push(surplus);
        }
        for (class, members) in self.matchups.classes.members.iter().enumerate() {
            for later in members.iter().filter_map(|&hole| solver.matchups.classes.class_of(hole)) {
                self.counts[class] += 1.0;
                for (sums, surplus) in self.sums.rows_mut().zip(&surpluses) {
                    sums[class] += surplus[later] - error;
                }
            }
        }
    }

    /// One for each seat.
    pub fn examples(&self) -> Vec<Example> {
        let round = self.end.round(self.matchups, self.networks);
        let tree = RoundTree::new(round.root, &[]);
        let (mut solver, zeros) = (RoundSolver::new(&round, &tree), ValueNetwork::zeros());
        solver.revise_payoffs(&zeros);
        let example = |(seat, sums): (_, &[f32])| {
            let open = OpenPot::of(&round.root.betting, seat)?;
            solver.payoffs.revise(seat, &zeros);
            let features = &solver.payoffs.features.0;
            let hand_weights = self.hand_weights(&round.ranges[seat.index()]);
            let total = dot(&hand_weights, &self.counts);
            let mut weighted = features.clone();
            weighted
                .rows_mut()
                .for_each(|row| combine(row, &hand_weights, |it, weight| it * weight / total));
            let with_surplus = weighted.rows().map(|row| dot(row, sums) / open.scale()).collect();
            weighted.rows_mut().for_each(|row| combine(row, &self.counts, |it, count| it * count));
            let mut products = Matrix::zeros(HAND_FEATURES, HAND_FEATURES);
            products.set_to_product(&weighted, &features.transposed());
            Some(Example {
                spot: open.inputs(seat, &solver.payoffs.profiles[0]),
                products,
                with_surplus,
            })
        };
        round.root.betting.live.iter().zip(self.sums.rows()).filter_map(example).collect()
    }

    /// By class: how much one of its hands counts.
    fn hand_weights(&self, range: &[f32]) -> Vec<f32> {
        let members = &self.matchups.classes.members;
        let any_hand = OUTSIDE_THE_RANGE / members.iter().map(Vec::len).sum::<usize>() as f32;
        let mut weights = range.to_vec();
        for (weight, members) in weights.iter_mut().zip(members) {
            *weight = (1.0 - OUTSIDE_THE_RANGE) * *weight / members.len() as f32 + any_hand;
        }
        weights
    }
}
