//! What the engine thinks of one position. It is limited by nodes, so it is the same on every run.

use std::sync::atomic::AtomicBool;

use super::game::Game;
use super::rules::Move;
use super::search::{Engine, SearchLimits, SearchReport};

const HINT_NODES: u64 = 150_000;
/// A few hundredths of a second.
const QUICK_NODES: u64 = 20_000;
pub const LINES: usize = 3;

pub fn hint(game: &Game, stop: &AtomicBool) -> SearchReport {
    Engine::new(4, 1).search(game, &SearchLimits::nodes(HINT_NODES), stop)
}

/// A good move, found soon enough to be waited for. None if the game is over.
pub fn quick_reply(game: &Game) -> Option<Move> {
    Engine::new(1, 1).best(game, &SearchLimits::nodes(QUICK_NODES)).best()
}

/// Up to [`LINES`] with different first moves, the best first. Each gets so many `nodes`.
pub fn best_lines(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    stop: &AtomicBool,
) -> Vec<SearchReport> {
    let mut limits = SearchLimits {
        roots: game.position().legal_moves().to_vec(),
        ..SearchLimits::nodes(nodes)
    };
    let mut lines = Vec::new();
    while lines.len() < LINES && !limits.roots.is_empty() && !game.is_over() {
        let line = engine.search(game, &limits, stop);
        limits.roots.retain(|&mv| Some(mv) != line.best());
        lines.push(line);
    }
    lines.sort_by_key(|line| -line.score.raw());
    lines
}
