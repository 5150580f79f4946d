//! Keeps, lists, finds and deletes games, finished or not.
//!
//! There is no index to fall out of step: a list is made from each file's first line.

mod folders;
mod game_file;
mod listing;
mod shared_log;

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use self::folders::{FINISHED, SAVES, games_in};
use self::game_file::{GameFile, list};
use self::shared_log::{delete_log_if_unshared, is_a_rooms_log, shared_log};
use super::coach_notes::CoachNotes;
use super::files::{folder_of, hex, remove_if_present, replace};
use super::finished::{FinishedHeader, HostedPlayer};
use super::profiles::Profiles;
use super::results::ResultsFile;
use super::studies::Studies;
use super::{FileError, FileProblem, GameId, GameSummary};
use crate::file_lock;
use crate::input::fold;

pub use self::listing::{CompletionStatus, Listing};

#[derive(Clone, Debug, PartialEq)]
pub enum NotFound {
    NoSuchGame,
    /// Each of these fits.
    Ambiguous(Vec<GameId>),
    /// The file is there, but is damaged, newer or unreadable.
    Unusable(FileError),
}

pub struct Library {
    data: PathBuf,
    /// Whether it belongs to a visitor to a host.
    is_hosted: bool,
}

impl Library {
    pub(super) fn within(data: &Path, is_hosted: bool) -> Self {
        Self { data: data.to_owned(), is_hosted }
    }

    /// The library that holds `save`, for keeping that game.
    pub(super) fn around(save: &Path) -> Self {
        Self::within(folder_of(folder_of(save)), false)
    }

    pub(super) fn saves_folder(&self) -> PathBuf {
        self.data.join(SAVES)
    }

    pub(super) fn finished_folder(&self) -> PathBuf {
        self.data.join(FINISHED)
    }

    /// Every game, newest first, and the files that cannot be read.
    pub fn games(&self) -> (Vec<Listing>, Vec<FileError>) {
        let (files, unlisted) = self.game_files();
        let (listings, file_errors) = list(&files);
        (listings, [unlisted, file_errors].concat())
    }

    /// [`Self::games`], without the finished ones.
    pub fn unfinished_games(&self) -> (Vec<Listing>, Vec<FileError>) {
        match games_in(&self.saves_folder()) {
            Ok(saves) => list(&saves.into_iter().map(GameFile::Save).collect::<Vec<_>>()),
            Err(file_error) => (Vec::new(), vec![file_error]),
        }
    }

    /// How many games are unfinished and how many finished, going by the files' names alone.
    pub fn count_games(&self) -> (usize, usize) {
        let (files, _) = self.game_files();
        let unfinished = files.iter().filter(|file| matches!(file, GameFile::Save(_))).count();
        (unfinished, files.len() - unfinished)
    }

    /// The game with this whole or short ID. It is compared with names, and never used as one.
    pub fn find_game(&self, typed: &str) -> Result<Listing, NotFound> {
        let wanted = fold(typed);
        let (files, _) = self.game_files();
        let mut found: Vec<_> =
            files.iter().filter(|file| fold(file.id().as_str()) == wanted).collect();
        if found.is_empty() {
            found = files.iter().filter(|file| fold(file.id().short()) == wanted).collect();
        }
        match found[..] {
            [] => Err(NotFound::NoSuchGame),
            [file] => file.listing().map_err(NotFound::Unusable)?.ok_or(NotFound::NoSuchGame),
            _ => {
                let mut ids: Vec<_> = found.iter().map(|file| file.id()).collect();
                ids.sort();
                Err(NotFound::Ambiguous(ids))
            }
        }
    }

    pub(super) fn count_saves(&self) -> usize {
        games_in(&self.saves_folder()).unwrap_or_default().len()
    }

    /// The host's logs of the rooms in which this visitor has played.
    pub(super) fn room_logs(&self) -> Vec<PathBuf> {
        let shares = games_in(&self.finished_folder()).unwrap_or_default();
        shares.iter().map(|share| shared_log(share)).filter(|log| is_a_rooms_log(log)).collect()
    }

    /// Records a finished game everywhere. Doing so twice is the same as doing so once.
    pub(super) fn keep(
        &self,
        id: &GameId,
        summary: &GameSummary,
        write_log: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<(), FileError> {
        // The results are small, and count even if there is no room for the game.
        let written = self.write_log(id, summary, write_log);
        ResultsFile::within(&self.data).add(&summary.results(id))?;
        written?;
        for player in &summary.players {
            Profiles::within(&self.data).ensure(player)?;
        }
        Ok(())
    }

    /// Writes the game's file, and nobody's results.
    pub(super) fn write_log(
        &self,
        id: &GameId,
        summary: &GameSummary,
        write_log: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let path = self.finished_folder().join(id.file_name());
        let header = FinishedHeader { summary: summary.clone(), share: None };
        header.write(&path, write_log).map_err(|error| FileProblem::unwritable(error).with(&path))
    }

    /// Records one player's part in a game whose log the host has kept.
    pub fn add_hosted_game(
        &self,
        id: &GameId,
        summary: GameSummary,
        share: HostedPlayer,
    ) -> Result<(), FileError> {
        let path = self.finished_folder().join(id.file_name());
        ResultsFile::within(&self.data).add(&summary.results(id))?;
        let header = FinishedHeader { summary, share: Some(share) };
        header.write(&path, |_| Ok(())).map_err(|error| FileProblem::unwritable(error).with(&path))
    }

    /// Refuses a game that is being played. Its study goes with it, but its results stay in the players' records.
    pub fn delete_game(&self, path: &Path) -> Result<(), FileError> {
        let name = path.file_name().unwrap_or_default();
        let save = self.saves_folder().join(name);
        // Held to the end, so that nobody resumes the game as it goes.
        let held = File::open(&save);
        if held.as_ref().is_ok_and(|file| !file_lock::take(file)) {
            return Err(FileProblem::InUse.with(&save));
        }
        for path in [save, self.finished_folder().join(name)] {
            remove_if_present(&path).map_err(|error| FileProblem::unwritable(error).with(&path))?;
        }
        if self.is_hosted {
            delete_log_if_unshared(&self.finished_folder().join(name))?;
        }
        Studies::within(&self.data).file_for(Some(&GameId::of(path))).delete()?;
        CoachNotes::within(&self.data).delete(&GameId::of(path))
    }

    /// Writes a game's text to the folder of exports, and returns the file's path.
    pub fn export(&self, id: &GameId, extension: &str, text: &str) -> Result<PathBuf, FileError> {
        self.write_export(&format!("{id}.{extension}"), text)
    }

    /// The same for a range, which is named for its text.
    pub fn export_range(&self, range: &str) -> Result<PathBuf, FileError> {
        self.write_export(&format!("range-{}.txt", hex(&Sha256::digest(range)[..4])), range)
    }

    fn write_export(&self, name: &str, text: &str) -> Result<PathBuf, FileError> {
        let path = self.data.join("exports").join(name);
        replace(&path, text.as_bytes())
            .map_err(|error| FileProblem::unwritable(error).with(&path))?;
        Ok(path)
    }

    /// With the folders that cannot be listed. A crash while a game was being kept leaves it in
    /// both folders. It counts as unfinished, since resuming it completes the keeping.
    fn game_files(&self) -> (Vec<GameFile>, Vec<FileError>) {
        let mut unlisted = Vec::new();
        let [saves, mut finished] = [self.saves_folder(), self.finished_folder()].map(|folder| {
            games_in(&folder).map_err(|file_error| unlisted.push(file_error)).unwrap_or_default()
        });
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_owned();
        let unfinished: HashSet<OsString> = saves.iter().map(name).collect();
        finished.retain(|path| !unfinished.contains(&name(path)));
        let saves = saves.into_iter().map(GameFile::Save);
        (saves.chain(finished.into_iter().map(GameFile::Finished)).collect(), unlisted)
    }
}
