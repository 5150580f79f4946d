//! One search, playing at any rung of the ladder.

use std::collections::TryReserveError;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::eval::Network;
use super::game::Game;
use super::ladder::{Rung, StrengthLimits};
use super::move_priors::{allows_mate_in_one, is_natural};
use super::rules::Move;
use super::search::{Engine, Heuristic, Score, SearchLimits, SearchReport, TimeBudget, Weakening};
use crate::random::Seed;

/// The table of every rung but the top. It is fixed because its size changes the search.
const RESTRAINED_MEGABYTES: usize = 2;
/// In hundredths of a fu, how much better an odd move must look to be played after all.
const SPECIAL_REASON: i32 = 150;

pub struct Opponent {
    engine: Engine,
    restraint: Option<StrengthLimits>,
    seed: Seed,
    without: Vec<Heuristic>,
}

impl Opponent {
    /// Only the master uses the table's size and more than one thread.
    pub fn new(rung: Rung, seed: Seed, megabytes: usize, threads: usize) -> Self {
        Self::with_network(&Network::built_in(), rung, seed, megabytes, threads)
    }

    pub fn with_network(
        network: &Arc<Network>,
        rung: Rung,
        seed: Seed,
        megabytes: usize,
        threads: usize,
    ) -> Self {
        let restraint = rung.restraint();
        let engine = match restraint {
            None => Engine::with_network(network, megabytes, threads),
            Some(_) => Engine::with_network(network, RESTRAINED_MEGABYTES, 1),
        };
        Self { engine, restraint, seed, without: Vec::new() }
    }

    /// As [`Self::new`], for sizes that someone else has chosen and the machine may not have.
    pub fn try_new(
        rung: Rung,
        seed: Seed,
        megabytes: usize,
        threads: usize,
    ) -> Result<Self, TryReserveError> {
        if rung == Rung::TOP {
            Engine::check_memory(megabytes, threads)?;
        }
        Ok(Self::new(rung, seed, megabytes, threads))
    }

    pub fn do_without(&mut self, techniques: &[Heuristic]) {
        self.without = techniques.to_vec();
    }

    /// Whether it stops by itself, whatever the time allowed.
    pub fn is_limited(&self) -> bool {
        self.restraint.is_some()
    }

    pub fn forget(&mut self) {
        self.engine.forget();
    }

    pub fn think(&mut self, game: &Game, limits: SearchLimits, stop: &AtomicBool) -> SearchReport {
        self.think_aloud(game, limits, stop, &mut |_| {})
    }

    /// As [`Self::think`], and reports after each iteration.
    pub fn think_aloud(
        &mut self,
        game: &Game,
        limits: SearchLimits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&SearchReport),
    ) -> SearchReport {
        let restraint = self.restraint_in(game);
        let sight = restraint.map(StrengthLimits::sight).unwrap_or_default();
        self.engine.sight =
            Weakening { seed: self.seed, disabled: sight.disabled.and(&self.without), ..sight };
        let Some(restraint) = restraint else {
            return self.engine.search_aloud(game, &limits, stop, report);
        };
        // With no memory of earlier moves, the choice depends on the seed and the game alone.
        self.forget();
        let mut limits = limits;
        if limits.roots.is_empty() {
            limits.roots = self.moves_in_view(game, restraint);
        }
        let first =
            self.engine.search_aloud(game, &restrained(limits.clone(), restraint), stop, report);
        limits.roots.retain(|&mv| is_natural(game, mv));
        let is_odd = first.best().is_some_and(|mv| !limits.roots.contains(&mv));
        let sees_a_mate = matches!(first.score, Score::Mate(_));
        if !is_odd || sees_a_mate || limits.roots.is_empty() {
            return first;
        }
        let limits = restrained(limits.left_after(&first), restraint);
        let natural = self.engine.search(game, &limits, stop);
        let is_finished = !stop.load(Relaxed) && natural.depth > 0;
        let is_as_good = natural.score.raw() + SPECIAL_REASON > first.score.raw();
        let nodes = first.nodes + natural.nodes;
        let elapsed = first.elapsed + natural.elapsed;
        SearchReport { nodes, elapsed, ..if is_finished && is_as_good { natural } else { first } }
    }

    fn restraint_in(&self, game: &Game) -> Option<StrengthLimits> {
        let restraint = self.restraint?;
        let is_hasty = self.happens("haste", restraint.haste, game);
        Some(if is_hasty { restraint.at_a_glance() } else { restraint })
    }

    /// A chance in percent, which the seed and the position settle.
    fn happens(&self, what: &str, chance: u64, game: &Game) -> bool {
        self.seed.derive(what, game.position().key()).0 % 100 < chance
    }

    /// A search of one ply cannot see a mate in reply, so it mostly looks for one first.
    fn moves_in_view(&self, game: &Game, restraint: StrengthLimits) -> Vec<Move> {
        let position = game.position();
        let mut moves = position.legal_moves().to_vec();
        if restraint.depth == 1 && self.happens("vigilance", restraint.vigilance, game) {
            let safe: Vec<_> =
                moves.iter().copied().filter(|&mv| !allows_mate_in_one(position, mv)).collect();
            if !safe.is_empty() {
                moves = safe;
            }
        }
        moves
    }
}

/// More time never lifts a rung's own limits.
fn restrained(limits: SearchLimits, restraint: StrengthLimits) -> SearchLimits {
    let own_nodes = TimeBudget::exactly(restraint.nodes);
    SearchLimits {
        depth: Some(limits.depth.map_or(restraint.depth, |asked| asked.min(restraint.depth))),
        nodes: Some(limits.nodes.map_or(own_nodes, |asked| asked.capped(restraint.nodes))),
        ..limits
    }
}
