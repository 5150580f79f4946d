//! One walk of the tree for one player, over every card that can come.

use std::sync::Mutex;

use super::betting::{RIVER, street_of};
use super::cfr::{ScratchBuffers, WalkMode};
use super::chunk::{Chunk, HandMatrix, LANES};
use super::game_tree::GameTree;
use super::runout::{Runout, Threads};
use super::seat::SolverSeat;
use crate::cards::Card;
use crate::locked;

/// Buffers that are kept from one walk to the next, since new memory is slow to touch.
#[derive(Default)]
pub struct ScratchPool([Mutex<Vec<ScratchBuffers>>; 3]);

impl ScratchPool {
    fn with<T>(&self, board: &[Card], work: impl FnOnce(&mut ScratchBuffers) -> T) -> T {
        let pool = &self.0[street_of(board.len())];
        let mut scratch = locked(pool).pop().unwrap_or_default();
        let result = work(&mut scratch);
        locked(pool).push(scratch);
        result
    }
}

#[derive(Clone, Copy)]
pub struct TreeWalk<'a> {
    pub game: &'a GameTree,
    pub pool: &'a ScratchPool,
    pub seat: SolverSeat,
    /// By street.
    pub modes: [WalkMode; 3],
    pub threads: Threads,
}

impl TreeWalk<'_> {
    /// What each of the player's hands wins from the whole game.
    pub fn whole_tree(self, first: &Runout) -> Vec<Chunk> {
        let reach = HandMatrix::of_one_row(&self.game.hands(self.seat.other()).weights);
        let mut values = HandMatrix::new(1, self.width());
        self.pool
            .with(&first.board, |scratch| self.street(first, &reach, &mut values, 1.0, scratch));
        values.chunks
    }

    /// How often the rival's hands get to each deal of a street before the river, given their
    /// `reach` at its starts.
    pub fn reach_at_deals(self, runout: &Runout, reach: &HandMatrix) -> HandMatrix {
        let rival = self.seat.other();
        self.pool.with(&runout.board, |scratch| {
            let side = runout.side(self.game, 0, rival, WalkMode::Value);
            side.go_down(&mut runout.tables()[rival], reach, scratch);
            scratch.deal_reach.clone()
        })
    }

    fn width(self) -> usize {
        self.game.hands(self.seat).width()
    }

    /// Adds what is won from each of the street's starts to `totals`, so many `times`.
    fn street(
        self,
        runout: &Runout,
        reach: &HandMatrix,
        totals: &mut HandMatrix,
        times: f32,
        scratch: &mut ScratchBuffers,
    ) {
        let (seat, rival) = (self.seat, self.seat.other());
        let street = street_of(runout.board.len());
        for forest in 0..self.game.street_on(&runout.board).forests.len() {
            let side = |seat| runout.side(self.game, forest, seat, self.modes[street]);
            side(rival).go_down(&mut runout.tables()[rival], reach, scratch);
            let own = side(seat);
            for (batch, figures) in own.sequences.endings.iter().zip(&mut scratch.by_ending) {
                scratch.spare.resize(figures.len().max(own.width * LANES), Chunk::ZERO);
                let values = &mut scratch.spare[..own.width * LANES];
                runout.rankings.settle(seat, self.game.hands(seat), &batch.payoff, figures, values);
                std::mem::swap(figures, &mut scratch.spare);
            }
            if street < RIVER {
                self.deals(runout, &scratch.deal_reach, &mut scratch.deal_values);
            }
            own.come_up(&mut runout.tables()[seat], scratch, totals, times);
        }
    }

    /// Gives `values` what is won at each of a street's deals, over all the cards that can come.
    pub fn deals(self, runout: &Runout, reach: &HandMatrix, values: &mut HandMatrix) {
        if let Some(kept) = &runout.river_values {
            let is_best = matches!(self.modes[RIVER], WalkMode::BestResponse);
            return values
                .clone_from(&if is_best { &kept.at_best } else { &kept.on_average }[self.seat]);
        }
        let deals = reach.chunks.len() / reach.width;
        values.reset(deals, self.width());
        // Both hands are out of the deck too.
        let chance = 1.0 / (Card::DECK.len() - runout.board.len() - 4) as f32;
        let alone = Self { threads: Threads::One, ..self };
        let add = |next: &Runout, totals: &mut HandMatrix| {
            let times = chance * next.copies as f32;
            self.pool
                .with(&next.board, |scratch| alone.street(next, reach, totals, times, scratch));
        };
        if self.threads == Threads::One {
            runout.next.iter().for_each(|next| add(next, values));
        } else {
            // The cards are added up in the same order, so the sums come out the same.
            let parts = self.threads.map(&runout.next, |next| {
                let mut part = HandMatrix::new(deals, self.width());
                add(next, &mut part);
                part
            });
            parts.iter().for_each(|part| values.add(part));
        }
        runout.spread_over_suits(self.seat, values);
    }
}
