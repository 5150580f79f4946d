//! Adds hands to a history file without disturbing what is in it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use encoding_rs::Encoding;

use super::{Entry, Sections, phh_write, stars};
use crate::input::{self, Lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Phh,
    Stars,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, &'static str> {
        match path
            .extension()
            .map(std::ffi::OsStr::to_ascii_lowercase)
            .as_ref()
            .and_then(|extension| extension.to_str())
        {
            Some("phhs") => Ok(Self::Phh),
            Some("txt") => Ok(Self::Stars),
            _ => Err("a history's name must end in .phhs (PHH) or .txt (PokerStars text)"),
        }
    }
}

pub struct HistoryFile {
    file: File,
    format: Format,
    /// The file's length when we last looked. If it differs, another program has added hands.
    length: u64,
    last_number: u64,
    encoding: Option<&'static Encoding>,
    /// Whether the text that is there may lack the blank lines that end a hand.
    needs_gap: bool,
}

impl HistoryFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let format = Format::of(path).map_err(io::Error::other)?;
        let file = File::options().read(true).append(true).create(true).open(path)?;
        let mut history =
            Self { file, format, length: 0, last_number: 0, encoding: None, needs_gap: false };
        history.append([])?;
        Ok(history)
    }

    /// Writes all of the hands or none.
    pub fn append<'a>(&mut self, entries: impl IntoIterator<Item = Entry<'a>>) -> io::Result<()> {
        self.file.lock()?;
        let written = self.append_while_locked(entries);
        self.file.unlock().and(written)
    }

    fn append_while_locked<'a>(
        &mut self,
        entries: impl IntoIterator<Item = Entry<'a>>,
    ) -> io::Result<()> {
        if self.file.metadata()?.len() != self.length {
            self.survey()?;
        }
        let (mut text, now) = (String::new(), jiff::Timestamp::now());
        for entry in entries {
            if std::mem::take(&mut self.needs_gap) {
                text.push_str("\n\n\n");
            }
            // Trackers drop a hand whose number they know, so these stay unique across files.
            let least = if self.format == Format::Stars {
                now.as_millisecond().unsigned_abs() * 100
            } else {
                1
            };
            self.last_number = least.max(self.last_number + 1);
            match self.format {
                Format::Phh => phh_write::write(&mut text, self.last_number, &entry),
                Format::Stars => stars::write(&mut text, self.last_number, now, &entry),
            }
            .map_err(io::Error::other)?;
        }
        let bytes = input::encoded(&text, self.encoding);
        // On a full disk, half a hand would make the whole file unreadable.
        self.file.write_all(&bytes).inspect_err(|_| _ = self.file.set_len(self.length))?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    /// Finds the file's encoding and its highest hand number.
    fn survey(&mut self) -> io::Result<()> {
        self.encoding = input::encoding_of(&self.file)?;
        let lines = Lines::new(input::decoded(&self.file)?);
        let number = |text: &str| {
            text.parse::<u64>().ok().filter(|&number| number < u64::MAX / 2).unwrap_or(0)
        };
        if self.format == Format::Phh {
            for section in Sections::new(lines) {
                let single = || {
                    io::Error::other(
                        "it is not a .phhs file with a [table] for each hand, so hands cannot be added",
                    )
                };
                self.last_number = self.last_number.max(number(&section?.name.ok_or_else(single)?));
            }
        } else {
            for line in lines {
                let found = line?
                    .strip_prefix(stars::HEADING)
                    .and_then(|rest| rest.split(':').next())
                    .map_or(0, number);
                self.last_number = self.last_number.max(found);
            }
        }
        self.length = self.file.metadata()?.len();
        self.needs_gap = self.length > 0;
        Ok(())
    }
}
