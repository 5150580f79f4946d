//! Tells a key that is tapped to hurry the game from one that is meant as an answer.

use std::time::{Duration, Instant};

/// Taps closer together than this are one run, and all of them mean "skip".
const PAUSE: Duration = Duration::from_millis(1200);

#[derive(Default)]
pub struct Taps {
    last: Option<Instant>,
}

impl Taps {
    /// A key skipped something, or came too soon to be an answer.
    pub fn begin_run(&mut self, at: Instant) {
        self.last = Some(at);
    }

    /// Whether a press belongs to a run of taps, which it then prolongs.
    pub fn goes_on_with(&mut self, at: Instant) -> bool {
        self.last = self.last.filter(|&last| (last..last + PAUSE).contains(&at)).map(|_| at);
        self.last.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taps_after_a_skip_answer_nothing_until_there_has_been_a_pause() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut taps = Taps::default();
        assert!(!taps.goes_on_with(at(0)));
        taps.begin_run(at(0));
        for tap in 1..=100 {
            assert!(taps.goes_on_with(at(300 * tap)));
        }
        assert!(!taps.goes_on_with(at(31_200)));
        assert!(!taps.goes_on_with(at(31_300)));
    }
}
