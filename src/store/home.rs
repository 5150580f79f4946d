//! Where the files are.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::files;
use super::quota::Quota;

/// The folders that the files are kept in.
#[derive(Clone, Debug)]
pub struct Home {
    pub(super) config: PathBuf,
    pub(super) data: PathBuf,
    /// That of a visitor to a host.
    pub(super) quota: Option<Quota>,
}

impl Home {
    pub fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned(), quota: None }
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
                quota: None,
            },
            Err(_) => Self::at(".parlor".as_ref()),
        }
    }

    /// The home whose folder of saves holds `save`.
    pub(super) fn around(save: &Path) -> Self {
        Self::at(files::folder_of(files::folder_of(save)))
    }

    pub(super) fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub(super) fn finished_folder(&self) -> PathBuf {
        self.data.join("games")
    }
}
