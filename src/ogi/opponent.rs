//! One search at four strengths.

use std::collections::TryReserveError;
use std::sync::atomic::AtomicBool;

use super::game::Game;
use super::search::{Allowance, Disabled, Engine, Limits, Report, Sight};
use crate::level::Level;
use crate::random::Seed;

/// How a level sees, and how far it may look.
pub struct Strength {
    pub sight: Sight,
    depth: Option<u32>,
    nodes: Option<u64>,
}

impl Strength {
    pub fn of(level: Level, seed: Seed) -> Self {
        let full = Sight { seed, ..Sight::default() };
        // Pruning trusts the network, so the levels that mostly count material do without it.
        let plain = Sight { disabled: Disabled::ALL, ..full };
        let (sight, depth, nodes) = match level {
            Level::Beginner => {
                (Sight { insight: 5, blur: 70, exchanges: 1, ..plain }, Some(1), Some(1_000))
            }
            Level::Medium => {
                (Sight { insight: 25, blur: 40, exchanges: 4, ..plain }, Some(2), Some(6_000))
            }
            Level::Veteran => (Sight { insight: 60, blur: 30, ..full }, Some(5), Some(12_000)),
            Level::Master => (full, None, None),
        };
        Self { sight, depth, nodes }
    }

    /// More time never lifts a level's own limits.
    pub fn restrict(&self, limits: Limits) -> Limits {
        let nodes = match (limits.nodes, self.nodes) {
            (Some(asked), Some(most)) => Some(asked.capped(most)),
            (asked, most) => asked.or(most.map(Allowance::exactly)),
        };
        Limits { depth: limits.depth.into_iter().chain(self.depth).min(), nodes, ..limits }
    }
}

pub struct Opponent {
    engine: Engine,
    strength: Strength,
}

impl Opponent {
    /// Only the master uses the table's size and more than one thread.
    pub fn new(level: Level, seed: Seed, megabytes: usize, threads: usize) -> Self {
        let mut engine = if level == Level::Master {
            Engine::new(megabytes, threads)
        } else {
            Engine::new(1, 1)
        };
        let strength = Strength::of(level, seed);
        engine.sight = strength.sight;
        Self { engine, strength }
    }

    /// As [`Self::new`], for sizes that someone else has chosen and the machine may not have.
    pub fn try_new(
        level: Level,
        seed: Seed,
        megabytes: usize,
        threads: usize,
    ) -> Result<Self, TryReserveError> {
        if level == Level::Master {
            Engine::check_memory(megabytes, threads)?;
        }
        Ok(Self::new(level, seed, megabytes, threads))
    }

    /// Whether it stops by itself, whatever the time allowed.
    pub fn is_limited(&self) -> bool {
        self.strength.nodes.is_some()
    }

    pub fn forget(&mut self) {
        self.engine.forget();
    }

    pub fn think(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &AtomicBool,
        report: impl FnMut(&Report),
    ) -> Report {
        // With no memory of earlier moves, a limited level's choice depends on the seed and game alone.
        if self.is_limited() {
            self.forget();
        }
        self.engine.search(game, &self.strength.restrict(limits), stop, report)
    }
}
