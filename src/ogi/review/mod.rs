//! The review of a game: how each position stood, and which moves were mistakes.
//!
//! Every position is searched for the best move other than the one played. The played move is
//! worth what the next position is, so the scores are settled from the end backwards, and what
//! happened later informs what came before.

mod mistake;
mod scored_line;
mod tactic;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

pub use self::mistake::{MistakeKind, MoveMistake, Severity};
pub use self::scored_line::ScoredLine;
use super::game::Game;
use super::rules::{Move, Side};
use super::search::{Engine, Score, SearchLimits};
use super::tsume::MateSolver;

const NODES: u64 = 50_000;
/// The search may prune a mate away. One by checks within this many plies is proved separately.
const PROVED_PLIES: u8 = 5;

/// What the review makes of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// The move, and the best play after it.
    pub played: ScoredLine,
    pub best: ScoredLine,
    pub mistake: Option<MoveMistake>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameReview {
    /// One for each move.
    pub judgements: Vec<MoveReview>,
    /// Sente's expected result in each position, the first and the last included.
    pub chances: Vec<f32>,
}

impl GameReview {
    /// Each with the number of moves before it.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, MoveMistake)> + Clone {
        self.judgements.iter().enumerate().filter_map(|(ply, it)| Some((ply, it.mistake?)))
    }

    pub fn mistake_at(&self, ply: usize) -> Option<MoveMistake> {
        self.judgements.get(ply)?.mistake
    }
}

/// On every core. `searched_one` is called once for each position.
pub fn review(game: &Game, searched_one: impl Fn() + Sync) -> GameReview {
    let search = |ply| {
        let line = other_line(game, ply, &AtomicBool::new(false));
        searched_one();
        line
    };
    let plies = (0..game.past().len() + 1).into_par_iter().with_max_len(1);
    settle(game, plies.map(search).collect())
}

/// The best line after so many plies that does not begin with the move that was played, if there
/// is any.
pub fn other_line(game: &Game, ply: usize, stop: &AtomicBool) -> Option<ScoredLine> {
    best_except(game.past().get(ply).map(|ply| ply.mv), &game.until(ply), stop)
}

/// `others` has the [`other_line`] of each position, the last included.
pub fn settle(game: &Game, mut others: Vec<Option<ScoredLine>>) -> GameReview {
    let Some(mut next) = others.pop().flatten() else { return GameReview::default() };
    let for_sente = |line: &ScoredLine, mover| {
        let chance = line.score.expectation();
        if mover == Side::Sente { chance } else { 1.0 - chance }
    };
    let mut chances = vec![for_sente(&next, game.position().mover())];
    let mut judgements = Vec::new();
    for (ply, other) in game.past().iter().zip(others).rev() {
        let played = next.beginning_with(ply.mv);
        let better = other.filter(|other| other.score.raw() > played.score.raw());
        next = better.unwrap_or_else(|| played.clone());
        chances.push(for_sente(&next, ply.before.mover()));
        let mistake = MoveMistake::between(&ply.before, &played, &next);
        judgements.push(MoveReview { played, best: next.clone(), mistake });
    }
    chances.reverse();
    judgements.reverse();
    GameReview { judgements, chances }
}

/// Judges a second try at the move that `original` is of. `game` ends with the try.
pub fn judge_again(game: &Game, original: &MoveReview, stop: &AtomicBool) -> Option<MoveReview> {
    let ply = game.past().last()?;
    let best = original.best.clone();
    let known = [&original.played, &best].into_iter().find(|line| line.moves[0] == ply.mv);
    let played = match known {
        Some(line) => line.clone(),
        None => best_except(None, game, stop)?.beginning_with(ply.mv),
    };
    let mistake = MoveMistake::between(&ply.before, &played, &best);
    Some(MoveReview { played, best, mistake })
}

/// None if `played` is the only move.
fn best_except(played: Option<Move>, game: &Game, stop: &AtomicBool) -> Option<ScoredLine> {
    let mut roots = game.position().legal_moves().to_vec();
    roots.retain(|&mv| Some(mv) != played);
    if stop.load(Relaxed) || (roots.is_empty() && played.is_some()) {
        return None;
    }
    // A fresh engine gives the same result however the positions are shared among threads.
    let mut engine = Engine::new(2, 1);
    let report = engine.search(game, &SearchLimits { roots, ..SearchLimits::nodes(NODES) }, stop);
    let searched = ScoredLine { score: report.score, moves: report.line }.trimmed();
    let proved = proved_mate(game, stop).filter(|mate| {
        mate.moves.first() != played.as_ref() && mate.score.raw() >= searched.score.raw()
    });
    Some(proved.unwrap_or(searched))
}

fn proved_mate(game: &Game, stop: &AtomicBool) -> Option<ScoredLine> {
    let mut solver = MateSolver::new(1, stop);
    let plies = solver.shortest(game.position(), PROVED_PLIES).filter(|_| !game.is_over())?;
    Some(ScoredLine {
        score: Score::Mate(plies.into()),
        moves: solver.solution(game.position(), plies),
    })
}
