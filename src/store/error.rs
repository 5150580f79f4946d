//! What can go wrong with a file, and what the player has been told of it.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileProblem {
    Unreadable(String),
    Unwritable(String),
    Damaged {
        line: usize,
        cause: String,
    },
    Newer(u64),
    /// Another copy of the program is playing it.
    InUse,
    /// Another host is running in it.
    OtherHost,
    /// Another copy of the program is importing hands into it.
    OtherImport,
    /// Its permissions or its disk allow no more play to be added.
    ReadOnly,
    /// Its game is over, but the library or its history could not be written.
    NotPutAway,
    /// The player did not wait for it to load.
    Stopped,
    /// Its modes could not be changed to keep other users out.
    #[cfg_attr(not(unix), expect(dead_code))]
    NotPrivate(String),
    /// The step that ends its game cannot be written, and the result is not shown until it is.
    ResultWithheld(String),
    /// It has the whole game, but the library, the results or a profile cannot be written yet.
    RecordsDelayed(String),
    /// The result has been shown, and is only in memory.
    ResultUnsaved(String),
}

impl FileProblem {
    pub fn with(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), problem: self }
    }

    pub fn unwritable(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }

    /// What the system said, if trying again could help.
    pub fn transient_cause(&self) -> Option<&str> {
        match self {
            Self::Unreadable(cause) | Self::Unwritable(cause) => Some(cause),
            _ => None,
        }
    }

    /// Whether it is told as news of the game, without the file's name.
    pub fn is_about_the_game(&self) -> bool {
        matches!(self, Self::ResultWithheld(_) | Self::RecordsDelayed(_) | Self::ResultUnsaved(_))
    }

    /// The cause may quote the file, so it is made safe to print.
    pub fn damaged(line: usize, cause: impl ToString) -> Self {
        let cause = cause.to_string().chars().filter(|c| !c.is_control()).take(200).collect();
        Self::Damaged { line, cause }
    }
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub path: PathBuf,
    pub problem: FileProblem,
}

/// Each file is named once, and a disk that cannot be written is mentioned once in all.
#[derive(Default)]
pub struct ReportedErrors {
    files: HashSet<PathBuf>,
    of_the_disk: bool,
}

impl ReportedErrors {
    pub fn is_news(&mut self, file_error: &FileError) -> bool {
        match file_error.problem {
            FileProblem::Unwritable(_) => !std::mem::replace(&mut self.of_the_disk, true),
            // With no save on the disk, there is nothing to resume.
            FileProblem::NotPutAway if !file_error.path.exists() => false,
            FileProblem::NotPutAway => true,
            _ if file_error.problem.is_about_the_game() => true,
            _ => self.files.insert(file_error.path.clone()),
        }
    }
}

/// Why no new game may begin. A number is the limit that was reached. The wording is the log's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSpace {
    #[error("the disk is nearly full")]
    DiskIsNearlyFull,
    #[error("they have used their {0} MB")]
    OverQuota(u64),
    #[error("they have {0} unfinished games")]
    TooManySaves(usize),
}
