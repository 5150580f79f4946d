//! One step of Monte Carlo CFR with external sampling.
//!
//! The opponents each take one action, and the learner tries all of its own. It does so with all
//! 169 starting hands at once: the opponents cannot see which it holds, so one walk serves them all.
//!
//! To learn what to do about unusual sizes, it also takes detours in which somebody uses one. What
//! it wins there does not count towards the way that led to them, so the usual game stays sound.

use std::sync::Mutex;

use arrayvec::ArrayVec;

use super::deal::{LearnerHands, PerHand, TrainingBoard};
use super::regrets::SituationRegrets;
use super::update::{DecisionValues, learn, shares};
use crate::locked;
use crate::poker::betting::Action;
use crate::poker::hand::Hand;
use crate::poker::pro::{AbstractActions, SLOTS};
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::strength::HandStrength;
use crate::poker::view::PublicView;
use crate::poker::{BIG_BLIND, Chips, TABLE};
use crate::random::SeededRng;

/// A hand counts by how likely it is to come to a spot, since buckets mix hands that came in
/// different ways. It keeps this much of its weight through an action that it never takes, or
/// it could not learn that it should.
const LEAST_WEIGHT: f32 = 0.1;

/// A detour counts for less, since it comes to some spots that the usual game has too.
const DETOUR_WEIGHT: f32 = 0.2;

/// The learner's actions at a decision, and where it keeps what it learns of them.
pub struct LearnerDecision<'a> {
    pub menu: AbstractActions,
    pub block: &'a Mutex<SituationRegrets>,
}

/// Whom the learner plays against.
pub trait TrainingOpponents<'a> {
    /// The action of an opponent, whose turn it is.
    fn answer(&self, hand: &Hand, seat: Seat) -> Action;

    fn choice(&self, table: PublicView<'_>, seat: Seat) -> LearnerDecision<'a>;

    /// What else the opponent might do, given whether this is a detour already.
    fn unusual_answer(&self, _: &Hand, _: Seat, _is_a_detour: bool) -> Option<Action> {
        None
    }

    /// Another choice for the learner to practise, so that opponents have one to make.
    fn unusual_choice(&self, _: PublicView<'_>, _: Seat) -> Option<LearnerDecision<'a>> {
        None
    }
}

/// The actions whose values are known at one decision, for its usual choice and an unusual one.
type Tried = ArrayVec<(Action, PerHand), { 2 * SLOTS }>;

pub struct Traversal<'a, S> {
    sparring: S,
    board: &'a TrainingBoard,
    /// All its stacks are equal, so there are no side pots.
    hand: Hand,
    learner: Seat,
    candidates: LearnerHands,
    is_a_detour: bool,
}

impl<'a, 'b, S: TrainingOpponents<'b>> Traversal<'a, S> {
    pub fn new(
        sparring: S,
        board: &'a TrainingBoard,
        learner: Seat,
        stack: Chips,
        rng: &mut SeededRng,
    ) -> Self {
        let deal = board.deal(rng);
        Self {
            sparring,
            board,
            hand: Hand::new([stack; TABLE], deal),
            learner,
            candidates: LearnerHands::new(board, &deal, learner, rng),
            is_a_detour: false,
        }
    }

    /// What is learnt counts for `weight`.
    pub fn run(mut self, weight: f32) {
        self.values(&self.candidates.weights.map(|combos| combos * weight));
    }

    /// What each hand wins from here on, in big blinds, less what it has put in.
    fn values(&mut self, weights: &PerHand) -> PerHand {
        while let Some(seat) = self.hand.to_act() {
            if seat == self.learner {
                return self.decide(weights);
            }
            if let Some(action) = self.sparring.unusual_answer(&self.hand, seat, self.is_a_detour) {
                self.on_a_detour(weights, |this, weights| this.try_out(seat, action, weights));
            }
            self.act(seat, self.sparring.answer(&self.hand, seat));
        }
        self.payoffs()
    }

    fn on_a_detour(&mut self, weights: &PerHand, go: impl FnOnce(&mut Self, &PerHand) -> PerHand) {
        let was_one = std::mem::replace(&mut self.is_a_detour, true);
        go(self, &weights.map(|weight| DETOUR_WEIGHT * weight));
        self.is_a_detour = was_one;
    }

    fn act(&mut self, seat: Seat, action: Action) {
        self.hand.act(seat, action).expect("only legal actions are tried");
    }

    fn decide(&mut self, weights: &PerHand) -> PerHand {
        let mut tried = Tried::new();
        let choice = self.sparring.choice(PublicView::new(&self.hand), self.learner);
        let values = self.choose(&choice, weights, &mut tried);
        if !self.is_a_detour
            && let Some(choice) =
                self.sparring.unusual_choice(PublicView::new(&self.hand), self.learner)
        {
            self.on_a_detour(weights, |this, weights| this.choose(&choice, weights, &mut tried));
        }
        values
    }

    fn choose(
        &mut self,
        choice: &LearnerDecision<'_>,
        weights: &PerHand,
        tried: &mut Tried,
    ) -> PerHand {
        let LearnerDecision { menu, block } = choice;
        let street = self.hand.betting.street as usize;
        let texture = self.board.textures[street];
        let buckets = self.candidates.buckets[street];
        let shares = &shares(locked(block).rows_for(texture), &buckets, menu);

        let places: [usize; SLOTS] = std::array::from_fn(|slot| {
            let action = menu.actions[slot];
            tried.iter().position(|(earlier, _)| *earlier == action).unwrap_or_else(|| {
                let shares = &shares[menu.original_of(slot)];
                let kept = |hand: usize| {
                    weights[hand] * (LEAST_WEIGHT + (1.0 - LEAST_WEIGHT) * shares[hand])
                };
                let values = match action {
                    Action::Fold => [self.net(0); StartingHand::COUNT],
                    _ => self.try_out(self.learner, action, &std::array::from_fn(kept)),
                };
                tried.push((action, values));
                tried.len() - 1
            })
        });

        let mut block = locked(block);
        block.visits += 1;
        let values = places.map(|place| &tried[place].1);
        learn(block.rows_for(texture), &buckets, &DecisionValues { menu, weights, shares, values })
    }

    fn try_out(&mut self, seat: Seat, action: Action, weights: &PerHand) -> PerHand {
        let before = self.hand.bookmark();
        self.act(seat, action);
        let values = self.values(weights);
        self.hand.go_back_to(before);
        values
    }

    fn payoffs(&self) -> PerHand {
        let betting = &self.hand.betting;
        let rivals = betting.live.without(self.learner).iter().map(|seat| self.hand.strength(seat));
        let win = self.net(betting.pot);
        let Some(best) = rivals.clone().max() else { return [win; StartingHand::COUNT] };
        let sharers = 1 + rivals.filter(|&strength| strength == best).count();
        let tie = self.net(betting.pot / sharers as Chips);
        let loss = self.net(0);
        let payoff = |own: HandStrength| {
            let unless_it_wins = if own.0 == best.0 { tie } else { loss };
            if own.0 > best.0 { win } else { unless_it_wins }
        };
        std::array::from_fn(|hand| payoff(self.candidates.strengths[hand]))
    }

    fn net(&self, won: Chips) -> f32 {
        (won - self.hand.betting.stakes[self.learner]) as f32 / BIG_BLIND as f32
    }
}
