//! A month, with a note on some of its days.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::note::Note;

/// A click on a day types this word and the date.
pub const GO_TO_A_DATE: &str = "date";

pub struct Calendar {
    /// Its month is the one that is shown.
    pub selected: Date,
    pub today: Date,
    /// Each is at most five columns.
    pub notes: BTreeMap<Date, Note>,
}

impl Calendar {
    /// From Monday to Sunday.
    pub fn weeks(&self) -> Vec<Vec<Option<Date>>> {
        let first = self.selected.first_of_month();
        let blanks = (0..first.weekday().to_monday_zero_offset()).map(|_| None);
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        let days: Vec<_> = blanks.chain(dates.map(Some)).collect();
        days.chunks(7).map(Vec::from).collect()
    }

    /// Such as `12 9pt`.
    pub fn cell(&self, date: Date) -> String {
        format!("{:2} {:5}", date.day(), self.notes.get(&date).map_or("", |note| &note.text))
    }
}
