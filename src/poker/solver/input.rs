//! A spot that has been checked and measured, but has taken next to no memory yet.

use std::hint::black_box;

use super::betting::{BettingState, RIVER, Stage, street_of};
use super::chunk::{Chunk, LANES};
use super::config::{Lock, SolveConfig};
use super::error::{MOST_POTS_BEHIND, SolveError};
use super::line::Line;
use super::ranges::HandList;
use super::seat::SolverSeat;
use super::symmetry::Symmetry;
use super::tree::{StreetSize, measure};
use crate::cards::{Card, CardSet};

/// About what a node takes in the tree's own description.
const BYTES_A_NODE: usize = 200;
const BYTES_A_RANKED_HAND: f64 = 6.0;

pub struct SolverInput {
    pub config: SolveConfig,
    pub(super) hands: [HandList; 2],
    pub(super) symmetry: Symmetry,
    sizes: [StreetSize; 3],
}

impl SolverInput {
    pub fn new(config: SolveConfig) -> Result<Self, SolveError> {
        let SolveConfig { board, tree, locks, .. } = &config;
        if !(3..=5).contains(&board.len()) {
            return Err(SolveError::Board(board.len()));
        }
        CardSet::distinct(board.iter().copied()).map_err(SolveError::Twice)?;
        let hands = HandList::pair(&config.ranges, board)?;
        if tree.stack > MOST_POTS_BEHIND * tree.pot {
            return Err(SolveError::TooDeep);
        }
        let sizes = measure(tree, BettingState::at_start(config.first_street()))?;
        locks.iter().try_for_each(|lock| check_lock(lock, &config))?;
        let symmetry = Symmetry::of_board(board).keeping(|permutation| {
            hands.iter().all(|hands| hands.is_unchanged_by(permutation))
                && locks.iter().all(|lock| lock.is_unchanged_by(permutation))
        });
        Ok(Self { config, hands, symmetry, sizes })
    }

    /// By street: how many boards are solved.
    fn board_counts(&self) -> [usize; 3] {
        fn count(board: &[Card], symmetry: &Symmetry, counts: &mut [usize; 3]) {
            let street = street_of(board.len());
            counts[street] += 1;
            if street < RIVER {
                for (card, _) in symmetry.cards_to_come(board) {
                    count(&[board, &[card]].concat(), &symmetry.after(card), counts);
                }
            }
        }
        let mut counts = [0; 3];
        count(&self.config.board, &self.symmetry, &mut counts);
        counts
    }

    /// The memory that a solve takes on so many threads. The time of an iteration goes with it too.
    pub fn bytes(&self, threads: usize) -> f64 {
        let padded = self.hands.each_ref().map(|hands| (hands.width() * LANES) as f64);
        let hands = padded[0] + padded[1];
        let mut bytes = 0.0;
        for (street, boards) in self.board_counts().into_iter().enumerate() {
            let StreetSize { nodes, actions, endings, deals } = self.sizes[street];
            let figures: f64 =
                SolverSeat::BOTH.map(|it| actions[it] as f64 * padded[it]).iter().sum();
            let tables = figures * self.config.precision.bytes() as f64;
            bytes += boards as f64 * (tables + hands * BYTES_A_RANKED_HAND);
            bytes += (nodes * BYTES_A_NODE) as f64;
            let is_first = street == self.config.first_street();
            let rows = match street {
                _ if is_first => endings + deals * (2 + Card::DECK.len()),
                RIVER => threads * endings.min(1000),
                _ => threads * (endings + 2 * deals),
            };
            bytes += rows as f64 * padded[0].max(padded[1]) * (size_of::<Chunk>() / LANES) as f64;
        }
        bytes
    }

    pub fn check_memory(&self, threads: usize, limit: f64) -> Result<(), SolveError> {
        match self.bytes(threads) {
            needed if needed > limit => Err(SolveError::TooLarge { needed, limit }),
            needed => check_granted(needed),
        }
    }
}

/// Whether the system would give so many bytes. It is asked just before a solve, since a small
/// allocation that fails later ends the program.
pub fn check_granted(bytes: f64) -> Result<(), SolveError> {
    const SPARE: f64 = 16e6;
    // A limit on this process shows only when it asks. Pages that are never touched cost nothing.
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact((1.05 * bytes + SPARE) as usize);
    black_box(&trial);
    granted.map_err(|_| SolveError::NotGranted(bytes))
}

fn check_lock(lock: &Lock, config: &SolveConfig) -> Result<(), SolveError> {
    let state =
        Line::of(&lock.line, &config.board, &config.tree).map_err(|_| SolveError::StrayLock)?.state;
    let actions = config.tree.actions_at(&state).len();
    let is_a_mix = |shares: &[f32]| {
        shares.len() == actions
            && shares.iter().all(|&share| share >= 0.0)
            && (shares.iter().sum::<f32>() - 1.0).abs() < 1e-3
    };
    let is_sound = config.tree.stage(&state) == Stage::Decision
        && lock.hands.iter().all(|hand| hand.cards[0] > hand.cards[1] && is_a_mix(&hand.shares));
    if is_sound { Ok(()) } else { Err(SolveError::StrayLock) }
}
