//! One hand against a solution, in which each of the player's actions is graded.

use rand::seq::IndexedRandom;

use super::betting::{Stage, TreeAction};
use super::error::SolveError;
use super::line::{Line, LineStep};
use super::report::HandReport;
use super::seat::SolverSeat;
use super::solution::Solution;
use crate::cards::{Card, CardSet};
use crate::poker::strength::PackedCards;
use crate::random::Seed;

/// An action that the solution takes this often is part of its mix.
const PART_OF_THE_MIX: f64 = 0.035;
/// Shares of the pot: less than the first is within a solve's accuracy, and the second is a mistake.
const NEGLIGIBLE: f64 = 0.003;
const SERIOUS: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Sound,
    Inaccuracy,
    Mistake,
}

#[derive(Clone)]
pub struct GradedAction {
    /// The line up to the decision.
    pub line: Line,
    /// What the solution does there with the player's cards.
    pub hand: HandReport,
    /// Places among the decision's actions.
    pub taken: usize,
    pub best: usize,
    /// The chips by which the best action is worth more.
    pub loss: f64,
    pub verdict: Verdict,
}

#[derive(Clone)]
pub struct PracticeHand {
    pub seat: SolverSeat,
    holes: [[Card; 2]; 2],
    pub line: Line,
    /// What the solution does with the player's cards, while it is their turn.
    advice: Option<HandReport>,
    /// Once the player does what the solution never does with their cards, it has no strategy for
    /// them, and grades no more.
    pub has_left_the_solution: bool,
    pub grades: Vec<GradedAction>,
    seed: Seed,
}

impl PracticeHand {
    /// Deals from the two ranges at the end of `line`, and plays up to the turn of `seat`. None if no
    /// two hands get there.
    pub fn deal(
        solution: &Solution,
        line: &Line,
        seat: SolverSeat,
        seed: Seed,
    ) -> Result<Option<Self>, SolveError> {
        let mut rng = seed.stream("practice deal", 0);
        let [first, second] = solution.report(line, SolverSeat::BOTH)?;
        let Ok(one) = first.hands.choose_weighted(&mut rng, |hand| hand.chance) else {
            return Ok(None);
        };
        let is_free =
            |hand: &HandReport| !CardSet::of(&one.cards).overlaps(CardSet::of(&hand.cards));
        let other = second.hands.choose_weighted(&mut rng, |it| it.weight * f64::from(is_free(it)));
        let Ok(other) = other else { return Ok(None) };
        let holes = [one.cards, other.cards];
        let hand = Self {
            seat,
            holes,
            line: line.clone(),
            advice: None,
            has_left_the_solution: false,
            grades: Vec::new(),
            seed,
        };
        hand.play_on(solution).map(Some)
    }

    pub fn hole(&self) -> [Card; 2] {
        self.holes[self.seat]
    }

    pub fn is_over(&self) -> bool {
        self.advice.is_none()
    }

    /// The opponent's cards are shown once the hand is over, as there is something to learn from them.
    pub fn shown_by_the_opponent(&self) -> Option<[Card; 2]> {
        self.is_over().then(|| self.holes[self.seat.other()])
    }

    /// Whether the player has won, tied or lost.
    pub fn result(&self) -> Option<std::cmp::Ordering> {
        let strength = |seat: SolverSeat| match self.line.state.folder {
            Some(folder) => u16::from(folder != seat),
            None => PackedCards::of(&self.line.board).with(&self.holes[seat]).strength().0,
        };
        self.is_over().then(|| strength(self.seat).cmp(&strength(self.seat.other())))
    }

    /// Grades the player's action, and plays up to their next turn.
    pub fn act(mut self, action: TreeAction, solution: &Solution) -> Result<Self, SolveError> {
        let tree = &solution.config().tree;
        let after = self.line.then(LineStep::Action(action), tree)?;
        let taken = self.line.actions(tree).iter().position(|&offered| offered == action);
        if let Some((hand, taken)) = self.advice.take().zip(taken)
            && let Some(outlook) = &hand.outlook
            && !self.has_left_the_solution
        {
            let evs = &outlook.action_evs;
            let best = (0..evs.len())
                .max_by(|&one, &other| evs[one].total_cmp(&evs[other]))
                .unwrap_or(taken);
            let loss = evs[best] - evs[taken];
            let verdict = match loss / tree.pot_at(&self.line.state) {
                ..NEGLIGIBLE => Verdict::Sound,
                ..SERIOUS if hand.frequencies[taken] >= PART_OF_THE_MIX => Verdict::Sound,
                ..SERIOUS => Verdict::Inaccuracy,
                _ => Verdict::Mistake,
            };
            self.grades.push(GradedAction { line: self.line, hand, taken, best, loss, verdict });
        }
        self.line = after;
        self.play_on(solution)
    }

    /// The opponent is asked only about its own cards.
    fn play_on(mut self, solution: &Solution) -> Result<Self, SolveError> {
        let tree = &solution.config().tree;
        loop {
            let mut rng = self.seed.stream("practice step", self.line.steps().len() as u64);
            let step = match tree.stage(&self.line.state) {
                Stage::Ending => return Ok(self),
                Stage::Deal => {
                    let mut seen =
                        CardSet::of(&[&self.line.board, self.holes.as_flattened()].concat());
                    LineStep::Card(seen.draw(&mut rng))
                }
                Stage::Decision => {
                    let seat = self.line.state.to_act;
                    let [range] = solution.report(&self.line, [seat])?;
                    let hand = range.hand(self.holes[seat]).ok_or(SolveError::EmptyRange(seat))?;
                    if seat == self.seat {
                        self.has_left_the_solution |=
                            !self.grades.is_empty() && hand.weight < range.least_weight();
                        self.advice = Some(hand.clone());
                        return Ok(self);
                    }
                    let actions: Vec<_> =
                        self.line.actions(tree).into_iter().zip(&hand.frequencies).collect();
                    let chosen =
                        actions.choose_weighted(&mut rng, |it| *it.1).unwrap_or(&actions[0]);
                    LineStep::Action(chosen.0)
                }
            };
            self.line = self.line.then(step, tree)?;
        }
    }
}
