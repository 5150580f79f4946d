//! When leagues are held.

use std::str::FromStr;

use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::input::{fold, quoted};

const DAYS: [(&str, &str); 7] = [
    ("mondays", "月曜日"),
    ("tuesdays", "火曜日"),
    ("wednesdays", "水曜日"),
    ("thursdays", "木曜日"),
    ("fridays", "金曜日"),
    ("saturdays", "土曜日"),
    ("sundays", "日曜日"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Whether one is held as soon as the host starts.
    pub at_once: bool,
    /// A time without a day is for every day.
    times: Vec<(Option<Weekday>, Time)>,
    pub zone: TimeZone,
}

impl Schedule {
    /// A time that the clocks skip comes an hour later, and one that they repeat comes only once.
    pub fn first_after(&self, moment: Timestamp) -> Option<Timestamp> {
        let mut starts = Vec::new();
        for date in self.zone.to_datetime(moment).date().series(1.day()).take(8) {
            let is_that_day = |day: &Option<_>| day.is_none_or(|day| day == date.weekday());
            for &(_, time) in self.times.iter().filter(|(day, _)| is_that_day(day)) {
                starts.extend(self.zone.to_timestamp(date.to_datetime(time)));
            }
        }
        starts.into_iter().filter(|&start| start > moment).min()
    }
}

/// `fri`, `fridays` or `金曜`.
fn weekday(text: &str) -> Option<Weekday> {
    let is_meant = |(english, japanese): &(&str, &str)| {
        english.starts_with(text) || japanese.starts_with(text)
    };
    let index = DAYS.iter().position(is_meant).filter(|_| text.len() >= 3)?;
    Weekday::from_monday_zero_offset(index as i8).ok()
}

/// `19:00`, or `fri 19:00`.
fn day_and_time(text: &str) -> Option<(Option<Weekday>, Time)> {
    let (day, time) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let day = if day.is_empty() { None } else { Some(weekday(day.trim())?) };
    Some((day, time_of_day(time)?))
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
        let mut schedule = Self { at_once: false, times: Vec::new(), zone: TimeZone::UTC };
        for part in fold(text).split([',', '、']).map(str::trim) {
            match day_and_time(part) {
                Some(time) => schedule.times.push(time),
                None if part == "now" => schedule.at_once = true,
                None => {
                    return Err(format!(
                        "{} is not `now`, a time from 00:00 to 23:59, or a day and a time such as `fri 19:00`",
                        quoted(part)
                    ));
                }
            }
        }
        let is_unclear = |pair: &[(Option<_>, _)]| pair[0].0.is_some() && pair[1].0.is_none();
        if schedule.times.windows(2).any(is_unclear) {
            return Err(
                "a time after a day could be for that day or for every day; give it a day \
                 of its own, or put it first"
                    .into(),
            );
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
    fn a_weekly_league_keeps_to_the_clocks_of_its_zone() {
        let next = |times: &str, zone, after: &str| {
            let schedule =
                Schedule { zone: TimeZone::get(zone).unwrap(), ..times.parse().unwrap() };
            schedule.first_after(after.parse().unwrap()).unwrap().to_string()
        };
        for friday in ["fri 19:00", "Fridays 19:00", "金曜１９：００"] {
            assert_eq!(next(friday, "Asia/Tokyo", "2026-12-31T16:00:00Z"), "2027-01-01T10:00:00Z");
            assert_eq!(next(friday, "Asia/Tokyo", "2027-01-01T10:00:00Z"), "2027-01-08T10:00:00Z");
        }
        // London's clocks skip this time in March, and repeat it in October.
        let london = |after| next("sun 1:30", "Europe/London", after);
        assert_eq!(london("2027-03-22T00:00:00Z"), "2027-03-28T01:30:00Z");
        assert_eq!(london("2027-10-25T00:00:00Z"), "2027-10-31T00:30:00Z");
        assert_eq!(london("2027-10-31T00:30:00Z"), "2027-11-07T01:30:00Z");
        assert!("fri 19:00,21:00".parse::<Schedule>().unwrap_err().contains("every day"));
    }

    #[test]
    fn anything_else_is_named() {
        for mistake in ["24:00", "9", "9pm", "12:60", "", "-1:00", "fri", "s 9:00"] {
            let error = format!("03:00,{mistake}").parse::<Schedule>().unwrap_err();
            assert!(error.starts_with(&format!("{mistake:?} is not")), "{error}");
        }
    }
}
