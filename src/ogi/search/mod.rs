//! The search: iterative deepening over a principal-variation search, on one thread or many.

mod deepening;
mod heuristic;
mod history;
mod limits;
mod node;
mod picker;
mod quiescence;
mod report;
mod score;
mod tactics;
mod transposition;
mod weakening;
mod worker;

use std::collections::TryReserveError;
use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::Builder;
use std::time::Instant;

pub use heuristic::{DisabledHeuristics, Heuristic};
pub use limits::{SearchLimits, TimeBudget};
pub use report::SearchReport;
pub use score::Score;
pub use tactics::{CheckSquares, exchange_gains};
pub use weakening::Weakening;

use self::history::HistoryTables;
use self::transposition::TranspositionTable;
use self::worker::{SharedSearch, ThreadData, Worker};
use super::eval::{Evaluator, Network};
use super::game::Game;

/// A searcher, with what it remembers from one move to the next.
pub struct Engine {
    table: TranspositionTable,
    /// One for each thread.
    memories: Vec<ThreadData>,
    pub sight: Weakening,
}

impl Engine {
    pub const DEFAULT_MEGABYTES: usize = 16;
    /// Each thread keeps about 3 MB, so this many stay under 128 MB with the default table.
    pub const MOST_THREADS: usize = 32;

    pub fn new(megabytes: usize, threads: usize) -> Self {
        Self::with_network(&Network::built_in(), megabytes, threads)
    }

    /// Whether the memory to make and run an engine can be had. Running short later would abort.
    pub fn check_memory(megabytes: usize, threads: usize) -> Result<(), TryReserveError> {
        /// A thread's histories and stack, with room to spare.
        const THREAD_MEGABYTES: usize = 8;
        let needed = megabytes.saturating_add(THREAD_MEGABYTES * threads.min(Self::MOST_THREADS));
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(needed.saturating_mul(1 << 20))?;
        // An allocation that nothing uses would be optimised away.
        black_box(trial);
        Ok(())
    }

    pub fn with_network(network: &Arc<Network>, megabytes: usize, threads: usize) -> Self {
        let memory = |_| ThreadData {
            history: HistoryTables::new(),
            evaluator: Evaluator::new(Arc::clone(network)),
        };
        let memories = (0..threads.clamp(1, Self::MOST_THREADS)).map(memory).collect();
        Self { table: TranspositionTable::new(megabytes), memories, sight: Weakening::default() }
    }

    pub fn forget(&mut self) {
        self.table.clear();
        self.memories.iter_mut().for_each(|memory| memory.history = HistoryTables::new());
    }

    /// Searches until a limit is reached.
    pub fn best(&mut self, game: &Game, limits: &SearchLimits) -> SearchReport {
        self.search(game, limits, &AtomicBool::new(false))
    }

    /// Searches until a limit is reached or `stop` is set.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &SearchLimits,
        stop: &AtomicBool,
    ) -> SearchReport {
        self.search_aloud(game, limits, stop, &mut |_| {})
    }

    /// As [`Self::search`], and reports after each iteration.
    pub fn search_aloud(
        &mut self,
        game: &Game,
        limits: &SearchLimits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&SearchReport),
    ) -> SearchReport {
        let started = Instant::now();
        if game.is_over() {
            let score = if game.winner().is_some() { Score::Mate(0) } else { Score::Centifu(0) };
            return SearchReport {
                depth: 0,
                nodes: 0,
                elapsed: started.elapsed(),
                score,
                line: Vec::new(),
            };
        }
        self.table.begin_search();
        let finished = AtomicBool::new(false);
        let nodes = AtomicU64::new(0);
        let shared = SharedSearch {
            table: &self.table,
            sight: self.sight,
            limits,
            started,
            stop,
            finished,
            nodes,
        };
        let (main, helpers) = self.memories.split_at_mut(1);
        // The helpers only fill the table, which steers the main thread.
        let found = std::thread::scope(|scope| {
            for memory in helpers {
                let help = || Worker::new(&shared, memory, game).deepen(&mut |_| {});
                // The search does without a helper that the system will not start.
                let _ = Builder::new().spawn_scoped(scope, help);
            }
            let found = Worker::new(&shared, &mut main[0], game).deepen(report);
            shared.finished.store(true, Relaxed);
            found
        });
        SearchReport { nodes: shared.nodes.load(Relaxed), elapsed: started.elapsed(), ..found }
    }
}
