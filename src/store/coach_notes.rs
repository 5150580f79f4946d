//! The coach's notes on one player's league: a JSON file beside the library, for each.
//!
//! All that is in them can be worked out again from the game, but that takes long.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{is_absent, remove_if_present, replace};
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem, GameId};
use crate::player::PlayerId;

pub struct CoachNotes {
    folder: PathBuf,
}

impl CoachNotes {
    pub(super) fn within(data: &Path) -> Self {
        Self { folder: data.join("reviews") }
    }

    /// None if there are none yet.
    pub fn read<T: DeserializeOwned>(
        &self,
        game: &GameId,
        player: PlayerId,
    ) -> Result<Option<T>, FileError> {
        let path = self.path(game, player);
        let notes = match fs::read_to_string(&path) {
            Ok(text) => read_versioned(&text, 1).map(Some),
            Err(error) if is_absent(&error) => Ok(None),
            Err(error) => Err(error.into()),
        };
        notes.map_err(|problem| problem.with(&path))
    }

    pub fn write(
        &self,
        game: &GameId,
        player: PlayerId,
        notes: &impl Serialize,
    ) -> Result<(), FileError> {
        let path = self.path(game, player);
        let written = versioned_line(notes).and_then(|line| replace(&path, line.as_bytes()));
        written.map_err(|error| FileProblem::unwritable(error).with(&path))
    }

    /// Everyone's.
    pub(super) fn delete(&self, game: &GameId) -> Result<(), FileError> {
        let Ok(entries) = fs::read_dir(&self.folder) else { return Ok(()) };
        for path in entries.flatten().map(|entry| entry.path()) {
            if GameId::of(&path.with_extension("")) == *game {
                remove_if_present(&path)
                    .map_err(|error| FileProblem::unwritable(error).with(&path))?;
            }
        }
        Ok(())
    }

    pub fn path(&self, game: &GameId, player: PlayerId) -> PathBuf {
        self.folder.join(format!("{game}.{}.json", player.index() + 1))
    }
}
