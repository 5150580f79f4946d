//! What is kept on disk: saves, results, settings and the menu's last choices.
//!
//! Every format carries a version. A file that cannot be read is named and never changed.

pub mod choices;
pub mod results;
pub mod save;
pub mod settings;

use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of every format that this release writes.
pub const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    #[default]
    OldMaid,
    Poker,
    Ogi,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::OldMaid, Self::Poker, Self::Ogi];

    /// Its command's name.
    pub const fn name(self) -> &'static str {
        ["old-maid", "poker", "ogi"][self as usize]
    }
}

/// What went wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Unreadable(String),
    Unwritable(String),
    Damaged {
        line: usize,
        cause: String,
    },
    Newer(u64),
    /// Another copy of the program is playing it.
    InUse,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub path: PathBuf,
    pub problem: Problem,
}

/// What the player has been told. Each file is named once, and a disk that cannot be written is
/// mentioned once in all.
#[derive(Default)]
pub struct Told(std::collections::HashSet<Option<PathBuf>>);

impl Told {
    pub fn is_news(&mut self, trouble: &Trouble) -> bool {
        self.0.insert(
            (!matches!(trouble.problem, Problem::Unwritable(_))).then(|| trouble.path.clone()),
        )
    }
}

impl Problem {
    pub fn with(self, path: &Path) -> Trouble {
        Trouble { path: path.to_owned(), problem: self }
    }

    fn damaged(line: usize, cause: impl ToString) -> Self {
        Self::Damaged {
            line,
            cause: cause.to_string().chars().filter(|c| !c.is_control()).take(200).collect(),
        }
    }

    pub fn unwritable(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// The folders that the files are kept in.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    pub fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    /// `PARLOR_HOME`, or else the platform's usual places.
    pub fn find() -> Self {
        match (
            std::env::var_os("PARLOR_HOME").filter(|folder| !folder.is_empty()),
            etcetera::choose_base_strategy(),
        ) {
            (Some(folder), _) => Self::at(folder.as_ref()),
            (None, Ok(base)) => Self {
                config: base.config_dir().join("parlor"),
                data: base.data_dir().join("parlor"),
            },
            (None, Err(_)) => Self::at(".parlor".as_ref()),
        }
    }
}

/// A JSON object with the format's version beside its own keys.
#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

fn versioned_line(content: impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(&Versioned { version: VERSION, content })? + "\n")
}

/// The version is checked first, since a newer format may have any shape.
fn read_versioned<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, Problem> {
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text).map_err(|error| Problem::damaged(line, error))? {
        Version { version } if version > VERSION => Err(Problem::Newer(version)),
        _ => serde_json::from_str(text).map_err(|error| Problem::damaged(line, error)),
    }
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Readers see the old file or the new one, never a part.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_folder_of(path)?;
    // A file that is a link to somewhere else stays one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let partial = path.with_extension(format!("{}.partial", std::process::id()));
    let written = fs::write(&partial, bytes)
        .and_then(|()| fs::File::options().write(true).open(&partial)?.sync_data());
    written
        .and_then(|()| fs::rename(&partial, &path))
        .inspect_err(|_| _ = fs::remove_file(&partial))
}

/// The text of a small file, or none if it does not exist.
fn read_small(path: &Path) -> Result<Option<String>, Problem> {
    use io::Read;
    const LARGEST: u64 = 1 << 20;
    let file = match fs::File::open(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        other => other?,
    };
    let mut bytes = Vec::new();
    crate::input::decoded(file)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        return Err(Problem::Unreadable("it is larger than the limit of 1 MiB".into()));
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
