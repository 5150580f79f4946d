//! Searches a move and its best alternative ever deeper, until two searches agree on it.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::tactic::TRUSTED_PLIES;
use super::{MoveReview, ScoredLine, Severity};
use crate::ogi::game::Game;
use crate::ogi::rules::Move;
use crate::ogi::search::{Engine, Score};

/// For each of the two moves, at each depth in turn.
pub(super) const NODES: [u64; 3] = [150_000, 450_000, 1_350_000];
const MEGABYTES: usize = 4;
/// In hundredths of a fu. A position that is worse than this may be lost by force.
const DESPERATE: i32 = -600;
/// For the later moves of a line, which are mostly in the engine's table already.
const NODES_TO_GO_ON: u64 = 10_000;

pub struct MoveCheck {
    /// As it stood before the move.
    game: Game,
    mv: Move,
    /// What the search before this one made of the move.
    last_grade: Option<Severity>,
    depth: usize,
    /// Its own, so that the result does not depend on how the checks are shared among threads.
    engine: Option<Engine>,
}

impl MoveCheck {
    /// `depth` is a place among [`NODES`].
    pub(super) fn new(game: Game, mv: Move, last_grade: Option<Severity>, depth: usize) -> Self {
        Self { game, mv, last_grade, depth, engine: None }
    }

    /// Searches once more.
    pub(super) fn step(mut self, stop: &AtomicBool) -> ControlFlow<MoveReview, Self> {
        let (game, nodes) = (&self.game, NODES[self.depth]);
        let engine = self.engine.get_or_insert_with(|| Engine::new(MEGABYTES, 1));
        let played = ScoredLine::of_move(self.mv, game, engine, nodes, stop);
        let other = ScoredLine::best_except(Some(self.mv), game, engine, nodes, stop);
        let best = played.or_better(other.as_ref());
        let grade = Severity::of(played.score, best.score);
        let may_be_lost_anyway = grade.is_some()
            && matches!(played.score, Score::Mate(..=0))
            && best.score.raw() < DESPERATE;
        if self.depth + 1 < NODES.len()
            && (verdict(grade) != verdict(self.last_grade) || may_be_lost_anyway)
        {
            return ControlFlow::Continue(Self {
                last_grade: grade,
                depth: self.depth + 1,
                ..self
            });
        }
        let explained =
            |line| if grade.is_some() { in_full(line, game, engine, stop) } else { line };
        let [played, best] = [played, best].map(explained);
        ControlFlow::Break(MoveReview::of(game, played, best))
    }

    pub(super) fn finish(mut self, stop: &AtomicBool) -> MoveReview {
        loop {
            match self.step(stop) {
                ControlFlow::Continue(deeper) => self = deeper,
                ControlFlow::Break(review) => return review,
            }
        }
    }
}

/// Whether a move is sound, doubtful or bad. Just how bad is not worth another search.
fn verdict(grade: Option<Severity>) -> Option<Severity> {
    grade.min(Some(Severity::Mistake))
}

/// Judges `mv`, which is a legal move at the end of `game`.
pub fn check_move(game: Game, mv: Move, stop: &AtomicBool) -> MoveReview {
    MoveCheck::new(game, mv, None, 0).finish(stop)
}

/// A search may report only the first moves of a line, which are too few to show what happens.
fn in_full(
    mut line: ScoredLine,
    game: &Game,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> ScoredLine {
    let plies = match line.score {
        Score::Mate(plies) => plies.unsigned_abs() as usize,
        Score::Centifu(_) => TRUSTED_PLIES + 1,
    };
    while line.moves.len() < plies {
        let end = game.clone().followed_by(&line.moves);
        match ScoredLine::best_except(None, &end, engine, NODES_TO_GO_ON, stop) {
            Some(rest) if !rest.moves.is_empty() => line.moves.extend(rest.moves),
            _ => break,
        }
    }
    line
}
