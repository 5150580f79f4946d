//! One seat's strategy in a round, as discounted CFR learns it.
//!
//! An action that a seat never takes would leave the answers to it untrained, and say nothing of its
//! range. So every action is taken a little, by the hands that lose least by it.

use super::equity::TINY;
use super::matrix::{Matrix, combine, combine_two, dot, sum};
use super::tree::{Decision, SeatTree};

/// The least share of a range that takes an action.
const TREMBLE: f32 = 0.01;
/// How much of its regret at not trembling a hand keeps from one iteration to the next.
const TREMBLE_MEMORY: f32 = 0.9;
/// A hand's play counts this much towards its average, even where it never gets.
const OFF_PATH_WEIGHT: f32 = 0.01;
/// Smaller figures are cut to zero, since the tiniest floats are slow.
const NEGLIGIBLE: f32 = 1e-18;

#[derive(Clone, Copy)]
pub struct Discounts {
    /// How much of a positive and of a negative regret is kept.
    positive: f32,
    negative: f32,
    /// This iteration's share in the averages.
    pub newest: f32,
}

impl Discounts {
    /// Only sums that are exact on every platform are used, so that a seed reproduces a game.
    pub fn after(iterations: usize) -> Self {
        let done = iterations as f32;
        let weight = done * (done * done.sqrt()).sqrt();
        Self { positive: weight / (weight + 3.0), negative: 0.3, newest: 5.0 / (done + 5.0) }
    }
}

/// Each matrix has a row for each sequence, and a column for each class of hand.
pub struct SeatStrategy {
    /// Each class's share of the seat's range.
    pub range: Vec<f32>,
    /// A sequence that trembles more than the rest, and its least share.
    pub wider_tremble: Option<(usize, f32)>,
    regrets: Matrix,
    /// How much a hand regrets that others were the ones to take the action.
    tremble_regrets: Matrix,
    /// How often the last action is taken, by a hand that has the choice.
    shares: Matrix,
    /// How often a hand plays the whole sequence, trembles included.
    pub plans: Matrix,
    pub mean_shares: Matrix,
    pub mean_plans: Matrix,
}

#[inline(always)]
fn flushed(figure: f32) -> f32 {
    if figure.abs() > NEGLIGIBLE { figure } else { 0.0 }
}

#[inline(always)]
fn positive(figure: f32) -> f32 {
    if figure > 0.0 { figure } else { 0.0 }
}

impl SeatStrategy {
    pub fn new(tree: &SeatTree, range: Vec<f32>) -> Self {
        let zeros = Matrix::zeros(tree.sequence_count(), range.len());
        let mut plans = zeros.clone();
        plans.row_mut(0).fill(1.0);
        Self {
            range,
            wider_tremble: None,
            regrets: zeros.clone(),
            tremble_regrets: zeros.clone(),
            shares: zeros.clone(),
            mean_shares: zeros,
            mean_plans: plans.clone(),
            plans,
        }
    }

    /// Regret matching: works out how to play from what has been learnt.
    #[inline(always)]
    pub fn plan(&mut self, tree: &SeatTree, newest: f32) {
        let width = self.range.len();
        let [mut totals, mut parent, mut present] = [(); 3].map(|()| vec![0.0; width]);
        for Decision { parent: sequence, actions, .. } in &tree.decisions {
            parent.copy_from_slice(self.plans.row(*sequence));
            combine_two(&mut present, [&parent, &self.range], |_, plan, share| plan * share);
            totals.fill(0.0);
            for action in actions.clone() {
                combine(&mut totals, self.regrets.row(action), |sum, it| {
                    sum + positive(it) + NEGLIGIBLE
                });
            }
            for action in actions.clone() {
                let shares = self.shares.row_mut(action);
                combine_two(shares, [self.regrets.row(action), &totals], |_, regret, total| {
                    (positive(regret) + NEGLIGIBLE) / total
                });
                combine_two(
                    self.mean_shares.row_mut(action),
                    [shares, &parent],
                    |mean, share, plan| {
                        flushed(mean + newest * (share * (plan + OFF_PATH_WEIGHT) - mean))
                    },
                );
                self.plan_action(action, &parent, &present);
                combine(self.mean_plans.row_mut(action), self.plans.row(action), |mean, plan| {
                    flushed(mean + newest * (plan - mean))
                });
            }
        }
    }

    /// `parent` is the plan of the sequence before, and `present` the range that gets there.
    #[inline(always)]
    fn plan_action(&mut self, action: usize, parent: &[f32], present: &[f32]) {
        let (shares, wishes) = (self.shares.row(action), self.tremble_regrets.row(action));
        let all = dot(parent, &self.range);
        let least = self.wider_tremble.filter(|it| it.0 == action).map_or(TREMBLE, |it| it.1);
        let lacking = positive(least * all - dot(shares, present));
        let scale = lacking / (dot(wishes, present) + TINY * all + NEGLIGIBLE);
        let plans = self.plans.row_mut(action);
        combine_two(plans, [shares, wishes], |_, share, wish| {
            let share = share + scale * (wish + TINY);
            if share < 1.0 { share } else { 1.0 }
        });
        combine(plans, parent, |share, plan| flushed(share * plan));
    }

    /// `values` has what each sequence wins at the endings that follow it at once. It is given what
    /// each wins in all.
    #[inline(always)]
    pub fn learn(&mut self, tree: &SeatTree, values: &mut Matrix, discounts: Discounts) {
        let [mut mean, mut gains, mut takers] = [(); 3].map(|()| vec![0.0; self.range.len()]);
        for Decision { parent, actions, .. } in tree.decisions.iter().rev() {
            mean.fill(0.0);
            for action in actions.clone() {
                let rows = [values.row(action), self.shares.row(action)];
                combine_two(&mut mean, rows, |sum, value, share| sum + value * share);
            }
            for action in actions.clone() {
                combine_two(&mut gains, [values.row(action), &mean], |_, value, mean| value - mean);
                combine(self.regrets.row_mut(action), &gains, |regret, gain| {
                    let kept = if regret > 0.0 { discounts.positive } else { discounts.negative };
                    flushed(regret * kept + gain)
                });
                combine_two(&mut takers, [self.plans.row(action), &self.range], |_, plan, it| {
                    plan * it
                });
                let takers_gain = dot(&gains, &takers) / (sum(&takers) + NEGLIGIBLE);
                let kept = TREMBLE_MEMORY.min(discounts.positive);
                combine(self.tremble_regrets.row_mut(action), &gains, |regret, gain| {
                    flushed(positive(regret * kept + gain - takers_gain))
                });
            }
            combine(values.row_mut(*parent), &mean, |sum, mean| sum + mean);
        }
    }

    /// A row for each action of a decision: how often each class takes it, on average.
    pub fn frequencies(&self, decision: &Decision) -> Matrix {
        let mut totals = vec![NEGLIGIBLE; self.range.len()];
        let mut frequencies = Matrix::zeros(decision.actions.len(), totals.len());
        for action in decision.actions.clone() {
            combine(&mut totals, self.mean_shares.row(action), |sum, share| sum + share);
        }
        for (row, action) in frequencies.rows_mut().zip(decision.actions.clone()) {
            combine_two(row, [self.mean_shares.row(action), &totals], |_, share, all| share / all);
        }
        frequencies
    }
}
