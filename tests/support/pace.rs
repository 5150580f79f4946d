//! How often a test may press a key. The program turns away keys that come in a quick run.

use std::time::{Duration, Instant};

const SHORTEST: Duration = Duration::from_millis(150);

/// What the screen says when a key has to follow a longer pause.
const REFUSALS: [&str; 2] = ["press c again", "was skipping"];

/// Spaces out presses. The pause grows for as long as the screen shows a refusal, so no test has
/// to know how long the program wants, or how busy the machine is.
pub struct Pace {
    pressed_at: Instant,
    pause: Duration,
}

impl Pace {
    pub fn new() -> Self {
        Self { pressed_at: Instant::now(), pause: SHORTEST }
    }

    pub fn is_due(&self, screen: &str) -> bool {
        self.pressed_at.elapsed() >= self.pause_at(screen)
    }

    /// Notes that a key is pressed while `screen` is shown.
    pub fn press(&mut self, screen: &str) {
        *self = Self { pressed_at: Instant::now(), pause: self.pause_at(screen) };
    }

    fn pause_at(&self, screen: &str) -> Duration {
        let was_refused = REFUSALS.iter().any(|refusal| screen.contains(refusal));
        if was_refused { self.pause * 3 } else { SHORTEST }
    }
}
