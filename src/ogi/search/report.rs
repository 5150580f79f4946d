//! What a search tells its caller.

use std::time::Duration;

use super::score::Score;
use crate::ogi::rules::Move;

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct SearchReport {
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
    pub score: Score,
    /// The expected line; empty only if the game is over.
    pub line: Vec<Move>,
}

impl SearchReport {
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }
}
