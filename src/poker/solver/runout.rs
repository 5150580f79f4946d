//! What has been learnt on one board, and on all that can follow it.

use std::collections::TryReserveError;
use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;

use super::cfr::{ForestSide, LEAST_WEIGHT, LockedShares, WalkMode};
use super::chunk::{HandMatrix, figure, figure_mut, figures};
use super::game_tree::GameTree;
use super::seat::SolverSeat;
use super::showdown::Rankings;
use super::storage::AnyTable;
use super::symmetry::Symmetry;
use crate::cards::Card;
use crate::locked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    One,
    /// Those of the pool in which it is called.
    All,
}

impl Threads {
    pub(super) fn map<T: Sync, U: Send>(
        self,
        items: &[T],
        work: impl Fn(&T) -> U + Sync + Send,
    ) -> Vec<U> {
        match self {
            Self::One => items.iter().map(work).collect(),
            Self::All => items.par_iter().with_max_len(1).map(work).collect(),
        }
    }
}

pub struct Runout {
    pub board: Vec<Card>,
    /// How many cards its last one stands for.
    pub copies: usize,
    pub symmetry: Symmetry,
    /// By seat: the hands that the symmetry turns into each other.
    orbits: [Vec<Vec<u16>>; 2],
    pub rankings: Rankings,
    locks: [Vec<LockedShares>; 2],
    tables: Mutex<[AnyTable; 2]>,
    pub next: Vec<Runout>,
    /// In place of `next`, on a turn whose rivers are not kept.
    pub river_values: Option<RiverValues>,
}

/// By seat: what each hand wins from each of the river's starts, over all rivers.
pub struct RiverValues {
    pub on_average: [HandMatrix; 2],
    pub at_best: [HandMatrix; 2],
}

impl Runout {
    /// The first street of `game`, and as many after it as make `streets`. Nothing is learnt yet.
    pub fn first(
        game: &GameTree,
        streets: usize,
        threads: Threads,
    ) -> Result<Self, TryReserveError> {
        let symmetry = game.input.symmetry.clone();
        Self::new(game, game.input.config.board.clone(), symmetry, streets, threads)
    }

    fn new(
        game: &GameTree,
        board: Vec<Card>,
        symmetry: Symmetry,
        streets: usize,
        threads: Threads,
    ) -> Result<Self, TryReserveError> {
        let is_last = board.len() == 5;
        let cards =
            if is_last || streets == 1 { Vec::new() } else { symmetry.cards_to_come(&board) };
        let next = threads.map(&cards, |&(card, copies)| {
            let board = [&board[..], &[card]].concat();
            let runout = Self::new(game, board, symmetry.after(card), streets - 1, Threads::One)?;
            Ok(Self { copies, ..runout })
        });
        let table = |seat| {
            let chunks = game.street_on(&board).action_counts[seat] * game.hands(seat).width();
            AnyTable::new(chunks, game.input.config.precision)
        };
        let orbits = |seat| match game.hands(seat) {
            _ if is_last => Vec::new(),
            hands => symmetry.orbits(&hands.cards, |cards| hands.place_of(cards)),
        };
        Ok(Self {
            copies: 1,
            orbits: SolverSeat::BOTH.map(orbits),
            rankings: Rankings::new(&game.input.hands, &board),
            locks: SolverSeat::BOTH.map(|seat| game.locks_on(&board, seat)),
            tables: Mutex::new([table(SolverSeat::Oop)?, table(SolverSeat::Ip)?]),
            next: next.into_iter().collect::<Result<_, TryReserveError>>()?,
            river_values: None,
            symmetry,
            board,
        })
    }

    pub fn tables(&self) -> MutexGuard<'_, [AnyTable; 2]> {
        locked(&self.tables)
    }

    /// The boards of its own street and of the next.
    pub fn first_two_streets(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.next)
    }

    pub fn side<'a>(
        &'a self,
        game: &'a GameTree,
        forest: usize,
        seat: SolverSeat,
        mode: WalkMode,
    ) -> ForestSide<'a> {
        let locks = &self.locks[seat];
        let span = locks.partition_point(|it| it.forest < forest)
            ..locks.partition_point(|it| it.forest <= forest);
        let forest = &game.street_on(&self.board).forests[forest];
        ForestSide {
            sequences: &forest.players[seat],
            starts: forest.starts.clone(),
            locks: &locks[span],
            mode,
            width: game.hands(seat).width(),
        }
    }

    pub fn lock_at(
        &self,
        seat: SolverSeat,
        forest: usize,
        decision: usize,
    ) -> Option<&LockedShares> {
        self.locks[seat].iter().find(|lock| (lock.forest, lock.decision) == (forest, decision))
    }

    /// For each action of a decision, how often each hand takes it.
    pub fn strategy(
        &self,
        game: &GameTree,
        seat: SolverSeat,
        forest: usize,
        decision: usize,
    ) -> Vec<Vec<f64>> {
        let side = self.side(game, forest, seat, WalkMode::Value);
        let hands = game.hands(seat).cards.len();
        let table = &self.tables()[seat];
        let row = |action: usize| {
            let chunks =
                (0..side.width).map(|chunk| table.average_at(side.span(chunk).start + action));
            figures(&chunks.collect::<Vec<_>>(), hands)
        };
        let mut rows: Vec<_> =
            side.sequences.decisions[decision].actions.clone().map(row).collect();
        let lock = self.lock_at(seat, forest, decision);
        let actions = rows.len() as f64;
        for hand in 0..hands {
            let total: f64 = rows.iter().map(|row| row[hand]).sum();
            for (action, row) in rows.iter_mut().enumerate() {
                row[hand] = match lock.filter(|lock| figure(&lock.is_free, hand) == 0.0) {
                    Some(lock) => figure(lock.shares.row(action), hand).into(),
                    None if total > LEAST_WEIGHT.into() => row[hand] / total,
                    None => 1.0 / actions,
                };
            }
        }
        rows
    }

    /// Turns a sum over the cards that are solved into the sum over all cards. A hand wins on a card
    /// that is not solved what the matching hand wins on the card that stands for it.
    pub fn spread_over_suits(&self, seat: SolverSeat, totals: &mut HandMatrix) {
        for row in totals.chunks.chunks_exact_mut(totals.width) {
            for orbit in &self.orbits[seat] {
                let sum: f32 = orbit.iter().map(|&hand| figure(row, hand.into())).sum();
                for &hand in orbit {
                    *figure_mut(row, hand.into()) = sum / orbit.len() as f32;
                }
            }
        }
    }
}
