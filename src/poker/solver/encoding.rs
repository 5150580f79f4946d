//! A snapshot of a solution as bytes.
//!
//! The first street comes first, and then each card of the next that is solved, from the lowest.
//! Each has the regrets and the averages of the first player, and then of the second. A flop's
//! turns are each followed by their river values. All numbers are little-endian.
//!
//! A table has a row of hands for each action, in the order in which the tree is built. That is not
//! its order in memory, which is free to change.

use std::sync::Arc;

use super::chunk::{Chunk, HandMatrix};
use super::error::SolveError;
use super::game_tree::GameTree;
use super::input::SolverInput;
use super::runout::{RiverValues, Runout, Threads};
use super::seat::SolverSeat;
use super::solution::Solution;
use super::storage::{AnyTable, Halves, RegretTable};
use crate::cards::Card;

trait Encoded: Sized {
    fn write(&self, bytes: &mut Vec<u8>);
    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

impl Encoded for Chunk {
    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.0.map(f32::to_le_bytes).as_flattened());
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let figures = bytes.split_off(..size_of::<Self>())?.as_chunks().0;
        let chunk = Self(std::array::from_fn(|lane| f32::from_le_bytes(figures[lane])));
        chunk.0.iter().all(|figure| figure.is_finite()).then_some(chunk)
    }
}

impl Encoded for Halves {
    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.0.map(i16::to_le_bytes).as_flattened());
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let halves = bytes.split_off(..size_of::<Self>())?.as_chunks().0;
        Some(Self(std::array::from_fn(|lane| i16::from_le_bytes(halves[lane]))))
    }
}

/// The places in a table of `seat` on `board`, in the order in which they are written.
fn places(game: &GameTree, board: &[Card], seat: SolverSeat) -> Vec<usize> {
    let width = game.hands(seat).width();
    let mut places = Vec::new();
    for forest in &game.street_on(board).forests {
        let sequences = &forest.players[seat];
        for action in 0..sequences.action_count {
            places.extend((0..width).map(|chunk| sequences.span(chunk, width).start + action));
        }
    }
    places
}

fn write_table<T: Encoded>(table: &RegretTable<T>, places: &[usize], bytes: &mut Vec<u8>) {
    for figures in [&table.regrets, &table.average] {
        places.iter().for_each(|&place| figures[place].write(bytes));
    }
}

fn read_table<T: Encoded>(
    table: &mut RegretTable<T>,
    places: &[usize],
    bytes: &mut &[u8],
) -> Option<()> {
    for figures in [&mut table.regrets, &mut table.average] {
        for &place in places {
            figures[place] = T::read(bytes)?;
        }
    }
    Some(())
}

fn read_tables(game: &GameTree, runout: &Runout, bytes: &mut &[u8]) -> Option<()> {
    SolverSeat::BOTH.into_iter().try_for_each(|seat| {
        let places = places(game, &runout.board, seat);
        match &mut runout.tables()[seat] {
            AnyTable::Half(table) => read_table(table, &places, bytes),
            AnyTable::Full(table) => read_table(table, &places, bytes),
        }
    })
}

impl Solution {
    /// It must be a [`Self::snapshot`].
    pub fn write(&self, bytes: &mut Vec<u8>) {
        for runout in self.first.first_two_streets() {
            for seat in SolverSeat::BOTH {
                let places = places(&self.game, &runout.board, seat);
                match &runout.tables()[seat] {
                    AnyTable::Half(table) => write_table(table, &places, bytes),
                    AnyTable::Full(table) => write_table(table, &places, bytes),
                }
            }
            if let Some(RiverValues { on_average, at_best }) = &runout.river_values {
                let chunks = on_average.iter().chain(at_best).flat_map(|values| &values.chunks);
                chunks.for_each(|chunk| chunk.write(bytes));
            }
        }
    }

    /// None if `bytes` are not those of a snapshot of `input`.
    pub fn read(
        input: SolverInput,
        iterations: u32,
        mut bytes: &[u8],
    ) -> Result<Option<Self>, SolveError> {
        let mut solution = Self::blank(Arc::new(GameTree::new(input)?), 2, Threads::One)?;
        solution.iterations = iterations;
        Ok(solution.fill(&mut bytes).filter(|()| bytes.is_empty()).map(|()| solution))
    }

    fn fill(&mut self, bytes: &mut &[u8]) -> Option<()> {
        read_tables(&self.game, &self.first, bytes)?;
        let is_a_flop = self.config().board.len() == 3;
        for next in &mut self.first.next {
            read_tables(&self.game, next, bytes)?;
            if is_a_flop {
                let deals = self.game.street_on(&next.board).deal_count();
                let blank = || {
                    SolverSeat::BOTH
                        .map(|seat| HandMatrix::new(deals, self.game.hands(seat).width()))
                };
                let (mut on_average, mut at_best) = (blank(), blank());
                for chunk in on_average.iter_mut().chain(&mut at_best).flat_map(|it| &mut it.chunks)
                {
                    *chunk = Chunk::read(bytes)?;
                }
                next.river_values = Some(RiverValues { on_average, at_best });
            }
        }
        Some(())
    }
}
