//! A file with one line of JSON for each entry, which is added to or replaced whole.

use std::fs::{self, File};
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{bytes_before, folder_of, is_absent, replace, whole_lines_length};
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem};
use crate::input::{self, Lines};
use crate::text_file;

pub fn add(path: &Path, entries: &[impl Serialize]) -> Result<(), FileError> {
    append(path, entries).map_err(|error| FileProblem::unwritable(error).with(path))
}

pub fn set(path: &Path, entries: &[impl Serialize]) -> Result<(), FileError> {
    let text: io::Result<String> = entries.iter().map(versioned_line).collect();
    text.and_then(|text| replace(path, text.as_bytes()))
        .map_err(|error| FileProblem::unwritable(error).with(path))
}

fn open_locked(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    text_file::open_locked(path, |_| Ok(()))
}

fn append(path: &Path, entries: &[impl Serialize]) -> io::Result<()> {
    let mut file = open_locked(path)?;
    let length = file.metadata()?.len();
    let mut text = String::new();
    // A line that a crash tore stays on a line of its own.
    if length > 0 && bytes_before(&file, length, 1)? != b"\n" {
        text.push('\n');
    }
    for entry in entries {
        text.push_str(&versioned_line(entry)?);
    }
    file.seek(SeekFrom::End(0))?;
    if let Err(error) = file.write_all(text.as_bytes()) {
        let _ = file.set_len(length);
        return Err(error);
    }
    file.sync_data()
}

/// Cuts off the line with this number if it is the last and was never ended, and says whether it was.
pub fn drop_if_torn(path: &Path, number: usize) -> io::Result<bool> {
    let mut file = open_locked(path)?;
    let whole = whole_lines_length(&file)?;
    file.rewind()?;
    let lines = Lines::new(BufReader::new(&file));
    let is_torn = whole < file.metadata()?.len() && lines.count() == number;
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
