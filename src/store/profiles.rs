//! The folder of profiles, which has one JSON file for each player.

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::files::{hex, open_or_create, read_small, replace};
use super::profile::Profile;
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem, Home, lock};
use crate::name::Name;
use crate::ogi::lessons::COURSE;
use crate::old_maid::cpu::MentalistMemory;

impl Home {
    /// A player who has no file yet gets a new profile, which is not written until it changes.
    pub fn profile(&self, name: &Name) -> Result<Profile, FileError> {
        let path = self.profile_path(name);
        read(&path, name).map_err(|problem| problem.with(&path))
    }

    /// Copies of the program take turns, so no change is lost. An unreadable file is left alone.
    pub fn change_profile(
        &self,
        name: &Name,
        change: impl FnOnce(&mut Profile),
    ) -> Result<(), FileError> {
        let path = self.profile_path(name);
        let unwritable = |error| FileProblem::unwritable(error).with(&path);
        // The profile's own file is replaced, so it cannot carry the lock.
        let turn = open_or_create(&path.with_file_name("lock")).map_err(unwritable)?;
        lock::wait_for(&turn);
        let mut profile = self.profile(name)?;
        change(&mut profile);
        let line = versioned_line(profile).map_err(unwritable)?;
        replace(&path, line.as_bytes()).map_err(unwritable)
    }

    /// Someone whose profile cannot be read is a stranger. It is named when the game ends.
    pub fn memory_of(&self, name: &Name) -> MentalistMemory {
        self.profile(name).ok().and_then(|profile| profile.memory).unwrap_or_default()
    }

    pub fn erase_memory_of(&self, name: &Name) -> Result<(), FileError> {
        self.change_profile(name, |profile| profile.memory = None)
    }

    /// Whose profile is used outside a game: `name`, or else the menu's first player.
    pub fn default_player(&self, name: Option<&Name>) -> Name {
        name.cloned().unwrap_or_else(|| self.choices().unwrap_or_default().first_player())
    }

    /// After the last lesson comes the first.
    pub fn next_lesson(&self, name: Option<&Name>) -> Result<usize, FileError> {
        Ok(self.profile(&self.default_player(name))?.lesson.unwrap_or(0) % COURSE.len())
    }

    pub fn note_lesson_done(&self, name: Option<&Name>, lesson: usize) -> Result<(), FileError> {
        self.change_profile(&self.default_player(name), |profile| profile.lesson = Some(lesson + 1))
    }

    pub(super) fn ensure_profile(&self, name: &Name) -> Result<(), FileError> {
        if self.profile_path(name).exists() { Ok(()) } else { self.change_profile(name, |_| {}) }
    }

    /// Named by a digest, since a player's name might be a path, a device or too long.
    pub(super) fn profile_path(&self, name: &Name) -> PathBuf {
        let digest = Sha256::digest(name.key());
        self.data.join("profiles").join(format!("{}.json", hex(&digest[..16])))
    }
}

fn read(path: &Path, name: &Name) -> Result<Profile, FileProblem> {
    let Some(text) = read_small(path)? else { return Ok(Profile::new(name.clone())) };
    let profile: Profile = read_versioned(&text, 1)?;
    profile.check().map_err(|cause| FileProblem::damaged(1, cause))?;
    Ok(profile)
}
