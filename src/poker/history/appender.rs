//! Adds text to whatever history is at a path now, without disturbing what is in it.
//!
//! The file is opened for each addition, since editors and sync tools replace files. It is read
//! again only if it is not as we left it.

use std::fmt;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use file_id::{FileId, get_file_id};

use super::HistoryFormat;
use super::scan::{HistoryScan, ScanFilter};
use super::torn::Tail;
use crate::text_file;

pub struct HistoryAppender {
    path: PathBuf,
    /// The file as our last addition left it.
    left: Option<(FileStamp, Contents)>,
}

#[derive(PartialEq)]
struct FileStamp {
    id: Option<FileId>,
    length: u64,
    modified: Option<SystemTime>,
}

struct Contents {
    needs_gap: bool,
    survey: HistoryScan,
}

impl HistoryAppender {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), left: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds all that `compose` writes, or nothing. It notes its hands in the survey.
    pub fn add(
        &mut self,
        sought: Option<ScanFilter<'_>>,
        compose: impl FnOnce(&mut String, HistoryFormat, &mut HistoryScan) -> fmt::Result,
    ) -> io::Result<()> {
        let format = HistoryFormat::of(&self.path).map_err(io::Error::other)?;
        let is_a_history = |copy: &File| Contents::of(copy, format, sought).map(drop);
        let file = text_file::open_locked(&self.path, is_a_history)?;
        let mut contents = match self.left.take() {
            Some((stamp, contents)) if stamp == FileStamp::of(&self.path, &file)? => contents,
            _ => Contents::of(&file, format, sought)?,
        };
        let mut text = String::new();
        compose(&mut text, format, &mut contents.survey).map_err(io::Error::other)?;
        contents.append(&file, text)?;
        self.left = Some((FileStamp::of(&self.path, &file)?, contents));
        Ok(())
    }
}

impl FileStamp {
    fn of(path: &Path, file: &File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        let id = get_file_id(path).ok();
        Ok(Self { id, length: metadata.len(), modified: metadata.modified().ok() })
    }
}

impl Contents {
    fn of(file: &File, format: HistoryFormat, sought: Option<ScanFilter<'_>>) -> io::Result<Self> {
        let mut tail = Tail::of(file)?;
        tail.cut_torn_hand(file, format, sought.map(|sought| sought.marks))?;
        let survey = HistoryScan::of(file, format, sought)?;
        Ok(Self { needs_gap: tail.needs_gap(), survey })
    }

    fn append(&mut self, mut file: &File, mut text: String) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        if self.needs_gap {
            text.insert_str(0, "\n\n\n");
            self.needs_gap = false;
        }
        let length = file.seek(SeekFrom::End(0))?;
        let written = file.write_all(text.as_bytes());
        if written.is_err() {
            // On a full disk, half a hand would make the whole file unreadable.
            let _ = file.set_len(length);
        }
        written
    }
}
