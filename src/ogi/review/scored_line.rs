//! A line of play with its score, and the searches that find one.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::severity::{DECIDED, PLAIN_MATE_PLIES};
use crate::ogi::game::Game;
use crate::ogi::rules::Move;
use crate::ogi::search::{Engine, Score, SearchLimits, TimeBudget};
use crate::ogi::tsume::MateSolver;

/// The search may prune a mate away. One by checks within this many plies is proved separately.
const PROVED_PLIES: u8 = 5;

/// Moves from a position, and what they are worth to its mover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredLine {
    pub score: Score,
    pub moves: Vec<Move>,
}

impl ScoredLine {
    /// This line, unless `other` is worth more.
    pub fn or_better(&self, other: Option<&Self>) -> Self {
        other.filter(|other| other.score.raw() > self.score.raw()).unwrap_or(self).clone()
    }

    /// The best line that does not begin with `except`, from about so many `nodes`. None if that is the only move.
    pub fn best_except(
        except: Option<Move>,
        game: &Game,
        engine: &mut Engine,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Self> {
        let mut roots = game.position().legal_moves().to_vec();
        roots.retain(|&mv| Some(mv) != except);
        if roots.is_empty() && except.is_some() {
            return None;
        }
        let proved = proved_mate(game, stop).filter(|mate| mate.moves.first() != except.as_ref());
        proved.or_else(|| {
            let mate = Some(PLAIN_MATE_PLIES.unsigned_abs());
            // An iteration that is cut off gives only a bound, and a short line.
            let nodes = Some(TimeBudget { target: nodes * 2 / 3, most: nodes * 2 });
            let limits = SearchLimits { roots, mate, nodes, ..SearchLimits::default() };
            let report = engine.search(game, &limits, stop);
            Some(Self { score: report.score, moves: report.line })
        })
    }

    /// `mv`, and the best play after it.
    pub fn of_move(
        mv: Move,
        game: &Game,
        engine: &mut Engine,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Self {
        let after = game.clone().followed_by(&[mv]);
        let reply = Self::best_except(None, &after, engine, nodes, stop);
        reply.expect("no move is left out").beginning_with(mv)
    }

    pub(super) fn beginning_with(&self, mv: Move) -> Self {
        Self { score: self.score.a_ply_earlier(), moves: [&[mv], &self.moves[..]].concat() }
    }

    /// A line that leads to mate is kept whole.
    pub(super) fn cut_to(mut self, plies: usize) -> Self {
        if !matches!(self.score, Score::Mate(_)) {
            self.moves.truncate(plies);
        }
        self
    }

    pub(super) fn is_winning(&self) -> bool {
        self.score.raw() >= DECIDED
    }
}

fn proved_mate(game: &Game, stop: &AtomicBool) -> Option<ScoredLine> {
    let mut solver = MateSolver::new(1, stop);
    let plies = solver.shortest(game.position(), PROVED_PLIES).filter(|_| !game.is_over())?;
    Some(ScoredLine {
        score: Score::Mate(plies.into()),
        moves: solver.solution(game.position(), plies),
    })
}
