//! Spots to practise: a player's own mistakes, or endless new ones before the flop.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::advice::{ActionAdvice, Grade};
use super::decision_point::DecisionPoint;
use super::leaks::Leak;
use super::review::MistakeReview;
use crate::poker::betting::Street;
use crate::poker::hand::{Deal, Hand};
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::poker::{BUY_IN, TABLE};
use crate::random::{Seed, SeededRng};

/// A spot that was answered wrongly comes back after so many others.
const BETWEEN_TRIES: usize = 3;
/// Most hands are plain folds, which teach little. Only this share of those is asked.
const PLAIN_FOLDS: f64 = 0.2;

pub enum DrillKind {
    /// The costliest first.
    Mistakes(VecDeque<DecisionPoint>),
    /// In one seat, or in any.
    Preflop(Option<Seat>),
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
    rng: SeededRng,
}

impl Drill {
    pub fn new(kind: DrillKind, seed: Seed) -> Self {
        Self { kind, asked: 0, right: 0, rng: seed.stream("drill", 0) }
    }

    /// None once every mistake has been put right.
    pub fn next(&mut self, pro: Pro) -> Option<DecisionPoint> {
        match self.kind {
            DrillKind::Mistakes(ref waiting) => waiting.front().cloned(),
            DrillKind::Preflop(seat) => {
                std::iter::repeat_with(|| deal_a_spot(pro, seat, &mut self.rng)).flatten().next()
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

/// The last decision that `seat` has before the flop in one deal between Pros, if it is worth asking.
fn deal_a_spot(pro: Pro, seat: Option<Seat>, rng: &mut SeededRng) -> Option<DecisionPoint> {
    let seat = seat.or_else(|| Seat::ALL.choose(rng).copied())?;
    let mut hand = Hand::new([BUY_IN; TABLE], Deal::shuffled(rng));
    let mut last = None;
    while let Some(next) = hand.to_act().filter(|_| hand.betting.street == Street::Preflop) {
        let view = View::new(&hand, next);
        if next == seat {
            let (_, [folds, ..]) = pro.options(&view);
            let is_plain = folds == 1.0 && view.spot().to_call > 0 && last.is_none();
            last = Some((DecisionPoint::of(&view), is_plain));
        }
        hand.act(next, pro.decide(&view, rng)).ok()?;
    }
    let (question, is_plain) = last?;
    (!is_plain || rng.random_bool(PLAIN_FOLDS)).then_some(question)
}
