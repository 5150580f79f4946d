//! Turns away input that was meant for whatever was on the screen before.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Gate {
    closed_at: Instant,
    last_refused: Option<Instant>,
}

impl Gate {
    /// Nobody reads a new screen and answers it faster than this.
    const GLANCE: Duration = Duration::from_millis(120);
    /// Presses closer together than this are one key held down.
    const REPEAT: Duration = Duration::from_millis(130);
    const SECOND_THOUGHT: Duration = Duration::from_millis(400);

    pub fn closed_now() -> Self {
        Self { closed_at: Instant::now(), last_refused: None }
    }

    pub fn admits(self, pressed: Instant) -> bool {
        pressed >= self.closed_at + Self::GLANCE
    }

    /// For a key that cannot be taken back: it must follow a pause, so that one held down
    /// never gets through.
    pub fn admits_after_a_pause(&mut self, pressed: Instant) -> bool {
        let follows_a_pause =
            self.last_refused.is_none_or(|refused| pressed >= refused + Self::REPEAT);
        let admitted = follows_a_pause && pressed >= self.closed_at + Self::SECOND_THOUGHT;
        self.last_refused = (!admitted).then_some(pressed);
        admitted
    }
}
