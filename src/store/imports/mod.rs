//! The hands that a player has imported: a folder for each import, with its [`batch`]es and grades.

mod batch;
mod grades;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::batch::{BATCH, BatchFile, BatchSummaries, HandPlace};
pub use self::grades::GradedHand;
use super::files::{hex, is_absent, open_or_create, paths_in, read_small, replace};
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem};
use crate::file_lock;
use crate::poker::table_setup::TableRake;

const RECORD: &str = "import.json";
const REMOVED: &str = "removed";

/// What is to be imported.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportRequest {
    pub paths: Vec<PathBuf>,
    pub player: Option<String>,
    pub rake: Option<TableRake>,
}

impl ImportRequest {
    /// The same, from whichever folder it is asked for again.
    pub fn with_whole_paths(self) -> Self {
        let whole = |path: &PathBuf| {
            let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
            // JSON has no way to hold a name that is not Unicode.
            path.components().collect::<PathBuf>().to_string_lossy().into_owned().into()
        };
        let mut paths: Vec<_> = self.paths.iter().map(whole).collect();
        paths.sort();
        paths.dedup();
        Self { paths, ..self }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct ImportRecord {
    #[serde(flatten)]
    request: ImportRequest,
    #[serde(default)]
    number: u32,
    is_complete: bool,
}

#[derive(Clone, Debug)]
pub struct Import {
    folder: PathBuf,
    pub request: ImportRequest,
    /// A later import has a higher one.
    number: u32,
    /// Whether its files were read to their end, the last time.
    pub is_complete: bool,
}

impl Import {
    pub fn is(&self, other: &Self) -> bool {
        self.folder == other.folder
    }

    /// In the order that they were written.
    pub fn batches(&self) -> Result<Vec<BatchFile>, FileError> {
        let paths = paths_in(&self.folder)?;
        let mut batches: Vec<_> = paths.into_iter().filter_map(BatchFile::at).collect();
        batches.sort_by_key(|batch| batch.number);
        Ok(batches)
    }

    /// Of those that can be read.
    pub fn hand_count(&self) -> usize {
        self.batches().iter().flatten().filter_map(|batch| batch.count().ok()).sum()
    }

    pub fn batch(&self, number: u32) -> BatchFile {
        BatchFile::numbered(&self.folder, number)
    }

    pub fn note_progress(&mut self, is_complete: bool) -> Result<(), FileError> {
        self.is_complete = is_complete;
        let (path, request) = (self.folder.join(RECORD), self.request.clone());
        let line = versioned_line(ImportRecord { request, number: self.number, is_complete });
        let written = line.and_then(|line| replace(&path, line.as_bytes()));
        written.map_err(|error| FileProblem::unwritable(error).with(&path))
    }

    pub fn grades(&self) -> grades::GradesFile {
        grades::GradesFile::within(&self.folder)
    }
}

/// While it lives, no other copy of the program adds or removes hands.
pub struct ImportLock {
    _file: File,
}

pub struct Imports {
    folder: PathBuf,
}

impl Imports {
    pub(super) fn within(data: &Path) -> Self {
        Self { folder: data.join("imports") }
    }

    /// The oldest first. One whose record cannot be read is named, and still has its hands.
    pub fn all(&self) -> (Vec<Import>, Vec<FileError>) {
        let (mut imports, mut file_errors) = (Vec::new(), Vec::new());
        let folders = match paths_in(&self.folder) {
            Ok(folders) => folders,
            Err(file_error) => return (imports, vec![file_error]),
        };
        for folder in folders {
            if !folder.is_dir() || folder.ends_with(REMOVED) {
                continue;
            }
            let path = folder.join(RECORD);
            let record = read_small(&path)
                .and_then(|text| text.map(|it| read_versioned(&it, 1)).transpose());
            let record = record.map_err(|problem| file_errors.push(problem.with(&path)));
            let ImportRecord { request, number, is_complete } =
                record.ok().flatten().unwrap_or_default();
            imports.push(Import { folder, request, number, is_complete });
        }
        imports.sort_by_key(|import| (import.number, import.folder.clone()));
        (imports, file_errors)
    }

    /// The same paths and player always make the same import. It may not be on the disk yet.
    pub fn import_for(&self, request: ImportRequest) -> Import {
        let request = request.with_whole_paths();
        let words = request.paths.iter().map(|path| path.to_string_lossy().into_owned());
        let words: Vec<_> = words.chain(request.player.clone()).collect();
        let folder = self.folder.join(hex(&Sha256::digest(words.join("\n"))[..8]));
        let all = self.all().0;
        let next = all.last().map_or(0, |last| last.number.saturating_add(1));
        let number = all.iter().find(|it| it.folder == folder).map_or(next, |it| it.number);
        Import { folder, request, number, is_complete: false }
    }

    pub fn lock(&self) -> Result<ImportLock, FileError> {
        let path = self.folder.join("lock");
        let file =
            open_or_create(&path).map_err(|error| FileProblem::unwritable(error).with(&path))?;
        if file_lock::take(&file) {
            Ok(ImportLock { _file: file })
        } else {
            Err(FileProblem::OtherImport.with(&self.folder))
        }
    }

    /// It is first moved aside, so that a kill leaves all of it or none.
    pub fn remove(&self, import: &Import, _: &ImportLock) -> Result<(), FileError> {
        let aside = self.folder.join(REMOVED);
        let _ = fs::remove_dir_all(&aside);
        match fs::rename(&import.folder, &aside).and_then(|()| fs::remove_dir_all(&aside)) {
            Err(error) if !is_absent(&error) => {
                Err(FileProblem::unwritable(error).with(&import.folder))
            }
            _ => Ok(()),
        }
    }
}
