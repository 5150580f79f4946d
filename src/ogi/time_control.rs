//! How much time each side has.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Millis;

/// Minutes for each side, and seconds added after each move: `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    pub base: Millis,
    pub increment: Millis,
}

impl TimeControl {
    /// A game on a host always has a clock, and this one unless another is chosen.
    pub const ON_A_HOST: Self = Self { base: 600_000, increment: 5_000 };
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = crate::input::normalize(text);
        let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
        let millis = |text: &str, least: f64, unit: f64| {
            let amount =
                text.trim().parse().ok().filter(|amount| (least..=600.0).contains(amount))?;
            Some((amount * unit).round() as Millis)
        };
        match (millis(minutes, 0.01, 60_000.0), millis(seconds, 0.0, 1000.0)) {
            (Some(base), Some(increment)) => Ok(Self { base, increment }),
            _ => Err(
                "a clock is minutes+seconds, such as 5+3: 0.01 to 600 minutes, and 0 to 600 seconds a move",
            ),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.base as f64 / 60_000.0, self.increment as f64 / 1000.0)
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
