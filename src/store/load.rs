//! Reads a game from the library in the background, since a long one takes a while.

use std::sync::Arc;
use std::time::Duration;

use super::step_log::LoadProgress;
use crate::task::{Task, Waker};

/// Most games are read within this, and need no word of the wait.
pub const QUICK_LOAD: Duration = Duration::from_millis(40);

/// Dropping it stops the load, which has then changed nothing.
pub struct Load<T> {
    task: Task<T>,
    load_progress: Arc<LoadProgress>,
}

impl<T: Send + 'static> Load<T> {
    pub fn start(waker: &Waker, read: impl FnOnce(&LoadProgress) -> T + Send + 'static) -> Self {
        let load_progress = Arc::new(LoadProgress::default());
        let watched = Arc::clone(&load_progress);
        Self { task: Task::spawn(waker, move |_| read(&watched)), load_progress }
    }

    /// How much has been read, from 0 to 1.
    pub fn fraction_done(&self) -> f64 {
        self.load_progress.fraction_done()
    }

    pub fn wait(&self, within: Duration) -> Option<T> {
        self.task.wait(within)
    }
}

impl<T> Drop for Load<T> {
    fn drop(&mut self) {
        self.load_progress.stop();
    }
}
