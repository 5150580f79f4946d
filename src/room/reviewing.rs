//! The review of a game of Ōgi, made in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::task::{Task, Waker};
use crate::ogi::game::Game;
use crate::ogi::review::{Cores, Review, review};

/// Dropping it stops the work.
pub struct Reviewing {
    task: Task<Review>,
    searched: Arc<AtomicUsize>,
    positions: usize,
}

impl Reviewing {
    pub fn start(game: &Game, is_hosted: bool, waker: &Waker) -> Self {
        let searched = Arc::new(AtomicUsize::new(0));
        let (counter, game) = (Arc::clone(&searched), game.clone());
        let positions = game.past().len() + 1;
        let cores = if is_hosted { Cores::One } else { Cores::All };
        let work = move |stop: &_| review(&game, cores, stop, || _ = counter.fetch_add(1, Relaxed));
        Self { task: Task::spawn(waker, work), searched, positions }
    }

    /// How much is done, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.searched.load(Relaxed) as f64 / self.positions as f64
    }

    pub fn wait(&self, within: Duration) -> Option<Review> {
        self.task.wait(within)
    }
}
