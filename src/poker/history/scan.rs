//! Reads a history to learn what must be known before adding to it.

use std::collections::HashSet;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Seek};

use super::game_tag::GameTag;
use super::sections::PhhSections;
use super::toml_lines::sets;
use super::{HistoryFormat, phh_write, stars};
use crate::input::{LONGEST_LINE, Lines};

/// Whose hands a survey looks for.
#[derive(Clone, Copy)]
pub struct ScanFilter<'a> {
    pub marks: &'a GameTag,
    /// Whether some may have been written with no mark.
    pub unmarked_too: bool,
}

#[derive(Default)]
pub struct HistoryScan {
    /// The highest number of a PHH table.
    last_table: u64,
    /// The indices of the game's hands that are there whole.
    pub marked: HashSet<usize>,
    /// A digest of each hand that is not marked as the game's.
    unmarked: HashSet<u64>,
}

impl HistoryScan {
    pub fn of(
        mut file: &File,
        format: HistoryFormat,
        sought: Option<ScanFilter<'_>>,
    ) -> io::Result<Self> {
        file.rewind()?;
        // Adding UTF-8 to any other text would leave a file that no editor can read.
        let mut lines = Lines::strict(BufReader::new(file));
        let mut survey = Self::default();
        match (format, sought) {
            (HistoryFormat::Phh, _) => survey.read_phh(lines, sought)?,
            (HistoryFormat::Stars, Some(sought)) => survey.read_stars(lines, sought)?,
            (HistoryFormat::Stars, None) => lines.try_for_each(|line| line.map(drop))?,
        }
        Ok(survey)
    }

    /// Takes a number for a new PHH table.
    pub fn next_table(&mut self) -> u64 {
        self.last_table += 1;
        self.last_table
    }

    /// Whether a hand that reads like `text`, but for its first line, is there with no mark.
    pub fn has_unmarked(&self, text: &str) -> bool {
        self.unmarked.contains(&digest(text))
    }

    fn read_phh(
        &mut self,
        lines: Lines<impl BufRead>,
        sought: Option<ScanFilter<'_>>,
    ) -> io::Result<()> {
        for section in PhhSections::new(lines) {
            let section = section?;
            let Some(name) = section.name() else {
                return Err(io::Error::other(
                    "it is not a .phhs file with a [table] for each hand, so hands cannot be added",
                ));
            };
            if let Ok(number) = name.parse::<u64>()
                && number < u64::MAX / 2
            {
                self.last_table = self.last_table.max(number);
            }
            if let Some(sought) = sought
                && phh_write::is_whole(&section.text)
            {
                self.note(&section.text, phh_index(&section.text, sought.marks), sought);
            }
        }
        Ok(())
    }

    fn read_stars(&mut self, lines: Lines<impl BufRead>, sought: ScanFilter<'_>) -> io::Result<()> {
        let mut hand = String::new();
        for line in lines {
            let line = line?;
            // Files that were joined end to end have byte-order marks in the middle.
            let line = line.trim_start_matches('\u{feff}');
            if line.starts_with(stars::HEADING) || hand.len() > LONGEST_LINE {
                hand.clear();
            }
            hand.push_str(line);
            hand.push('\n');
            if line.starts_with("Seat 6: ") && stars::has_last_line(&hand) {
                let index =
                    stars::number_in(&hand).and_then(|number| sought.marks.index_of(number));
                self.note(&hand, index, sought);
                hand.clear();
            }
        }
        Ok(())
    }

    fn note(&mut self, text: &str, index: Option<usize>, sought: ScanFilter<'_>) {
        if let Some(index) = index {
            self.marked.insert(index);
        } else if sought.unmarked_too {
            self.unmarked.insert(digest(text));
        }
    }
}

fn phh_index(text: &str, marks: &GameTag) -> Option<usize> {
    if phh_value(text, "event")?.as_str()? != marks.event() {
        return None;
    }
    let hand = usize::try_from(phh_value(text, "hand")?.as_integer()?).ok()?;
    hand.checked_sub(1)
}

/// Only the one line is parsed, so that a long history is surveyed quickly.
fn phh_value(text: &str, key: &str) -> Option<toml::Value> {
    let mut table: toml::Table = text.lines().find(|line| sets(line, key))?.parse().ok()?;
    table.remove(key)
}

/// The first line is left out, since its number and time are not the hand's own. So are the
/// hole cards of PokerStars text, of which release 1 wrote more than one player's.
fn digest(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    for line in text.lines().skip(1).map(str::trim) {
        if !line.is_empty() && !line.starts_with(stars::DEALT_TO) {
            line.hash(&mut hasher);
        }
    }
    hasher.finish()
}
