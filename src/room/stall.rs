//! Notices a game that goes round in circles, before its save fills the disk.

/// In Old Maid a draw is two steps, so this is 5,000 draws without a pair.
const MOST_IDLE_STEPS: u32 = 10_000;

/// It counts from when the room opened, so a resumed game has its full allowance again.
#[derive(Default)]
pub struct StallDetector {
    furthest: usize,
    idle_steps: u32,
}

impl StallDetector {
    /// A step has been taken, which left the game at `milestone`.
    pub fn note(&mut self, milestone: Option<usize>) {
        let Some(milestone) = milestone else { return };
        if milestone > self.furthest {
            self.furthest = milestone;
            self.idle_steps = 0;
        } else {
            self.idle_steps += 1;
        }
    }

    pub fn has_stalled(&self) -> bool {
        self.idle_steps >= MOST_IDLE_STEPS
    }
}
