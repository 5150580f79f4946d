//! A stopwatch for the time that a game has been played.

use std::time::Instant;

use crate::Millis;

pub struct Clock {
    banked: Millis,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(time: Millis) -> Self {
        Self { banked: time, running_since: None }
    }

    pub fn now(&self) -> Millis {
        self.banked + self.running_since.map_or(0, |since| since.elapsed().as_millis() as Millis)
    }

    pub fn start(&mut self) {
        self.running_since.get_or_insert_with(Instant::now);
    }

    pub fn stop(&mut self) {
        *self = Self::stopped_at(self.now());
    }
}
