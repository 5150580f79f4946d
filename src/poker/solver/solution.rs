//! The two players' strategies, as far as they have been learnt, and what they are worth.

use std::sync::Arc;

use super::cfr::WalkMode;
use super::chunk::{HandMatrix, figure};
use super::config::SolveConfig;
use super::error::SolveError;
use super::game_tree::GameTree;
use super::runout::{RiverValues, Runout, Threads};
use super::seat::SolverSeat;
use super::walk::{ScratchPool, TreeWalk};

pub struct Solution {
    pub(super) game: Arc<GameTree>,
    pub(super) first: Runout,
    pub(super) pool: ScratchPool,
    pub(super) threads: Threads,
    pub iterations: u32,
}

impl Solution {
    /// With so many streets, and nothing learnt.
    pub(super) fn blank(
        game: Arc<GameTree>,
        streets: usize,
        threads: Threads,
    ) -> Result<Self, SolveError> {
        let first = Runout::first(&game, streets, threads);
        let first = first.map_err(|_| SolveError::NotGranted(game.input.bytes(1)))?;
        Ok(Self { game, first, pool: ScratchPool::default(), threads, iterations: 0 })
    }

    pub fn config(&self) -> &SolveConfig {
        &self.game.input.config
    }

    pub(super) fn walk(&self, seat: SolverSeat, mode: WalkMode) -> TreeWalk<'_> {
        TreeWalk {
            game: &self.game,
            pool: &self.pool,
            seat,
            modes: [mode; 3],
            threads: self.threads,
        }
    }

    /// What `seat` wins beyond half of the pot, as a share of it.
    fn gain(&self, seat: SolverSeat, mode: WalkMode) -> f64 {
        let (own, rivals) = (self.game.hands(seat), self.game.hands(seat.other()));
        let values = self.walk(seat, mode).whole_tree(&self.first);
        let (mut won, mut deals) = (0.0, 0.0);
        for (hand, opposed) in own.opposition(rivals, &rivals.all_weights()).into_iter().enumerate()
        {
            let weight = f64::from(figure(&own.weights, hand));
            won += weight * f64::from(figure(&values, hand));
            deals += weight * opposed;
        }
        won / deals
    }

    fn has_rake(&self) -> bool {
        self.config().tree.rake.share > 0.0
    }

    /// By seat: the chips that each ends with, of the pot.
    pub fn values(&self) -> [f64; 2] {
        let first = self.gain(SolverSeat::Oop, WalkMode::Value);
        let second =
            if self.has_rake() { self.gain(SolverSeat::Ip, WalkMode::Value) } else { -first };
        [first, second].map(|gain| self.config().tree.pot * (0.5 + gain))
    }

    /// The mean of what the two best responses gain, as a share of the pot.
    pub fn exploitability(&self) -> f64 {
        let both = |mode| SolverSeat::BOTH.map(|seat| self.gain(seat, mode)).iter().sum::<f64>();
        let now = if self.has_rake() { both(WalkMode::Value) } else { 0.0 };
        ((both(WalkMode::BestResponse) - now) / 2.0).max(0.0)
    }

    /// A copy of its first two streets. A flop's rivers are nearly all of its memory and are quick
    /// to solve again one at a time, so only what they are worth is kept.
    pub fn snapshot(&self) -> Result<Self, SolveError> {
        let mut copy = Self::blank(Arc::clone(&self.game), 2, Threads::One)?;
        copy.iterations = self.iterations;
        copy.take_tables_from(self);
        if self.config().board.len() == 3 {
            let reach = SolverSeat::BOTH.map(|seat| {
                let weights = HandMatrix::of_one_row(&self.game.hands(seat.other()).weights);
                self.walk(seat, WalkMode::Value).reach_at_deals(&self.first, &weights)
            });
            let kept = self.threads.map(&self.first.next, |turn| self.river_values(turn, &reach));
            for (turn, kept) in copy.first.next.iter_mut().zip(kept) {
                turn.river_values = Some(kept);
            }
        }
        Ok(copy)
    }

    /// `reach` is that of each seat's rival at the turn's starts.
    fn river_values(&self, turn: &Runout, reach: &[HandMatrix; 2]) -> RiverValues {
        let values = |seat, mode| {
            let walk = TreeWalk { threads: Threads::One, ..self.walk(seat, mode) };
            let mut values = HandMatrix::default();
            walk.deals(turn, &walk.reach_at_deals(turn, &reach[seat]), &mut values);
            values
        };
        RiverValues {
            on_average: SolverSeat::BOTH.map(|seat| values(seat, WalkMode::Value)),
            at_best: SolverSeat::BOTH.map(|seat| values(seat, WalkMode::BestResponse)),
        }
    }

    /// Those of the first two streets. The two solutions may differ in precision alone.
    pub(super) fn take_tables_from(&mut self, other: &Self) {
        for (own, theirs) in self.first.first_two_streets().zip(other.first.first_two_streets()) {
            for (own, theirs) in own.tables().iter_mut().zip(theirs.tables().iter()) {
                own.copy_from(theirs);
            }
        }
    }
}
