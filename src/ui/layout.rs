//! Lining text up. Widths are measured, never assumed.

use std::time::Duration;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use super::wrap::wrapped;
use crate::{HOUR, Millis};

pub fn width(text: &str) -> usize {
    text.width()
}

/// `text` cut to `columns`, with a mark if anything was lost. Part of a number would read as
/// another number, so one that does not fit is lost whole.
pub fn clipped(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut left = columns.checked_sub(1);
    let cut = text.find(|c: char| {
        left = left.and_then(|left| left.checked_sub(c.width().unwrap_or(0)));
        left.is_none()
    });
    let (mut kept, lost) = text.split_at(cut.unwrap_or(text.len()));
    let is_of_a_number = |c: char| c.is_ascii_digit() || c == '.';
    if lost.starts_with(is_of_a_number) {
        kept = kept.trim_end_matches(is_of_a_number);
    }
    if columns == 0 { String::new() } else { format!("{kept}…") }
}

/// Rows of cells as lines. `align` has `<` or `>` for each column; the last serves any further ones.
pub fn table(align: &str, rows: &[Vec<String>]) -> Vec<String> {
    table_with("  ", align, rows)
}

/// The same, with `gutter` between the columns.
pub fn table_with(gutter: &str, align: &str, rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.width())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<_> = (0..columns).map(widest).collect();
    let cell = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        if align.chars().nth(column).or(align.chars().last()) == Some('>') {
            gap + cell
        } else {
            format!("{cell}{gap}")
        }
    };
    rows.iter()
        .map(|row| {
            row.iter().enumerate().map(cell).collect::<Vec<_>>().join(gutter).trim_end().to_owned()
        })
        .collect()
}

/// One bar for each value from 0 to 1.
pub fn bars(values: impl IntoIterator<Item = f64>) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    values.into_iter().map(|value| BARS[(value.clamp(0.0, 1.0) * 7.0).round() as usize]).collect()
}

/// A bar that is filled to `share`, from 0 to 1.
pub fn progress_bar(share: f64, columns: usize) -> String {
    let filled = (share.clamp(0.0, 1.0) * columns as f64) as usize;
    "█".repeat(filled) + &"·".repeat(columns - filled)
}

/// At most `count` of `values`, evenly spaced, with the first and the last.
pub fn thinned<T: Copy>(values: &[T], count: usize) -> Vec<T> {
    if values.len() <= count {
        return values.to_vec();
    }
    (0..count).map(|index| values[index * (values.len() - 1) / (count - 1).max(1)]).collect()
}

/// A slow game of Ōgi has more, which is shown in days and hours.
const LONGEST_IN_MINUTES: Millis = 12 * HOUR;

/// Minutes and seconds, rounded up so that 0:00 means that the time has gone.
pub fn clock(time: Millis) -> String {
    if time > LONGEST_IN_MINUTES {
        let hours = time.div_ceil(HOUR);
        return format!("{}d{:02}h", hours / 24, hours % 24);
    }
    let seconds = time.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// How long until [`clock`] changes, in a countdown that now has `left`.
pub fn until_clock_changes(left: Millis) -> Duration {
    let unit = if left > LONGEST_IN_MINUTES { HOUR } else { 1000 };
    Duration::from_millis(left.saturating_sub(1) % unit + 1)
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_line_up_and_are_never_split() {
        let rows = [["花子", "7"], ["Ann", "12"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(table("<>", &rows), ["花子   7", "Ann   12"]);
        assert_eq!([4, 5, 6].map(|columns| clipped("花子様", columns)), ["花…", "花子…", "花子様"]);
    }

    #[test]
    fn a_number_is_never_cut_short() {
        for columns in 11..=15 {
            assert_eq!(clipped("raises to 100.25", columns), "raises to …");
        }
        assert_eq!(clipped("CPU 12 (Veteran)", 7), "CPU 12…");
    }
}
