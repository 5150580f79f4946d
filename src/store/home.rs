//! Where the files are.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::NoSpace;
use super::coach_notes::CoachNotes;
use super::imports::Imports;
use super::library::Library;
use super::profiles::Profiles;
use super::quota::Quota;
use super::results::ResultsFile;
use super::retry;
use super::settings::SettingsFile;
use super::solves::Solves;
use super::studies::Studies;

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

    pub fn library(&self) -> Library {
        Library::within(&self.data, self.quota.is_some())
    }

    pub fn profiles(&self) -> Profiles {
        Profiles::within(&self.data)
    }

    pub fn results_file(&self) -> ResultsFile {
        ResultsFile::within(&self.data)
    }

    pub fn coach_notes(&self) -> CoachNotes {
        CoachNotes::within(&self.data)
    }

    pub fn imports(&self) -> Imports {
        Imports::within(&self.data)
    }

    pub fn solves(&self) -> Solves {
        Solves::within(&self.data)
    }

    pub fn studies(&self) -> Studies {
        Studies::within(&self.data)
    }

    pub fn settings_file(&self) -> SettingsFile {
        SettingsFile::within(&self.config)
    }

    /// Whether a new game may begin. Only a visitor to a host is ever refused.
    pub fn check_space(&self) -> Result<(), NoSpace> {
        match &self.quota {
            Some(quota) => quota.check(&self.data, &self.library()),
            None => Ok(()),
        }
    }

    /// Calls `attempt` in the background, now and then, until it returns true.
    pub fn keep_trying(&self, attempt: impl FnMut() -> bool + Send + 'static) {
        retry::keep_trying(&self.data, attempt);
    }

    /// Makes a last attempt at what is still to be written in this home, or in one inside it.
    /// Returns how many attempts failed.
    pub fn finish_trying(&self) -> usize {
        retry::finish_trying(&self.data)
    }
}
