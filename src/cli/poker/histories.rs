//! What the commands that use hand histories share: reading the hands in them, and opening one.

use std::path::{Path, PathBuf};

use crate::cli::tool::{Failure, Outcome};
use crate::input::{self, shown_path};
use crate::poker::history::{HistoryFile, PhhSection, PhhSections};

pub struct FoundHand {
    pub file: String,
    /// The number in its heading, or else its place in the file, from 1.
    pub number: u64,
    pub section: PhhSection,
}

impl FoundHand {
    pub fn place(&self) -> String {
        match self.section.name() {
            Some(name) => format!("{} [{}]", self.file, name.escape_debug()),
            None => self.file.clone(),
        }
    }

    pub fn error(&self, cause: &str) -> String {
        format!("{}, from line {}: {cause}", self.place(), self.section.first_line)
    }
}

/// Each hand as it is read. An error is about a file, which it names, and does not stop the others.
pub fn hands_in(files: &[PathBuf]) -> impl Iterator<Item = Result<FoundHand, String>> {
    files.iter().flat_map(|path| hands_of(path))
}

fn hands_of(path: &Path) -> Box<dyn Iterator<Item = Result<FoundHand, String>>> {
    let file = shown_path(path);
    let mut sections = match input::open(path) {
        Ok(lines) => PhhSections::new(lines).peekable(),
        Err(error) => return Box::new([Err(format!("{file}: {error}"))].into_iter()),
    };
    if sections.peek().is_none() {
        return Box::new([Err(format!("{file}: there is no hand in it"))].into_iter());
    }
    Box::new((1..).zip(sections).map(move |(place, section)| {
        let section = section.map_err(|error| format!("{file}: {error}"))?;
        let number = section.name().and_then(|name| name.parse().ok()).unwrap_or(place);
        Ok(FoundHand { file: file.clone(), number, section })
    }))
}

/// `items` a few at a time: enough to share among threads, and few enough to answer soon.
pub fn in_batches<T>(mut items: impl Iterator<Item = T>) -> impl Iterator<Item = Vec<T>> {
    let size = 8 * rayon::current_num_threads();
    std::iter::repeat_with(move || items.by_ref().take(size).collect::<Vec<_>>())
        .take_while(|batch| !batch.is_empty())
}

pub fn open_history(path: &Path) -> Outcome<HistoryFile> {
    HistoryFile::open(path).map_err(|error| Failure::with_file(path, error))
}
