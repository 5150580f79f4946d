//! Cuts off a last hand that a crash tore, which would make the whole history unreadable.
//!
//! Only what is plainly the start of one of Parlor's hands is cut. Its game writes it again.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use super::game_tag::GameTag;
use super::{HistoryFormat, phh_write, stars};

/// Far more than any hand takes, in bytes.
const TAIL: u64 = 256 << 10;

/// The end of a file.
pub struct Tail {
    start: u64,
    bytes: Vec<u8>,
}

impl Tail {
    pub fn of(mut file: &File) -> io::Result<Self> {
        let start = file.metadata()?.len().saturating_sub(TAIL);
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.take(TAIL).read_to_end(&mut bytes)?;
        Ok(Self { start, bytes })
    }

    /// Cuts `file`, whose end this is.
    pub fn cut_torn_hand(
        &mut self,
        file: &File,
        format: HistoryFormat,
        own: Option<&GameTag>,
    ) -> io::Result<()> {
        let length = self.bytes.len();
        // A torn line may itself look like the start of a hand, so look again after a cut.
        while let Some(at) = self.last_hand(format)
            && is_torn(&String::from_utf8_lossy(&self.bytes[at..]), format, own)
        {
            self.bytes.truncate(at);
        }
        if self.bytes.len() < length {
            file.set_len(self.start + self.bytes.len() as u64)?;
        }
        Ok(())
    }

    /// Whether the blank line that ends a hand is missing.
    pub fn needs_gap(&self) -> bool {
        !self.bytes.is_empty() && !self.bytes.ends_with(b"\n\n")
    }

    /// Where the last line is that begins as a hand does, as far as it goes.
    fn last_hand(&self, format: HistoryFormat) -> Option<usize> {
        let opening = match format {
            HistoryFormat::Phh => b"[",
            HistoryFormat::Stars => stars::HEADING.as_bytes(),
        };
        (0..self.bytes.len()).rev().find(|&at| {
            let (before, rest) = self.bytes.split_at(at);
            let is_first = self.start == 0 && before.is_empty();
            let is_opening = rest.starts_with(opening) || opening.starts_with(rest);
            is_opening && (is_first || before.ends_with(b"\n"))
        })
    }
}

fn is_torn(text: &str, format: HistoryFormat, own: Option<&GameTag>) -> bool {
    match format {
        HistoryFormat::Phh => is_torn_phh(text.trim_end()),
        HistoryFormat::Stars => is_torn_stars(text, own),
    }
}

fn is_torn_phh(text: &str) -> bool {
    let mut lines = text.lines();
    let heading = lines.next().unwrap_or_default();
    let is_numbered = heading.trim_matches(['[', ']']).chars().all(|c| c.is_ascii_digit());
    let mut expected = phh_write::MARKED_LINES.into_iter();
    let is_ours = lines.all(|line| expected.next().is_some_and(|start| begins_as(line, start)));
    is_numbered && is_ours && !phh_write::is_whole(text)
}

fn is_torn_stars(text: &str, own: Option<&GameTag>) -> bool {
    let Some(number) = stars::number_in(text) else {
        let digits = text.trim_end().get(stars::HEADING.len()..).unwrap_or_default();
        return digits.chars().all(|c| c.is_ascii_digit());
    };
    let is_followed = text.trim_end().lines().any(|line| line.trim().is_empty());
    if !GameTag::NUMBERS.contains(&number) || is_followed {
        return false;
    }
    if !stars::has_last_line(text) {
        return true;
    }
    // An unended last line may be whole, so it is cut only by the game that can write it again.
    let is_own = own.is_some_and(|marks| marks.index_of(number).is_some());
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    let ends_in_half_a_character = last_line.ends_with(char::REPLACEMENT_CHARACTER);
    (is_own || ends_in_half_a_character) && last_line.starts_with("Seat 6: ")
}

/// Whether `line` begins with `start`, as far as it goes.
fn begins_as(line: &str, start: &str) -> bool {
    !line.is_empty() && (line.starts_with(start) || start.starts_with(line))
}
