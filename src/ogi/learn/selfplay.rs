//! Games that the engine plays against itself, and the training samples in them.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ogi::eval::{Network, material};
use crate::ogi::game::Game;
use crate::ogi::rules::{Move, PieceKind, Position, Side};
use crate::ogi::search::{Engine, Score, SearchLimits, TimeBudget, exchange_gains};
use crate::random::{Seed, SeededRng};

/// How much of a target is the game's result; the rest is the search's score.
const RESULT_SHARE: f32 = 0.15;
/// A game this lopsided has nothing more to teach.
const WON: i32 = 3000;

pub struct Sample {
    pub position: Position,
    /// The mover's expected result, from 0 to 1.
    pub target: f32,
}

#[derive(Serialize, Deserialize)]
pub struct SelfPlayGame {
    /// Each move from the start, with the mover's score before it; none for a random move.
    moves: Vec<(Move, Option<i32>)>,
    /// Sente's result, from 0 to 1.
    result: f32,
}

impl SelfPlayGame {
    /// Only calm positions are kept, because only those are evaluated in earnest by a search.
    pub fn samples(&self) -> Vec<Sample> {
        let mut position = Position::start();
        let mut samples = Vec::new();
        for &(mv, score) in &self.moves {
            if let Some(score) =
                score.filter(|_| !position.in_check() && position.captured_kind(mv).is_none())
            {
                let result =
                    if position.mover() == Side::Sente { self.result } else { 1.0 - self.result };
                let expected = Score::Centifu(score).expectation();
                samples.push(Sample {
                    position,
                    target: expected + RESULT_SHARE * (result - expected),
                });
            }
            let Ok(next) = position.try_move(mv) else { break };
            position = next;
        }
        samples
    }
}

/// Up to `plies` random moves from the start.
pub fn random_game(plies: usize, rng: &mut SeededRng) -> Game {
    let mut game = Game::new(Position::start());
    while game.past().len() < plies && !game.is_over() {
        if let Some(&mv) = game.position().legal_moves().choose(rng) {
            let _ = game.play(mv);
        }
    }
    game
}

/// Random moves that leave material level and no piece to be won at once.
pub fn random_opening(plies: usize, rng: &mut SeededRng) -> Game {
    loop {
        let game = random_game(plies, rng);
        let position = game.position();
        let wins_a_piece = |&mv: &Move| exchange_gains(position, mv, PieceKind::Fu.worth() + 1);
        if material(position) == 0
            && !game.is_over()
            && !position.legal_moves().iter().any(wins_a_piece)
        {
            return game;
        }
    }
}

/// Positions from random games, labelled with their material.
pub fn material_lessons(games: u32, seed: Seed) -> Vec<Sample> {
    let label =
        |position| Sample { position, target: Score::Centifu(material(&position)).expectation() };
    let lessons = |index| {
        let game = random_game(100, &mut seed.stream("game", u64::from(index)));
        game.past().iter().step_by(3).map(|ply| label(ply.before)).collect::<Vec<_>>()
    };
    (0..games).into_par_iter().flat_map_iter(lessons).collect()
}

/// The records depend on the seed alone, not on the number of threads.
pub fn play_games(network: &Arc<Network>, games: u32, nodes: u64, seed: Seed) -> Vec<SelfPlayGame> {
    let limits = SearchLimits {
        nodes: Some(TimeBudget { target: nodes, most: 6 * nodes }),
        ..SearchLimits::default()
    };
    let play = |engine: &mut Engine, index| {
        engine.forget();
        play_game(engine, &limits, &mut seed.stream("game", u64::from(index)))
    };
    (0..games).into_par_iter().map_init(|| Engine::with_network(network, 1, 1), play).collect()
}

fn play_game(engine: &mut Engine, limits: &SearchLimits, rng: &mut SeededRng) -> SelfPlayGame {
    let mut game = random_opening(rng.random_range(3..=8), rng);
    let mut moves: Vec<_> = game.past().iter().map(|ply| (ply.mv, None)).collect();
    loop {
        let report = engine.best(&game, limits);
        if let (Some(mv), Score::Centifu(score)) = (report.best(), report.score) {
            moves.push((mv, Some(score)));
            if score.abs() < WON && game.play(mv).is_ok() {
                continue;
            }
        }
        let result = if game.is_over() {
            report.score.expectation()
        } else {
            report.score.expectation().round()
        };
        return SelfPlayGame {
            moves,
            result: if game.position().mover() == Side::Sente { result } else { 1.0 - result },
        };
    }
}
