//! Finds the hands in files, folders and zip archives.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::hand_error::{HandError, HandErrorKind};
use super::hand_text::{HandText, hand_texts};
use crate::input::{Lines, decoded, shown, shown_path};

/// In a folder or an archive, files with other endings are passed over.
const ENDINGS: [&str; 4] = ["txt", "phh", "phhs", "zip"];
const MEGABYTE: u64 = 1_000_000;
/// What an archive may hold once it is unpacked: in one file, which is held in memory, and in all.
const LARGEST_PACKED_FILE: u64 = 100 * MEGABYTE;
const LARGEST_ARCHIVE: u64 = 2_000 * MEGABYTE;

pub struct FoundHand {
    pub file: String,
    /// The number in its heading, or else its place in the file, from 1.
    pub number: u64,
    pub text: HandText,
}

/// A file that cannot be read, or whose rest cannot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct UnreadFile {
    pub file: String,
    pub cause: HandError,
}

pub type Found = Result<FoundHand, UnreadFile>;
type FoundHands = Box<dyn Iterator<Item = Found>>;

impl FoundHand {
    pub fn place(&self) -> String {
        match self.text.name() {
            Some(name) => format!("{} [{}]", self.file, name.escape_debug()),
            None => self.file.clone(),
        }
    }

    pub fn error(&self, cause: &str) -> String {
        format!("{}, from line {}: {cause}", self.place(), self.text.first_line())
    }
}

/// Each hand as it is read. A file that cannot be read does not stop the others.
pub fn hands_in(paths: &[PathBuf]) -> impl Iterator<Item = Found> + use<> {
    files_in(paths).flat_map(|file| match file {
        Ok(path) if is_an_archive(&path) => hands_of_an_archive(&path),
        Ok(path) => hands_of(shown_path(&path), File::open(path)),
        Err(error) => Box::new([Err(error)].into_iter()),
    })
}

/// About how much text [`hands_in`] will read.
pub fn bytes_in(paths: &[PathBuf]) -> u64 {
    let size = |path: PathBuf| match is_an_archive(&path) {
        true => open_archive(&path).ok().map(|(_, size)| size),
        false => path.metadata().ok().map(|file| file.len()),
    };
    files_in(paths).flatten().filter_map(size).sum()
}

fn files_in(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf, UnreadFile>> + use<> {
    let files_of = |path: PathBuf| {
        if !path.is_dir() {
            return vec![Ok(path)];
        }
        let mut files = Vec::new();
        for entry in WalkDir::new(&path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(it) if it.file_type().is_file() && may_be_a_history(it.path()) => {
                    files.push(Ok(it.into_path()));
                }
                Ok(_) => {}
                Err(error) => {
                    let file = shown_path(error.path().unwrap_or(&path));
                    files.extend(error.io_error().map(|cause| Err(unread(&file, cause))));
                }
            }
        }
        if files.is_empty() {
            files.push(Err(unread(&shown_path(&path), "it has no .txt, .phh, .phhs or .zip file")));
        }
        files
    };
    Vec::from(paths).into_iter().flat_map(files_of)
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn is_an_archive(path: &Path) -> bool {
    has_ending(path, "zip")
}

/// macOS leaves a hidden companion beside each file that it copies.
fn may_be_a_history(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && ENDINGS.iter().any(|ending| has_ending(path, ending))
}

fn unread(file: &str, cause: impl ToString) -> UnreadFile {
    UnreadFile { file: file.into(), cause: HandErrorKind::Unreadable.because(cause.to_string()) }
}

fn failed(file: &str, cause: impl ToString) -> FoundHands {
    Box::new([Err(unread(file, cause))].into_iter())
}

fn hands_of(file: String, source: io::Result<impl Read + 'static>) -> FoundHands {
    let mut texts = match source {
        Ok(source) => hand_texts(Lines::new(decoded(source))).peekable(),
        Err(error) => return failed(&file, error),
    };
    if texts.peek().is_none() {
        let cause = HandErrorKind::NotAHistory.because("there is no hand in it");
        return Box::new([Err(UnreadFile { file, cause })].into_iter());
    }
    Box::new((1..).zip(texts).map(move |(place, text)| {
        let text = text.map_err(|error| unread(&file, error))?;
        Ok(FoundHand { file: file.clone(), number: text.number().unwrap_or(place), text })
    }))
}

type Archive = ZipArchive<BufReader<File>>;

/// With the size that it says it unpacks to.
fn open_archive(path: &Path) -> io::Result<(Archive, u64)> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    let mut size: u64 = 0;
    for index in 0..archive.len() {
        size = size.saturating_add(archive.by_index_raw(index)?.size());
    }
    if size > LARGEST_ARCHIVE {
        return Err(too_large(LARGEST_ARCHIVE));
    }
    Ok((archive, size))
}

fn hands_of_an_archive(path: &Path) -> FoundHands {
    let name = shown_path(path);
    let mut archive = match open_archive(path) {
        Ok((archive, _)) => archive,
        Err(error) => return failed(&name, error),
    };
    let entry = |index| Some((index, archive.name_for_index(index)?.ok()?.into_owned()));
    let entries = (0..archive.len()).filter_map(entry);
    let entries: Vec<_> = entries.filter(|(_, entry)| may_be_a_history(entry.as_ref())).collect();
    if entries.is_empty() {
        return failed(&name, "it has no .txt, .phh or .phhs file");
    }
    Box::new(entries.into_iter().flat_map(move |(index, entry)| {
        let file = format!("{name}/{}", shown(&entry));
        if is_an_archive(entry.as_ref()) {
            return failed(&file, "an archive inside another is not read; take it out first");
        }
        hands_of(file, unpack(&mut archive, index).map(Cursor::new))
    }))
}

/// Into memory, and no further than the size that the archive gives.
fn unpack(archive: &mut Archive, index: usize) -> io::Result<Vec<u8>> {
    let entry = archive.by_index(index)?;
    let (size, mut bytes) = (entry.size(), Vec::new());
    if size > LARGEST_PACKED_FILE {
        return Err(too_large(LARGEST_PACKED_FILE));
    } else if entry.take(size + 1).read_to_end(&mut bytes)? as u64 > size {
        return Err(io::Error::other("it is larger than its archive says"));
    }
    Ok(bytes)
}

fn too_large(limit: u64) -> io::Error {
    io::Error::other(format!("it unpacks to more than the limit of {} MB", limit / MEGABYTE))
}
