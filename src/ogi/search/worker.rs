//! One thread's search: its state and its limits.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use arrayvec::ArrayVec;

use super::history::{HistoryContext, HistoryTables, PieceTo};
use super::score::MAX_PLY;
use super::transposition::TranspositionTable;
use super::{Heuristic, SearchLimits, Weakening};
use crate::ogi::eval::Evaluator;
use crate::ogi::game::{Game, PLY_CAP, PlyCounters, QUIET_LIMIT};
use crate::ogi::rules::{Move, Position};

/// What every thread of one search sees.
pub struct SharedSearch<'a> {
    pub table: &'a TranspositionTable,
    pub sight: Weakening,
    pub limits: &'a SearchLimits,
    pub started: Instant,
    pub stop: &'a AtomicBool,
    pub finished: AtomicBool,
    pub nodes: AtomicU64,
}

/// What a thread keeps between searches.
pub struct ThreadData {
    pub history: HistoryTables,
    pub evaluator: Evaluator,
}

/// What is known at one ply of the line being searched.
#[derive(Clone, Default)]
pub struct StackFrame {
    /// The move being tried here; none for a pass.
    pub motif: Option<PieceTo>,
    /// None in check, where the evaluation means little.
    pub evaluation: Option<i32>,
    /// The quiet move that last refuted a sibling.
    pub killer: Option<Move>,
    pub counters: PlyCounters,
    pub line: ArrayVec<Move, MAX_PLY>,
}

pub struct Worker<'a> {
    pub shared: &'a SharedSearch<'a>,
    pub memory: &'a mut ThreadData,
    pub frames: Vec<StackFrame>,
    /// The keys of the game's positions and then of the line's, all but the present one.
    keys: Vec<u64>,
    pub root: Position,
    pub root_depth: i32,
    /// The best line so far and its score, kept when an iteration is cut off.
    pub best: (Vec<Move>, i32),
    pub nodes: u64,
    nodes_shared: u64,
    pub stopped: bool,
}

impl<'a> Worker<'a> {
    const NODES_BETWEEN_POLLS: u64 = 128;
    /// A few milliseconds' worth, which is enough for the first iteration in any real game.
    const NODES_DESPITE_THE_CLOCK: u64 = 4096;

    pub fn new(shared: &'a SharedSearch<'a>, memory: &'a mut ThreadData, game: &Game) -> Self {
        let mut frames = vec![StackFrame::default(); MAX_PLY + 2];
        frames[0].counters = game.counters();
        let root = *game.position();
        let fallback = shared.limits.roots.first().copied().or(root.legal_moves().first().copied());
        Self {
            shared,
            memory,
            frames,
            keys: game.past().iter().map(|ply| ply.before.key()).collect(),
            root,
            root_depth: 0,
            best: (fallback.into_iter().collect(), 0),
            nodes: 0,
            nodes_shared: 0,
            stopped: false,
        }
    }

    /// Adds this thread's new nodes to the total, and returns that.
    pub fn share_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.nodes_shared, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    /// Counts a node, and says whether the search has to stop.
    #[inline(always)]
    pub fn out_of_budget(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_BETWEEN_POLLS) {
            self.poll();
        }
        self.stopped
    }

    fn poll(&mut self) {
        let total = self.share_nodes();
        let shared = self.shared;
        // The limits let the first iteration finish, so that the move is never a blind one.
        let has_a_move = self.root_depth > 1;
        let out_of_nodes =
            has_a_move && shared.limits.nodes.is_some_and(|nodes| total >= nodes.most);
        let out_of_time = (has_a_move || self.nodes >= Self::NODES_DESPITE_THE_CLOCK)
            && shared.limits.time.is_some_and(|time| shared.started.elapsed() >= time.most);
        self.stopped |= shared.stop.load(Relaxed)
            || shared.finished.load(Relaxed)
            || out_of_nodes
            || out_of_time;
    }

    pub fn uses(&self, technique: Heuristic) -> bool {
        self.shared.sight.disabled.allows(technique)
    }

    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.shared.sight.judge(&mut self.memory.evaluator, position)
    }

    pub fn context(&self, position: &Position, ply: usize) -> HistoryContext {
        let earlier = |plies| self.frames[ply.checked_sub(plies)?].motif;
        HistoryTables::context(position, earlier(1), earlier(2))
    }

    /// Steps into `mv`, or into a pass. `key` is that of `position`.
    pub fn enter(&mut self, position: &Position, key: u64, ply: usize, mv: Option<Move>) {
        let counters = self.frames[ply].counters;
        self.frames[ply].motif = mv.map(|mv| PieceTo::new(position, mv));
        self.frames[ply + 1].counters = mv.map_or(counters, |mv| counters.after(position, mv));
        self.keys.push(key);
    }

    pub fn leave(&mut self) {
        self.keys.pop();
    }

    /// One repetition inside the search is a draw, since either side could make it again. Positions
    /// from before the root have to occur twice, as the rule says.
    pub fn is_drawn(&self, position: &Position, key: u64, ply: usize) -> bool {
        const RECENT: usize = 8;
        let counters = self.frames[ply].counters;
        if counters.quiet >= QUIET_LIMIT || counters.plies >= PLY_CAP {
            return !position.is_checkmate();
        }
        // Drops can undo captures, so any earlier position may return; deep down, that is too rare to pay.
        let turns = if ply <= 4 { usize::MAX } else { RECENT };
        let mut has_occurred = false;
        for turns_ago in 1..=turns.min(self.keys.len() / 2) {
            if self.keys[self.keys.len() - 2 * turns_ago] == key {
                if has_occurred || 2 * turns_ago < ply {
                    return true;
                }
                has_occurred = true;
            }
        }
        false
    }
}
