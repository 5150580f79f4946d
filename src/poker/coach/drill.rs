//! Spots to practise: a player's own mistakes, or endless new ones.

use std::collections::VecDeque;

use rand::seq::IndexedRandom;

use super::advice::{ActionAdvice, Grade};
use super::decision_point::DecisionPoint;
use super::fresh_spots;
use super::leaks::Leak;
use super::review::MistakeReview;
use super::spot_kind::SpotKind;
use crate::poker::seat::Seat;
use crate::random::Seed;

/// A spot that was answered wrongly comes back after so many others.
const BETWEEN_TRIES: usize = 3;

#[derive(Clone)]
pub enum DrillKind {
    /// The costliest first.
    Mistakes(VecDeque<DecisionPoint>),
    /// In one seat, or in any.
    Preflop(Option<Seat>),
    /// Of one kind, or of any.
    Postflop(Option<SpotKind>),
}

impl DrillKind {
    pub fn of_leak(leak: &Leak, review: &MistakeReview) -> Self {
        Self::Mistakes(review.mistakes_of(leak).iter().map(|it| it.question.clone()).collect())
    }
}

pub struct Drill {
    pub kind: DrillKind,
    pub asked: u32,
    pub right: u32,
    seed: Seed,
    dealt: u64,
}

impl Drill {
    pub fn new(kind: DrillKind, seed: Seed) -> Self {
        Self { kind, asked: 0, right: 0, seed, dealt: 0 }
    }

    /// The work of finding the next question, which may take a few solves. It finds none once every
    /// mistake has been put right.
    pub fn next(&mut self) -> impl FnOnce() -> Option<DecisionPoint> + Send + use<> {
        self.dealt += 1;
        let (kind, mut rng) = (self.kind.clone(), self.seed.stream("drill", self.dealt));
        move || match kind {
            DrillKind::Mistakes(mut waiting) => waiting.pop_front(),
            DrillKind::Preflop(seat) => {
                (0..).find_map(|_| fresh_spots::before_the_flop(seat, &mut rng))
            }
            DrillKind::Postflop(kind) => {
                let kind = kind.or_else(|| SpotKind::after_the_flop().choose(&mut rng).copied())?;
                (0..).find_map(|_| fresh_spots::after_the_flop(kind, &mut rng))
            }
        }
    }

    /// Takes the answer to the last question. Returns a mistake that is now put right.
    ///
    /// What the Pro never does is not right, even where it loses too little to be charged for.
    pub fn mark(&mut self, answer: &ActionAdvice) -> Option<DecisionPoint> {
        let is_right = answer.grade == Grade::Sound || answer.frequency > 0.0;
        self.asked += 1;
        self.right += u32::from(is_right);
        let DrillKind::Mistakes(waiting) = &mut self.kind else { return None };
        let question = waiting.pop_front()?;
        if is_right {
            return Some(question);
        }
        waiting.insert(BETWEEN_TRIES.min(waiting.len()), question);
        None
    }
}
