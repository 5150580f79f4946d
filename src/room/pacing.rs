//! How long events stay on show. The room decides, so that every front end keeps the same pace.

use std::time::Duration;

use crate::store::settings::Speed;

/// Times are milliseconds at normal speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// Hurrying skips this and all that follow, up to the next decision.
    Brief(u64),
    /// Like `Brief`, for something that moves as it is shown.
    Animated(u64),
    /// An outcome that everyone gathers to see. It is never so short that it cannot be read.
    Reading(u64),
    /// A break between rounds. A screen that holds every player keeps it up until a key is pressed.
    Interval(u64),
}

impl Pacing {
    pub const NONE: Self = Self::Brief(0);

    pub fn is_brief(self) -> bool {
        matches!(self, Self::Brief(_) | Self::Animated(_))
    }

    pub fn length(self, speed: Speed) -> Duration {
        match self {
            Self::Brief(millis) | Self::Animated(millis) | Self::Interval(millis) => {
                speed.pause(millis)
            }
            Self::Reading(millis) => speed.pause(millis).max(Speed::Fast.pause(millis) / 2),
        }
    }
}
