//! A match between two configurations of the engine.

use std::sync::Arc;

use rayon::prelude::*;

use super::selfplay::random_opening;
use crate::ogi::eval::Network;
use crate::ogi::game::Game;
use crate::ogi::search::{Engine, Limits, Sight};
use crate::random::Seed;

pub struct Entrant {
    pub network: Arc<Network>,
    pub sight: Sight,
    pub limits: Limits,
}

/// The first entrant's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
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
    entrants: &[Entrant; 2],
    games: u32,
    seed: Seed,
    finished_one: impl Fn() + Sync,
) -> Tally {
    let engines =
        || entrants.each_ref().map(|entrant| Engine::with_network(&entrant.network, 2, 1));
    let play = |engines: &mut [Engine; 2], index: u32| {
        for (engine, entrant) in engines.iter_mut().zip(entrants) {
            engine.forget();
            engine.sight = Sight { seed: seed.derive("sight", u64::from(index)), ..entrant.sight };
        }
        let mut game = random_opening(4, &mut seed.stream("opening", u64::from(index / 2)));
        let mover = |game: &Game| (game.past().len() + index as usize) % 2;
        while let Some(mv) =
            engines[mover(&game)].best(&game, &entrants[mover(&game)].limits).best()
        {
            if game.play(mv).is_err() {
                break;
            }
        }
        finished_one();
        game.winner().map(|_| mover(&game) == 1)
    };
    let results: Vec<_> = (0..games).into_par_iter().map_init(engines, play).collect();
    let count = |wanted| results.iter().filter(|&&result| result == wanted).count() as u32;
    Tally { wins: count(Some(true)), draws: count(None), losses: count(Some(false)) }
}
