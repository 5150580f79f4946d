//! When leagues are held.

use std::str::FromStr;

use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::input::{fold, quoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Whether one is held as soon as the host starts.
    pub at_once: bool,
    /// Every day, in UTC.
    times: Vec<Time>,
}

impl Schedule {
    pub fn first_after(&self, moment: Timestamp) -> Option<Timestamp> {
        let now = TimeZone::UTC.to_datetime(moment).time();
        let wait = |time: &Time| {
            let wait = time.duration_since(now);
            if wait.is_positive() { wait } else { wait + SignedDuration::from_hours(24) }
        };
        moment.checked_add(self.times.iter().map(wait).min()?).ok()
    }
}

/// `9:00` or `21:30:15`.
fn time_of_day(text: &str) -> Option<Time> {
    let figures: Vec<i8> = text.split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    match figures[..] {
        [hour, minute] => Time::new(hour, minute, 0, 0).ok(),
        [hour, minute, second] => Time::new(hour, minute, second, 0).ok(),
        _ => None,
    }
}

impl FromStr for Schedule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut schedule = Self { at_once: false, times: Vec::new() };
        for part in fold(text).split([',', '、']).map(str::trim) {
            match time_of_day(part) {
                Some(time) => schedule.times.push(time),
                None if part == "now" => schedule.at_once = true,
                None => {
                    return Err(format!(
                        "{} is not `now`, or a time from 00:00 to 23:59",
                        quoted(part)
                    ));
                }
            }
        }
        Ok(schedule)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(schedule: &str, after: &str) -> Option<String> {
        let schedule: Schedule = schedule.parse().unwrap();
        schedule.first_after(after.parse().unwrap()).map(|time| time.to_string())
    }

    #[test]
    fn the_next_league_is_strictly_later_and_may_be_tomorrow() {
        let times = "21:00, ９：００,03:00";
        assert_eq!(next(times, "2026-12-31T08:59:59.5Z").unwrap(), "2026-12-31T09:00:00Z");
        assert_eq!(next(times, "2026-12-31T09:00:00Z").unwrap(), "2026-12-31T21:00:00Z");
        assert_eq!(next(times, "2026-12-31T21:00:01Z").unwrap(), "2027-01-01T03:00:00Z");
        assert_eq!(next("NOW", "2026-12-31T21:00:01Z"), None);
    }

    #[test]
    fn anything_else_is_named() {
        for mistake in ["24:00", "9", "9pm", "12:60", "", "-1:00"] {
            let error = format!("03:00,{mistake}").parse::<Schedule>().unwrap_err();
            assert!(error.starts_with(&format!("{mistake:?} is not")), "{error}");
        }
    }
}
