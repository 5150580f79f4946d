//! What is kept on disk: saves, finished games, results, profiles, settings and the menu's choices.
//!
//! Every format carries a version. A file that cannot be read is named and never changed.

pub mod choices;
mod condensing;
mod disk;
mod files;
mod id;
mod journal;
mod kept;
pub mod library;
mod lock;
mod partial;
mod problem;
pub mod profile;
pub mod results;
pub mod save;
pub mod settings;
pub mod steps;
#[cfg(test)]
mod tests;
mod version;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use self::files::{read_small, replace};
pub use self::id::GameId;
pub use self::kept::Summary;
pub use self::problem::{Problem, Told, Trouble};
use self::version::{read_versioned, versioned_line};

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
        if let Some(folder) = std::env::var_os("PARLOR_HOME")
            && !folder.is_empty()
        {
            return Self::at(folder.as_ref());
        }
        match etcetera::choose_base_strategy() {
            Ok(base) => Self {
                config: base.config_dir().join("parlor"),
                data: base.data_dir().join("parlor"),
            },
            Err(_) => Self::at(".parlor".as_ref()),
        }
    }

    /// The home whose folder of saves holds `save`.
    fn around(save: &Path) -> Self {
        Self::at(files::folder_of(files::folder_of(save)))
    }

    fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }

    fn kept_folder(&self) -> PathBuf {
        self.data.join("games")
    }
}
