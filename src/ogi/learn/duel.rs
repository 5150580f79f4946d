//! A match between two configurations of the engine.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::selfplay::random_opening;
use crate::ogi::eval::Network;
use crate::ogi::game::Game;
use crate::ogi::ladder::Rung;
use crate::ogi::opponent::Opponent;
use crate::ogi::search::{Heuristic, SearchLimits};
use crate::random::Seed;

const MEGABYTES: usize = 8;

pub struct DuelPlayer {
    pub network: Arc<Network>,
    pub rung: Rung,
    pub without: Vec<Heuristic>,
    pub limits: SearchLimits,
}

impl DuelPlayer {
    fn opponent(&self, seed: Seed) -> Opponent {
        let mut opponent = Opponent::with_network(&self.network, self.rung, seed, MEGABYTES, 1);
        opponent.do_without(&self.without);
        opponent
    }
}

/// The first entrant's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DuelScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl DuelScore {
    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses).max(1.0)
    }

    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Half the width of the score's 95% interval, which is infinite after one game.
    pub fn ci95(self) -> f64 {
        if self.games() < 2.0 {
            return f64::INFINITY;
        }
        let mean_square = (f64::from(self.wins) + f64::from(self.draws) / 4.0) / self.games();
        1.96 * ((mean_square - self.score().powi(2)) / self.games()).sqrt()
    }
}

/// Each opening is four random plies, played twice with the sides swapped.
pub fn duel(
    entrants: &[DuelPlayer; 2],
    games: u32,
    seed: Seed,
    finished_one: impl Fn() + Sync,
) -> DuelScore {
    let stop = AtomicBool::new(false);
    let play = |index: u32| {
        let sight = |entrant: usize| seed.derive("sight", 2 * u64::from(index) + entrant as u64);
        let mut opponents = [0, 1].map(|entrant| entrants[entrant].opponent(sight(entrant)));
        let mut game = random_opening(4, &mut seed.stream("opening", u64::from(index / 2)));
        let mover = |game: &Game| (game.past().len() + index as usize) % 2;
        loop {
            let limits = entrants[mover(&game)].limits.clone();
            let best = opponents[mover(&game)].think(&game, limits, &stop).best();
            if best.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        finished_one();
        game.winner().map(|_| mover(&game) == 1)
    };
    let results: Vec<_> = (0..games).into_par_iter().with_max_len(1).map(play).collect();
    let count = |wanted| results.iter().filter(|&&result| result == wanted).count() as u32;
    DuelScore { wins: count(Some(true)), draws: count(None), losses: count(Some(false)) }
}
