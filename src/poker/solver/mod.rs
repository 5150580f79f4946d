//! Solves a heads-up spot after the flop, over every combination of both ranges.
//!
//! - [`tree`] lays out the betting, and [`walk`] goes through it on each board that can come.
//! - [`cfr`] is the learning, and [`terminal_values`] the payoffs.

mod cfr;
mod error;
mod ranges;
mod simd;
mod strategy;
mod terminal_values;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use std::hint::black_box;

use self::cfr::{Discounts, WalkMode};
pub use self::error::SolveError;
use self::ranges::RangePair;
use self::simd::{HandChunk, figure};
use self::strategy::HandStrategy;
pub use self::strategy::{HandValues, NodeStrategy};
use self::terminal_values::RankedHand;
use self::tree::StreetTree;
pub use self::tree::{BetSize, BetSizes, SolverSeat, TreeAction, TreeConfig};
pub use self::walk::Threads;
use self::walk::{CARDS_A_TASK, Runout, ScratchBuffers, TreeWalk};
use super::range::{Combo, Range};
use crate::cards::{Card, CardSet};

const MOST_BYTES: f64 = 2e9;

/// A spot that has been checked and measured, but has taken no memory yet.
pub struct SolverInput {
    board: Vec<Card>,
    ranges: RangePair,
    forests: Vec<StreetTree>,
}

impl SolverInput {
    /// `wagers` has sizes for as many streets as `board` leaves.
    pub fn new(
        board: &[Card],
        ranges: &[Range; 2],
        wagers: &TreeConfig,
    ) -> Result<Self, SolveError> {
        if !(3..=5).contains(&board.len()) {
            return Err(SolveError::Board(board.len()));
        }
        CardSet::distinct(board.iter().copied()).map_err(SolveError::Twice)?;
        let problem = Self {
            board: board.to_vec(),
            ranges: RangePair::new(ranges, board)?,
            forests: wagers.forests()?,
        };
        match problem.bytes() {
            bytes if bytes > MOST_BYTES => Err(SolveError::TooLarge(bytes)),
            _ => Ok(problem),
        }
    }

    /// The memory that solving takes, with which the time of an iteration goes too.
    pub fn bytes(&self) -> f64 {
        let mut boards = 1;
        let mut bytes = 0;
        for (dealt, forest) in (self.board.len()..).zip(&self.forests) {
            for role in SolverSeat::BOTH {
                let chunks = 2 * forest.move_counts[role] * self.ranges.width_of(role);
                let contenders = self.ranges.hands[role].len() * size_of::<RankedHand>();
                bytes += boards * (chunks * size_of::<HandChunk>() + contenders) as u64;
            }
            bytes += (forest.moves.len() * self.ranges.width() * size_of::<HandChunk>()) as u64;
            boards *= (Card::DECK.len() - dealt) as u64;
        }
        bytes as f64
    }

    /// Whether it can be solved on so many threads, with so many bytes `free`. It must be asked
    /// just before the solve, since an allocation that fails later ends the program.
    pub fn check_memory(&self, threads: usize, free: Option<u64>) -> Result<(), SolveError> {
        let needed = self.peak_bytes(threads);
        if let Some(free) = free.map(|free| free as f64).filter(|&free| free < needed) {
            return Err(SolveError::NotFree { needed, free });
        }
        // A limit on this process shows only when it asks. Pages that are never touched cost nothing.
        let mut trial = Vec::<u8>::new();
        let granted = trial.try_reserve_exact(needed as usize);
        black_box(&trial);
        granted.map_err(|_| SolveError::NotGranted(needed))
    }

    /// [`Self::bytes`], with what the threads work in and what the allocator wastes.
    fn peak_bytes(&self, threads: usize) -> f64 {
        const SPARE: f64 = 16e6;
        let tasks = Card::DECK.len().div_ceil(CARDS_A_TASK);
        let later = self.forests[1..].iter().map(|forest| forest.moves.len() + forest.onward.len());
        let rows =
            threads.min(tasks) * later.sum::<usize>() + (tasks + 1) * self.forests[0].onward.len();
        let working = rows * self.ranges.width() * size_of::<HandChunk>();
        1.05 * (self.bytes() + working as f64) + SPARE
    }
}

pub struct Solver {
    problem: SolverInput,
    runout: Runout,
    desk: ScratchBuffers,
    threads: Threads,
    pub iterations: u32,
}

impl Solver {
    pub fn new(problem: SolverInput, threads: Threads) -> Self {
        Self {
            runout: Runout::new(&problem.board, &problem.forests, &problem.ranges),
            desk: ScratchBuffers::new(&problem.forests[0], &problem.ranges),
            problem,
            threads,
            iterations: 0,
        }
    }

    /// Each player learns in turn.
    pub fn iterate(&mut self) {
        for role in SolverSeat::BOTH {
            self.walk(role, WalkMode::Learn(Discounts::after(self.iterations)));
        }
        self.iterations += 1;
    }

    /// The mean of what the two best responses gain, as a share of the pot.
    pub fn exploitability(&mut self) -> f64 {
        let gains = SolverSeat::BOTH.map(|role| self.walk(role, WalkMode::BestResponse));
        ((gains[0] + gains[1]) / 2.0).max(0.0)
    }

    /// The share of the pot that the first player ends with.
    pub fn value(&mut self) -> f64 {
        0.5 + self.walk(SolverSeat::First, WalkMode::Value)
    }

    /// Iterates until the exploitability is at most `accuracy`, or `goes_on` says no when it is
    /// shown the latest. Returns the exploitability.
    pub fn solve_to(&mut self, accuracy: f64, mut goes_on: impl FnMut(u32, f64) -> bool) -> f64 {
        let mut exploitability = 1.0;
        loop {
            // Measuring takes most of an iteration, so it waits for about when the aim could be met.
            let growth = (exploitability / accuracy).powf(0.4).clamp(1.04, 2.0);
            let next_check = (f64::from(self.iterations.max(5)) * growth).ceil() as u32;
            let mut is_stopped = false;
            while self.iterations < next_check && !is_stopped {
                self.iterate();
                is_stopped = !goes_on(self.iterations, exploitability);
            }
            exploitability = self.exploitability();
            if exploitability <= accuracy || is_stopped {
                return exploitability;
            }
        }
    }

    /// At the decision that follows the first `made` of the moves that were really made.
    pub fn strategy(&mut self, made: usize) -> NodeStrategy {
        let forest = &self.problem.forests[0];
        let decision = forest.decision_after(made);
        let ranges = &self.problem.ranges;
        let moves = forest.moves[decision.children.clone()].to_vec();
        let sheet = self.runout.learnt[decision.role].average_strategy(decision);
        let play = |(hand, &cards)| HandStrategy {
            cards,
            chance: ranges.chance_of(decision.role, hand),
            shares: (0..moves.len()).map(|nth| figure(sheet.row(nth), hand)).collect(),
        };
        let hands = ranges.hands[decision.role].iter().enumerate().map(play).collect();
        NodeStrategy { moves, hands }
    }

    /// How that same decision looks to whoever must make it with `cards`. None if they cannot have
    /// those cards.
    pub fn outlook(&mut self, made: usize, cards: [Card; 2]) -> Option<HandValues> {
        let SolverInput { ranges, forests, .. } = &self.problem;
        let decision = forests[0].decision_after(made);
        let hand = ranges.hands[decision.role].iter().position(|&held| held == cards)?;
        // A hand has learnt nothing sound about what follows a move that it never makes.
        let walk = TreeWalk { ranges, forests, role: decision.role, aim: WalkMode::BestResponse };

        walk.first_street_down(&mut self.runout, &mut self.desk);
        let reach = self.desk.sheet.row(decision.node);
        let rivals = ranges.hands[decision.role.other()].iter().enumerate();
        let mut rivals: Vec<_> =
            rivals.map(|(rival, &cards)| Combo { cards, weight: figure(reach, rival) }).collect();
        rivals
            .retain(|it| it.weight > 0.0 && !CardSet::of(&it.cards).overlaps(CardSet::of(&cards)));
        let total: f64 = rivals.iter().map(|rival| f64::from(rival.weight)).sum();

        walk.whole_tree(&mut self.runout, &mut self.desk, self.threads);
        let value = |node| 0.5 + f64::from(figure(self.desk.sheet.row(node), hand)) / total;
        let values = decision.children.clone().map(value).collect();
        (total > 0.0).then_some(HandValues { values, rivals: Range(rivals) })
    }

    /// What `role` wins beyond half of the pot, as a share of it.
    fn walk(&mut self, role: SolverSeat, aim: WalkMode) -> f64 {
        let SolverInput { ranges, forests, .. } = &self.problem;
        let walk = TreeWalk { ranges, forests, role, aim };
        let values = walk.whole_tree(&mut self.runout, &mut self.desk, self.threads);
        ranges.mean_of_sums(role, &values)
    }
}
