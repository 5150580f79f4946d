//! A line of play with its score.

use crate::ogi::rules::Move;
use crate::ogi::search::Score;

/// Of a line that does not end in mate, only so much is worth showing.
const LINE_PLIES: usize = 5;

/// Moves from a position, and what they are worth to its mover.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoredLine {
    pub score: Score,
    pub moves: Vec<Move>,
}

impl ScoredLine {
    pub(super) fn beginning_with(&self, mv: Move) -> Self {
        Self { score: self.score.a_ply_earlier(), moves: [&[mv], &self.moves[..]].concat() }
            .trimmed()
    }

    pub(super) fn trimmed(mut self) -> Self {
        if !matches!(self.score, Score::Mate(_)) {
            self.moves.truncate(LINE_PLIES);
        }
        self
    }
}
