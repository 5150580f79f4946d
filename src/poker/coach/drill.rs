//! Spots to practise: a player's own mistakes, or endless new ones.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::advice::ActionAdvice;
use super::decision_point::DecisionPoint;
use super::fresh_spots;
use super::leaks::Leak;
use super::review::MistakeReview;
use super::spot_kind::SpotKind;
use crate::poker::seat::Seat;
use crate::random::Seed;

/// A spot that was answered wrongly comes back after so many others.
const BETWEEN_TRIES: usize = 3;

/// The share of new spots in a leak's drill, and how many deals are tried for one.
const NEW_SPOTS: f64 = 0.4;
const DEALS_FOR_A_NEW_SPOT: usize = 300;

#[derive(Clone)]
pub enum DrillKind {
    /// The costliest first.
    Mistakes(VecDeque<DecisionPoint>),
    /// The same, of one leak. They all have one answer, so new spots of their kinds come between.
    Leak(VecDeque<DecisionPoint>),
    /// Each is asked once, in this order.
    Once(VecDeque<DecisionPoint>),
    /// In one seat, or in any.
    Preflop(Option<Seat>),
    /// Of one kind, or of any.
    Postflop(Option<SpotKind>),
}

impl DrillKind {
    /// A script cannot know what a new spot will be, so it gets the mistakes alone.
    pub fn of_leak(leak: &Leak, review: &MistakeReview, is_for_a_person: bool) -> Self {
        let mistakes = review.mistakes_of(leak).iter().map(|it| it.question.clone()).collect();
        if is_for_a_person { Self::Leak(mistakes) } else { Self::Mistakes(mistakes) }
    }

    /// The mistakes that are still to be put right. None if the spots are no mistakes.
    pub fn waiting(&self) -> Option<&VecDeque<DecisionPoint>> {
        match self {
            Self::Mistakes(waiting) | Self::Leak(waiting) => Some(waiting),
            Self::Once(_) | Self::Preflop(_) | Self::Postflop(_) => None,
        }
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
        let may_be_new = self.dealt > 1;
        move || match kind {
            DrillKind::Mistakes(mut waiting) | DrillKind::Once(mut waiting) => waiting.pop_front(),
            DrillKind::Leak(mut waiting) => {
                let mistake = waiting.pop_front()?;
                let deals =
                    if may_be_new && rng.random_bool(NEW_SPOTS) { DEALS_FOR_A_NEW_SPOT } else { 0 };
                (0..deals)
                    .find_map(|_| fresh_spots::of_kind(mistake.setting, &mut rng))
                    .or(Some(mistake))
            }
            DrillKind::Preflop(seat) => {
                (0..).find_map(|_| fresh_spots::before_the_flop(seat, &mut rng))
            }
            DrillKind::Postflop(kind) => {
                let kind = kind.or_else(|| SpotKind::after_the_flop().choose(&mut rng).copied())?;
                (0..).find_map(|_| fresh_spots::after_the_flop(kind, &mut rng))
            }
        }
    }

    /// Takes the answer to the last question, which was `asked`. Returns a mistake that is now put right.
    pub fn mark(&mut self, asked: &DecisionPoint, answer: &ActionAdvice) -> Option<DecisionPoint> {
        let is_right = answer.is_a_right_answer();
        self.asked += 1;
        self.right += u32::from(is_right);
        if let DrillKind::Once(waiting) = &mut self.kind {
            waiting.pop_front();
        }
        let (DrillKind::Mistakes(waiting) | DrillKind::Leak(waiting)) = &mut self.kind else {
            return None;
        };
        let question = waiting.pop_front_if(|first| first == asked)?;
        if is_right {
            return Some(question);
        }
        waiting.insert(BETWEEN_TRIES.min(waiting.len()), question);
        None
    }
}
