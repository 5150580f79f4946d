//! A file with one line of JSON for each entry, which is only ever added to.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{is_absent, open_or_create, whole_lines_length};
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem, lock};
use crate::input;

pub fn add(path: &Path, entries: &[impl Serialize]) -> Result<(), FileError> {
    append(path, entries).map_err(|error| FileProblem::unwritable(error).with(path))
}

fn append(path: &Path, entries: &[impl Serialize]) -> io::Result<()> {
    let mut file = open_or_create(path)?;
    lock::wait_for(&file);
    let length = file.metadata()?.len();
    let encoding = input::encoding_of(&file)?;
    let newline = input::encoded("\n", encoding);
    let mut last = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(newline.len() as u64)))?;
    file.read_to_end(&mut last)?;
    // A line that a crash tore stays on a line of its own.
    let mut bytes = if last.is_empty() || last == newline { Vec::new() } else { newline };
    for entry in entries {
        bytes.extend(input::encoded(&versioned_line(entry)?, encoding));
    }
    if let Err(error) = file.write_all(&bytes) {
        let _ = file.set_len(length);
        return Err(error);
    }
    file.sync_data()
}

/// Cuts off the line with this number if it is the last and was never ended, and says whether it was.
pub fn drop_if_torn(path: &Path, number: usize) -> io::Result<bool> {
    let file = open_or_create(path)?;
    let whole = whole_lines_length(&file)?;
    let is_torn = whole < file.metadata()?.len() && input::open(path)?.count() == number;
    if is_torn {
        file.set_len(whole)?;
    }
    Ok(is_torn)
}

/// The entries that can be read, and the first thing wrong with the rest.
pub fn read<Entry: DeserializeOwned>(path: &Path) -> (Vec<Entry>, Option<FileError>) {
    let (entries, problem) = readable(path);
    (entries, problem.map(|problem| problem.with(path)))
}

fn readable<Entry: DeserializeOwned>(path: &Path) -> (Vec<Entry>, Option<FileProblem>) {
    let lines = match input::open(path) {
        Ok(lines) => lines,
        Err(error) if is_absent(&error) => return (Vec::new(), None),
        Err(error) => return (Vec::new(), Some(error.into())),
    };
    let mut entries = Vec::new();
    let mut first_problem = None;
    for (number, line) in (1..).zip(lines) {
        let line = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => line,
            Err(error) => return (entries, first_problem.or(Some(error.into()))),
        };
        match read_versioned(&line, number) {
            Ok(entry) => entries.push(entry),
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    (entries, first_problem)
}
