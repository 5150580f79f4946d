//! The folder of profiles, which has one JSON file for each player.

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::files::{hex, open_or_create, read_small, remove_if_present, replace};
use super::profile::Profile;
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem};
use crate::file_lock;
use crate::name::Name;
use crate::old_maid::cpu::MentalistMemory;

pub struct Profiles {
    folder: PathBuf,
}

impl Profiles {
    pub(super) fn within(data: &Path) -> Self {
        Self { folder: data.join("profiles") }
    }

    /// A player who has no file yet gets a new profile, which is not written until it changes.
    pub fn read(&self, name: &Name) -> Result<Profile, FileError> {
        let path = self.path(name);
        read(&path, name).map_err(|problem| problem.with(&path))
    }

    /// Copies of the program take turns, so no change is lost. An unreadable file is left alone.
    pub fn change(&self, name: &Name, change: impl FnOnce(&mut Profile)) -> Result<(), FileError> {
        let path = self.path(name);
        let unwritable = |error| FileProblem::unwritable(error).with(&path);
        // The profile's own file is replaced, so it cannot carry the lock.
        let turn = open_or_create(&path.with_file_name("lock")).map_err(unwritable)?;
        file_lock::wait_for(&turn);
        let mut profile = self.read(name)?;
        change(&mut profile);
        let line = versioned_line(profile).map_err(unwritable)?;
        replace(&path, line.as_bytes()).map_err(unwritable)
    }

    /// If the new name has a profile already, both stay as they are.
    pub fn rename(&self, old: &Name, new: &Name) -> Result<(), FileError> {
        let path = self.path(old);
        if !path.exists() || self.path(new).exists() {
            return Ok(());
        }
        let mut renamed = self.read(old)?;
        renamed.name = new.clone();
        self.change(new, |profile| *profile = renamed)?;
        remove_if_present(&path).map_err(|error| FileProblem::unwritable(error).with(&path))
    }

    /// Someone whose profile cannot be read is a stranger. It is named when the game ends.
    pub fn memory_of(&self, name: &Name) -> MentalistMemory {
        self.read(name).ok().and_then(|profile| profile.memory).unwrap_or_default()
    }

    pub fn erase_memory_of(&self, name: &Name) -> Result<(), FileError> {
        self.change(name, |profile| profile.memory = None)
    }

    pub(super) fn ensure(&self, name: &Name) -> Result<(), FileError> {
        if self.path(name).exists() { Ok(()) } else { self.change(name, |_| {}) }
    }

    /// Named by a digest, since a player's name might be a path, a device or too long.
    pub(super) fn path(&self, name: &Name) -> PathBuf {
        let digest = Sha256::digest(name.key());
        self.folder.join(format!("{}.json", hex(&digest[..16])))
    }
}

fn read(path: &Path, name: &Name) -> Result<Profile, FileProblem> {
    let Some(text) = read_small(path)? else { return Ok(Profile::new(name.clone())) };
    let profile: Profile = read_versioned(&text, 1)?;
    profile.check().map_err(|cause| FileProblem::damaged(1, cause))?;
    Ok(profile)
}
