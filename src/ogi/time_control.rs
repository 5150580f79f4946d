//! How much time each side has, and how much is left.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::rules::Side;
use crate::{DAY, Millis};

/// Minutes for each side, and then either seconds added after each move, `5+3`, or seconds of
/// byōyomi for each move once the minutes are gone, `5b30`. Or days for each move, `3d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    pub base: Millis,
    pub increment: Millis,
    pub byoyomi: Millis,
}

impl TimeControl {
    /// A game on a host always has a clock, and this one unless another is chosen.
    pub const ON_A_HOST: Self = Self { base: 600_000, increment: 5_000, byoyomi: 0 };

    /// Whether the players have days for a move, and so need not stay at the board.
    pub fn is_slow(self) -> bool {
        self.byoyomi >= DAY
    }

    fn read(text: &str) -> Option<Self> {
        if let Some(days) = text.strip_suffix(['d', '日']) {
            let days = days.trim().parse().ok().filter(|days: &Millis| (1..=14).contains(days))?;
            return Some(Self { base: 0, increment: 0, byoyomi: days * DAY });
        }
        let millis = |text: &str, least: f64, unit: f64| {
            let amount =
                text.trim().parse().ok().filter(|amount| (least..=600.0).contains(amount))?;
            Some((amount * unit).round() as Millis)
        };
        if let Some((minutes, seconds)) = text.split_once('b') {
            let base = millis(minutes, 0.0, 60_000.0)?;
            return Some(Self { base, increment: 0, byoyomi: millis(seconds, 1.0, 1000.0)? });
        }
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let base = millis(minutes, 0.01, 60_000.0)?;
        Some(Self { base, increment: millis(seconds, 0.0, 1000.0)?, byoyomi: 0 })
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(&crate::input::fold(text)).ok_or(
            "a clock is minutes+seconds, such as 5+3: 0.01 to 600 minutes, and 0 to 600 seconds a move; \
             or 5b30 for 0 to 600 minutes and then 1 to 600 seconds of byoyomi; or, on a host, 1d to 14d for days a move",
        )
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_slow() {
            return write!(f, "{}d", self.byoyomi / DAY);
        }
        let (sign, each_move) =
            if self.byoyomi > 0 { ('b', self.byoyomi) } else { ('+', self.increment) };
        write!(f, "{}{sign}{}", self.base as f64 / 60_000.0, each_move as f64 / 1000.0)
    }
}

impl TryFrom<String> for TimeControl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

/// The clocks at one time, from which any later reading follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// By side, when this turn began.
    pub(super) banked: [Millis; 2],
    pub(super) byoyomi: Millis,
    pub(super) mover: Side,
    pub(super) turn_began: Millis,
}

impl Clocks {
    /// Without any byōyomi.
    pub fn main_time(self, side: Side, now: Millis) -> Millis {
        let running = if side == self.mover { now.saturating_sub(self.turn_began) } else { 0 };
        self.banked[side.index()].saturating_sub(running)
    }

    pub fn is_in_byoyomi(self, side: Side, now: Millis) -> bool {
        (1..DAY).contains(&self.byoyomi) && self.main_time(side, now) == 0
    }

    /// What the clock shows: the main time, and once that is gone the byōyomi.
    pub fn time_left(self, side: Side, now: Millis) -> Millis {
        match self.main_time(side, now) {
            0 if side == self.mover => self.deadline().saturating_sub(now).min(self.byoyomi),
            0 => self.byoyomi,
            main => main,
        }
    }

    /// When the mover loses on time.
    pub fn deadline(self) -> Millis {
        self.turn_began + self.banked[self.mover.index()] + self.byoyomi
    }
}
