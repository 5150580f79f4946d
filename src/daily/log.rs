//! The days on which one player took the challenge, and their streak.
//!
//! A streak is worked out from the days, and never stored. So no clock can undo what was played.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::DayScore;

/// Ten years. Beyond this the earliest are forgotten, so that a profile stays small.
const MOST_DAYS: usize = 3_660;

/// A moment, and how far ahead of UTC the player's clock was then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LocalTime {
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    time: Timestamp,
    offset: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PlayedDay {
    #[serde(flatten)]
    begun: LocalTime,
    marks: DayScore,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyLog(BTreeMap<Date, PlayedDay>);

/// Finished days in a row.
struct Run {
    days: usize,
    last: LocalTime,
}

impl LocalTime {
    fn of(now: &ZonedDateTime) -> Self {
        Self { time: now.timestamp(), offset: now.offset().seconds() }
    }

    /// Its date by the clock that the player had at `other`.
    fn date_as_at(self, other: Self) -> Date {
        let utc = Offset::UTC.to_datetime(self.time);
        utc.saturating_add(SignedDuration::from_secs(other.offset.into())).date()
    }

    /// Whether no whole day lies between this and `later`, by either clock. A flight can skip a date.
    fn leaves_no_gap_before(self, later: Self) -> bool {
        let days = |from: Date, to: Date| (to - from).get_days();
        days(self.date_as_at(self), later.date_as_at(later)) <= 1
            || [self, later].iter().any(|&it| days(self.date_as_at(it), later.date_as_at(it)) <= 1)
    }
}

impl DailyLog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// None unless it was begun on the day itself.
    pub fn score_on(&self, date: Date) -> Option<&DayScore> {
        self.0.get(&date).map(|day| &day.marks)
    }

    /// The score of the day that the player's clock showed at `begun`.
    pub fn score_mut(&mut self, begun: &ZonedDateTime) -> &mut DayScore {
        if self.0.len() >= MOST_DAYS && !self.0.contains_key(&begun.date()) {
            self.0.pop_first();
        }
        let new_day = PlayedDay { begun: LocalTime::of(begun), marks: DayScore::default() };
        &mut self.0.entry(begun.date()).or_insert(new_day).marks
    }

    fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for day in self.0.values().filter(|day| day.marks.is_finished()) {
            let before = runs.pop_if(|run| run.last.leaves_no_gap_before(day.begun));
            runs.push(Run { days: before.map_or(0, |run| run.days) + 1, last: day.begun });
        }
        runs
    }

    /// The longest run that has not missed a day by `now`. If the clock has been set back, that may
    /// be one that seems to lie in the future.
    pub fn streak(&self, now: &ZonedDateTime) -> usize {
        let is_unbroken = |run: &Run| run.last.leaves_no_gap_before(LocalTime::of(now));
        self.runs().into_iter().filter(is_unbroken).map(|run| run.days).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> usize {
        self.runs().iter().map(|run| run.days).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;
    use jiff::tz::{TimeZone, offset};
    use proptest::prelude::*;

    use super::*;
    use crate::daily::Part;

    /// A day of January 2027 and an hour, by a clock that is so many hours ahead of UTC.
    fn at(day: i8, hour: i8, ahead: i8) -> ZonedDateTime {
        date(2027, 1, day)
            .at(hour, 0, 0, 0)
            .to_zoned_datetime(TimeZone::fixed(offset(ahead)))
            .unwrap()
    }

    fn played(times: impl IntoIterator<Item = ZonedDateTime>) -> DailyLog {
        let mut log = DailyLog::default();
        for time in times {
            for part in Part::ALL {
                (0..part.questions()).for_each(|nth| log.score_mut(&time).note(part, nth, false));
            }
        }
        serde_json::from_str(&serde_json::to_string(&log).unwrap()).unwrap()
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let mut log = played([at(1, 0, 9), at(3, 0, 9), at(4, 23, 9), at(5, 0, 9)]);
        assert_eq!([at(5, 1, 9), at(6, 23, 9), at(7, 0, 9)].map(|now| log.streak(&now)), [3, 3, 0]);
        log.score_mut(&at(6, 12, 9)).note(Part::Ogi, 0, true);
        assert_eq!((log.streak(&at(7, 0, 9)), log.best_streak()), (0, 3));
    }

    #[test]
    fn a_flight_that_skips_a_date_keeps_the_streak_and_a_missed_day_does_not() {
        let in_california = [at(3, 10, -8), at(4, 10, -8)];
        assert_eq!(played(in_california.clone()).streak(&at(6, 20, 9)), 2);
        let then = |later: ZonedDateTime| {
            played([&in_california[..], std::slice::from_ref(&later)].concat()).streak(&later)
        };
        assert_eq!([at(6, 20, 9), at(7, 20, 9), at(6, 20, -8)].map(then), [3, 1, 1]);
    }

    #[test]
    fn a_clock_that_is_set_back_loses_nothing() {
        let week = || (10..17).map(|day| at(day, 12, 0));
        assert_eq!(played(week()).streak(&at(2, 12, 0)), 7);
        let [too_early, too_late] = [-10, 3].map(|years| &at(17, 12, 0) + years.years());
        let log = played(week().chain([too_early, too_late, at(17, 12, 0)]));
        assert_eq!((log.streak(&at(18, 12, 0)), log.best_streak()), (8, 8));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn someone_who_plays_every_24_hours_keeps_the_streak_on_any_journey(
            hour in 0..24i8,
            [home, abroad] in [-12..=14i8, -12..=14],
            days_at_home in 1..5usize,
        ) {
            let zones = std::iter::repeat_n(home, days_at_home).chain([abroad; 4]).chain([home; 4]);
            let in_zone = |(day, ahead)| at(day, hour, 0).with_time_zone(TimeZone::fixed(offset(ahead)));
            let times: Vec<_> = (2..).zip(zones).map(in_zone).collect();
            let log = played(times.clone());
            prop_assert_eq!(log.streak(times.last().unwrap()), log.0.len());
        }
    }
}
