//! One decision in a solve: what the Pro does there with each hand, and what each action is worth.

use std::sync::Arc;

use super::solution::{RoundSolution, SolvedNode};
use crate::cards::Card;
use crate::poker::betting::Action;

/// An action that is taken less often than this is left over from the first iterations.
const LEAST_FREQUENCY: f32 = 0.04;

#[derive(Clone)]
pub struct SolvedSpot {
    pub(super) solution: Arc<RoundSolution>,
    pub(super) node: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolvedAction {
    pub action: Action,
    pub frequency: f32,
    /// The chips that it gains over folding, and by how many that may be out.
    pub ev: f32,
    pub margin: f32,
}

impl SolvedSpot {
    pub(super) fn node(&self) -> &SolvedNode {
        &self.solution.nodes[self.node]
    }

    /// Each action, from the most passive up, with the share of the whole range that takes it.
    pub fn shares(&self) -> Vec<(Action, f32)> {
        let shares = self.node().decision.iter().flat_map(|decision| &decision.shares);
        self.node().branches.iter().map(|&(action, _)| action).zip(shares.copied()).collect()
    }

    /// The same actions, for one hand. No action is taken that another clearly beats.
    pub fn actions(&self, hole: [Card; 2]) -> Vec<SolvedAction> {
        let decision = self.node().decision.as_ref().expect("a spot has its whole menu");
        let class = self.solution.classes.class_of(hole).expect("a hand has no card of the board");
        let solved = |(nth, &(action, _)): (usize, &(Action, usize))| SolvedAction {
            action,
            frequency: decision.frequencies.row(nth)[class],
            ev: decision.evs.row(nth)[class],
            margin: decision.margins.row(nth)[class],
        };
        let mut actions: Vec<_> = self.node().branches.iter().enumerate().map(solved).collect();
        drop_the_beaten(&mut actions);
        actions
    }
}

/// The best action takes over from any that it clearly beats. Rare actions are dropped too.
pub fn drop_the_beaten(actions: &mut [SolvedAction]) {
    let best = actions.iter().copied().max_by(|one, other| one.ev.total_cmp(&other.ev));
    let Some(best) = best else { return };
    let mut given_up = 0.0;
    for it in actions.iter_mut() {
        if it.frequency < LEAST_FREQUENCY {
            it.frequency = 0.0;
        } else if best.ev - it.ev > best.margin + it.margin {
            given_up += std::mem::take(&mut it.frequency);
        }
    }
    let total = given_up + actions.iter().map(|it| it.frequency).sum::<f32>();
    for it in actions {
        it.frequency =
            (it.frequency + if it.action == best.action { given_up } else { 0.0 }) / total;
    }
}
