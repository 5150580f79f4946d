//! Time that can be stopped.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use crate::{Millis, locked};

/// Counts the time that passes on some other clock, while it runs.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub fn stopped_at(time: Millis) -> Self {
        Self { banked: time, running_since: None }
    }

    pub fn reading(self, outer: Millis) -> Millis {
        self.banked + self.running_since.map_or(0, |since| outer.saturating_sub(since))
    }

    pub fn start(&mut self, outer: Millis) {
        self.running_since.get_or_insert(outer);
    }

    pub fn stop(&mut self, outer: Millis) {
        *self = Self::stopped_at(self.reading(outer));
    }
}

/// The real time that links tell their rooms. Its copies are one clock.
#[derive(Clone, Debug)]
pub struct WallClock {
    origin: Instant,
    stopwatch: Arc<Mutex<Stopwatch>>,
}

impl WallClock {
    pub fn started() -> Self {
        let mut stopwatch = Stopwatch::stopped_at(0);
        stopwatch.start(0);
        Self { origin: Instant::now(), stopwatch: Arc::new(Mutex::new(stopwatch)) }
    }

    fn real_time(&self) -> Millis {
        self.origin.elapsed().as_millis() as Millis
    }

    fn stopwatch(&self) -> MutexGuard<'_, Stopwatch> {
        locked(&self.stopwatch)
    }

    pub fn now(&self) -> Millis {
        self.stopwatch().reading(self.real_time())
    }

    /// No time passes during `interruption`, and nobody can read the clock.
    #[cfg(unix)]
    pub fn stopped_for<T>(&self, interruption: impl FnOnce() -> T) -> T {
        let mut stopwatch = self.stopwatch();
        stopwatch.stop(self.real_time());
        let result = interruption();
        stopwatch.start(self.real_time());
        result
    }

    /// Makes time pass at once.
    #[cfg(test)]
    pub fn leap(&self, by: Millis) {
        self.stopwatch().banked += by;
    }
}
