//! When a hand was played, by the clock that its file uses.

use std::fmt;

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

const TIMES_A_DAY: u64 = 1_000_000;

/// Its digits are those of the date and the time, as in 20260301210000. It is 0 if it is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayedAt(u64);

impl PlayedAt {
    pub fn date(self) -> Option<Date> {
        let digits = self.0 / TIMES_A_DAY;
        let (month, day) = ((digits / 100 % 100) as i8, (digits % 100) as i8);
        Date::new((digits / 10_000).try_into().ok()?, month, day).ok()
    }
}

impl From<DateTime> for PlayedAt {
    fn from(time: DateTime) -> Self {
        let rest = [time.month(), time.day(), time.hour(), time.minute(), time.second()];
        Self(
            rest.into_iter().fold(time.year().max(0) as u64, |digits, it| 100 * digits + it as u64),
        )
    }
}

impl fmt::Display for PlayedAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.0 % TIMES_A_DAY / 100;
        match self.date() {
            Some(date) => write!(f, "{date} {:02}:{:02}", minutes / 100, minutes % 100),
            None => f.write_str("-"),
        }
    }
}
