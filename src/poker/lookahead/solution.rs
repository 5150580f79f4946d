//! What a solve of one round says, for every class of hand.

use std::sync::Arc;

use super::classes::HandClasses;
use super::matrix::{Matrix, combine, combine_two, dot};
use super::solve::{Learner, Round, RoundSolver};
use super::tree::{Node, RoundTree};
use crate::poker::betting::{Action, Betting};

/// People do what the Pro would not, so this share of an action's range is any hand that had the choice.
/// It is by the players in the pot beyond two, since those solves are too rough to rule a hand out.
pub const ANY_HAND: [f32; 4] = [0.01, 0.04, 0.1, 0.2];
/// A solve stops early, which may put a worth out by this share of the pot and of the action's cost.
const UNSETTLED: f32 = 0.008;
/// By street: an error in the answer to a raise adds this share of the same.
const ANSWER_DOUBTS: [f32; 4] = [0.0, 0.012, 0.025, 0.016];
/// A larger raise is seldom called, so its further chips add no doubt.
const MOST_POTS_RAISED: f32 = 6.0;
/// For each player in the pot beyond two, a worth may be out by this further share of the same.
const CROWD_DOUBT: f32 = 0.015;
/// A hand that gets to a decision less often than this has only its frequencies to go by.
const LEAST_PLAN: f32 = 1e-6;

pub struct RoundSolution {
    pub classes: Arc<HandClasses>,
    /// The root comes first.
    pub nodes: Vec<SolvedNode>,
}

pub struct SolvedNode {
    /// Each action and its node, from the most passive up.
    pub branches: Vec<(Action, usize)>,
    /// None unless a seat had its whole menu here.
    pub decision: Option<SolvedDecision>,
}

/// Each matrix has a row for each action, and a column for each class of hand.
pub struct SolvedDecision {
    pub frequencies: Matrix,
    /// How far the action suggests the class.
    pub likelihoods: Matrix,
    /// The chips that the action gains over folding, and by how many that may be out.
    pub evs: Matrix,
    pub margins: Matrix,
    /// By action: the share of the seat's range that takes it.
    pub shares: Vec<f32>,
}

impl SolvedNode {
    /// The place of `action` among the branches, and the node to which it leads.
    pub fn branch(&self, action: Action) -> Option<(usize, usize)> {
        let nth = self.branches.iter().position(|&(offered, _)| offered == action)?;
        Some((nth, self.branches[nth].1))
    }
}

impl RoundSolution {
    pub fn of(round: &Round<'_>) -> Self {
        let tree = RoundTree::new(round.root, round.taken);
        let mut solver = RoundSolver::new(round, &tree);
        solver.run(solver.usual_iterations());
        for Learner { seat, strategy, .. } in &solver.learners {
            solver.payoffs.mean.set(*seat, &strategy.range, &strategy.mean_plans);
        }
        let unsolved = |node: &Node| SolvedNode { branches: node.branches.clone(), decision: None };
        let mut nodes: Vec<_> = tree.nodes.iter().map(unsolved).collect();
        for learner in &solver.learners {
            let mut doubts = learner.mean_values.clone();
            solver.payoffs.doubt_endings(learner.seat, &mut doubts);
            for (nth, decision) in tree.seats[learner.seat].decisions.iter().enumerate().rev() {
                let solved = SolvedDecision::new(&solver, learner, nth, &mut doubts);
                nodes[decision.node].decision =
                    tree.nodes[decision.node].is_whole.then_some(solved);
            }
        }
        Self { classes: Arc::clone(&round.matchups.classes), nodes }
    }

    pub fn bytes(&self) -> usize {
        let decisions = self.nodes.iter().filter_map(|node| node.decision.as_ref());
        let figures: usize = decisions.map(|it| 4 * it.evs.values.len()).sum();
        figures * size_of::<f32>() + size_of_val(&self.nodes[..])
    }
}

impl SolvedDecision {
    /// The `nth` decision of a learner. `doubts` has those of all that follows each of its actions,
    /// and the decision's own is added to the sequence before it.
    fn new(solver: &RoundSolver<'_>, learner: &Learner, nth: usize, doubts: &mut Matrix) -> Self {
        let (tree, seat, strategy) = (solver.tree, learner.seat, &learner.strategy);
        let decision = &tree.seats[seat].decisions[nth];
        let node = &tree.nodes[decision.node];
        let frequencies = strategy.frequencies(decision);
        let [mut likelihoods, mut evs, mut margins] = [(); 3].map(|()| frequencies.clone());
        let (before, chances) =
            (strategy.mean_plans.row(decision.parent), learner.mean_chances.row(nth));
        let mut present = before.to_vec();
        combine(&mut present, &strategy.range, |plan, share| plan * share);
        let (all, put_in) = (dot(before, &strategy.range), tree.put_in(decision.node, seat));
        let per_chance = |figure: f32, chance: f32| figure / chance.max(f32::MIN_POSITIVE);
        let crowd = node.state.in_the_pot(seat).len().saturating_sub(2);
        let any_hand = ANY_HAND[crowd.min(ANY_HAND.len() - 1)];
        let mut shares = Vec::new();
        for (row, (sequence, &(action, child))) in
            decision.actions.clone().zip(&node.branches).enumerate()
        {
            let after = strategy.mean_plans.row(sequence);
            let stray = any_hand * per_chance(dot(after, &strategy.range), all);
            combine_two(likelihoods.row_mut(row), [after, before], |frequency, after, before| {
                stray + if before > LEAST_PLAN { after / before } else { frequency }
            });
            shares.push(per_chance(dot(frequencies.row(row), &present), all));
            if action == Action::Fold {
                evs.row_mut(row).fill(0.0);
                margins.row_mut(row).fill(0.0);
                continue;
            }
            let off_menu = solver.off_menu.filter(|it| (it.seat, it.sequence) == (seat, sequence));
            let unearned = off_menu.map_or(0.0, |it| it.subsidy);
            combine_two(
                evs.row_mut(row),
                [learner.mean_values.row(sequence), chances],
                |_, it, chance| per_chance(it, chance) + put_in - unearned,
            );
            let doubt = doubts.row(sequence).to_vec();
            let cost = tree.put_in(child, seat) - put_in;
            let in_the_round = doubt_in_the_round(&node.state.betting, action, cost, crowd);
            combine_two(margins.row_mut(row), [&doubt, chances], |_, doubt, chance| {
                per_chance(doubt, chance) + in_the_round
            });
            let rows = [&doubt, frequencies.row(row)];
            combine_two(doubts.row_mut(decision.parent), rows, |sum, doubt, share| {
                sum + doubt * share
            });
        }
        Self { frequencies, likelihoods, evs, margins, shares }
    }
}

/// The chips by which the solve itself may put out the worth of `action`, apart from the streets to come.
fn doubt_in_the_round(betting: &Betting, action: Action, cost: f32, crowd: usize) -> f32 {
    let pot = betting.pot as f32;
    let (in_the_answer, at_stake) = match action {
        Action::RaiseTo(_) => {
            (ANSWER_DOUBTS[betting.street as usize], pot + cost.min(MOST_POTS_RAISED * pot))
        }
        Action::Fold | Action::Call => (0.0, pot + cost),
    };
    (UNSETTLED + in_the_answer + CROWD_DOUBT * crowd as f32) * at_stake
}
