//! Whether a player of a hosted league is still there.

use serde::{Deserialize, Serialize};

/// After this many, a player's turns are no longer waited for.
const MOST_TIME_OUTS: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    time_outs: u8,
    has_left: bool,
}

impl Attendance {
    pub fn is_waited_for(self) -> bool {
        self.time_outs < MOST_TIME_OUTS
    }

    /// Such a player finishes their hand, and is dealt no more.
    pub fn is_sitting_out(self) -> bool {
        self.has_left || !self.is_waited_for()
    }

    pub(super) fn after_a_time_out(self) -> Self {
        Self { time_outs: self.time_outs.saturating_add(1), ..self }
    }

    pub(super) fn after_leaving(self) -> Self {
        Self { has_left: true, ..self }
    }
}
