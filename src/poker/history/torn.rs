//! Cuts off a last hand that a crash tore, which would make the whole history unreadable.
//!
//! Only what is plainly the start of one of Parlor's hands is cut. Its game writes it again.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use encoding_rs::{Encoding, UTF_8};

use super::game_tag::GameTag;
use super::{HistoryFormat, phh_write, stars};
use crate::input::encoded;

/// Far more than any hand takes, in bytes.
const TAIL: u64 = 256 << 10;

/// The end of a file.
pub struct Tail {
    start: u64,
    bytes: Vec<u8>,
    encoding: Option<&'static Encoding>,
}

impl Tail {
    pub fn of(mut file: &File, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        // An even offset, so that UTF-16 is read in step.
        let start = file.metadata()?.len().saturating_sub(TAIL).next_multiple_of(2);
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.take(TAIL).read_to_end(&mut bytes)?;
        Ok(Self { start, bytes, encoding })
    }

    /// Cuts `file`, whose end this is.
    pub fn cut_torn_hand(
        &mut self,
        file: &File,
        format: HistoryFormat,
        own: Option<&GameTag>,
    ) -> io::Result<()> {
        let length = self.bytes.len();
        // Half of a UTF-16 unit would garble all that followed it.
        self.bytes.truncate(length - length % self.encoded("\n").len());
        // A torn line may itself look like the start of a hand, so look again after a cut.
        while let Some(at) = self.last_hand(format)
            && is_torn(&self.text_from(at), format, own)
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
        !self.bytes.is_empty() && !self.bytes.ends_with(&self.encoded("\n\n"))
    }

    /// Where the last line is that begins as a hand does, as far as it goes.
    fn last_hand(&self, format: HistoryFormat) -> Option<usize> {
        let opening = self.encoded(match format {
            HistoryFormat::Phh => "[",
            HistoryFormat::Stars => stars::HEADING,
        });
        let newline = self.encoded("\n");
        let byte_order_mark = self.encoded("\u{feff}");
        (0..self.bytes.len()).step_by(newline.len()).rev().find(|&at| {
            let (before, rest) = self.bytes.split_at(at);
            let is_first = self.start == 0 && (before.is_empty() || before == byte_order_mark);
            let is_opening = rest.starts_with(&opening) || opening.starts_with(rest);
            is_opening && (is_first || before.ends_with(&newline))
        })
    }

    fn text_from(&self, at: usize) -> String {
        let encoding = self.encoding.unwrap_or(UTF_8);
        encoding.decode_without_bom_handling(&self.bytes[at..]).0.into_owned()
    }

    fn encoded(&self, text: &str) -> Vec<u8> {
        encoded(text, self.encoding)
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
    is_own && last_line.starts_with("Seat 6: ")
}

/// Whether `line` begins with `start`, as far as it goes.
fn begins_as(line: &str, start: &str) -> bool {
    !line.is_empty() && (line.starts_with(start) || start.starts_with(line))
}
