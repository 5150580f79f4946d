//! Plain operations on files, which the rest of the store shares.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::partial::PartialFile;
use super::{FileError, FileProblem};
use crate::input::{self, LONGEST_LINE};

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A folder that is not there has none.
pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    match fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
    {
        Err(error) if is_absent(&error) => Ok(Vec::new()),
        paths => paths.map_err(|error| FileProblem::from(error).with(folder)),
    }
}

/// A digest as part of a file's name.
pub fn hex(digest: &[u8]) -> String {
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// For reading and writing, since Windows neither locks nor truncates an append-only handle.
pub fn open_or_create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Readers see the old file or the new one, never a part.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A file that is a link to somewhere else stays one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut partial = PartialFile::create(&path)?;
    partial.file.write_all(bytes)?;
    partial.file.sync_data()?;
    partial.finish()?;
    Ok(())
}

pub fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if is_absent(&error) => Ok(()),
        removed => removed,
    }
}

/// Makes the name of the file at `path` safe from a power cut, on systems that have a way to.
pub fn sync_name(path: &Path) -> io::Result<()> {
    let Ok(folder) = File::open(folder_of(path)) else { return Ok(()) };
    match folder.sync_all() {
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

/// The text of a small file, or none if it does not exist.
pub fn read_small(path: &Path) -> Result<Option<String>, FileProblem> {
    const LARGEST: u64 = 1 << 20;
    let file = match File::open(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        opened => opened?,
    };
    let mut bytes = Vec::new();
    input::decoded(file).take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        return Err(FileProblem::Unreadable("it is larger than the limit of 1 MiB".into()));
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

/// The text of a small file that the user has named.
pub fn read_users_file(path: &Path) -> Result<String, FileError> {
    let text = match fs::metadata(path) {
        // Reading a pipe or a terminal could wait for ever.
        Ok(metadata) if !metadata.is_file() => {
            Err(FileProblem::Unreadable("it is not a file".into()))
        }
        Ok(_) => read_small(path).map(Option::unwrap_or_default),
        Err(error) => Err(error.into()),
    };
    text.map_err(|problem| problem.with(path))
}

/// Up to `most` bytes that end at the offset `end`.
pub fn bytes_before(mut file: &File, end: u64, most: u64) -> io::Result<Vec<u8>> {
    let start = end.saturating_sub(most);
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(end - start).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file's length without a last line that a crash tore.
pub fn whole_lines_length(file: &File) -> io::Result<u64> {
    let length = file.metadata()?.len();
    if bytes_before(file, length, 1)? == b"\n" {
        return Ok(length);
    }
    let tail = bytes_before(file, length, LONGEST_LINE as u64)?;
    let torn = tail.iter().rev().take_while(|&&byte| byte != b'\n').count();
    Ok(length - torn as u64)
}
