//! Advice: a hint during a game, and a review after it. Both are limited by nodes, so they are
//! the same on every run.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::game::Game;
use super::rules::{Move, Side};
use super::search::{Engine, Limits, Report};

const HINT_NODES: u64 = 150_000;
const REVIEW_NODES: u64 = 30_000;
/// A move that throws away this much of a win is a blunder.
const BLUNDER: f32 = 0.2;

pub fn hint(game: &Game, stop: &AtomicBool) -> Report {
    Engine::new(4, 1).search(game, &Limits::nodes(HINT_NODES), stop, |_| {})
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blunder {
    /// How many moves were played before it.
    pub ply: usize,
    pub better: Move,
    /// The expected result that it gave away, from 0 to 1.
    pub cost: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Sente's expected result in each position, the first and the last included.
    pub chances: Vec<f32>,
    pub blunders: Vec<Blunder>,
}

pub fn review(game: &Game, stop: &AtomicBool) -> Review {
    let mut engine = Engine::new(8, 1);
    let mut review = Review::default();
    let mut next_movers_chance = None;
    // Going backwards lets the table carry what happened later into the earlier searches.
    for ply in (0..=game.past().len()).rev().take_while(|_| !stop.load(Relaxed)) {
        let earlier = game.until(ply);
        let report = engine.search(&earlier, &Limits::nodes(REVIEW_NODES), stop, |_| {});
        let chance = report.score.expectation();
        if let (Some(next), Some(better)) = (next_movers_chance.replace(chance), report.best()) {
            let cost = chance - (1.0 - next);
            if cost >= BLUNDER && better != game.past()[ply].mv {
                review.blunders.push(Blunder { ply, better, cost });
            }
        }
        review.chances.push(if earlier.position().mover() == Side::Sente {
            chance
        } else {
            1.0 - chance
        });
    }
    review.chances.reverse();
    review.blunders.reverse();
    review
}
