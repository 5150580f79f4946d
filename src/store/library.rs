//! Lists, finds and deletes games, finished or not.
//!
//! There is no index to fall out of step: a list is made from each file's first line.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::de::IgnoredAny;

use super::files::{is_absent, remove_if_present, replace, whole_lines_length};
use super::finished::{FinishedHeader, HostedPlayer};
use super::host_folder::{delete_log_if_unshared, shared_log};
use super::id::EXTENSION;
use super::results::Finish;
use super::step_log::{Progress, SaveHeader, StepReader};
use super::version::read_versioned;
use super::{FileError, FileProblem, GameId, GameKind, GameSummary, Home, lock};
use crate::input::fold;
use crate::level::Level;
use crate::name::Name;
use crate::player::PlayerId;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: GameId,
    pub path: PathBuf,
    pub game: GameKind,
    /// When it ended, or was last played.
    pub time: jiff::Timestamp,
    pub players: Vec<Name>,
    pub level: Option<Level>,
    pub state: Completion,
    /// Of an unfinished game on a host.
    pub room: Option<Name>,
    /// Of a finished one.
    pub share: Option<HostedPlayer>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Completion {
    Unfinished { progress: Option<Progress>, in_use: bool },
    Finished { finishes: Vec<Finish> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum NotFound {
    NoSuchGame,
    /// Each of these fits.
    Ambiguous(Vec<GameId>),
    /// The file is there, but is damaged, newer or unreadable.
    Unusable(FileError),
}

impl Listing {
    pub fn is_finished(&self) -> bool {
        matches!(self.state, Completion::Finished { .. })
    }

    /// Those whose cards may be shown. Until a game is over, one player must not see another's.
    pub fn readers(&self) -> Vec<PlayerId> {
        match self.share {
            Some(share) => vec![share.player],
            None if self.is_finished() || self.players.len() == 1 => {
                PlayerId::all(self.players.len()).collect()
            }
            None => Vec::new(),
        }
    }

    /// Checks a finished game's summary against what its steps led to. `replayed` is None if they
    /// did not end the game.
    pub fn check_result(
        &self,
        players: &[Name],
        mut replayed: Option<Vec<Finish>>,
    ) -> Result<(), FileProblem> {
        let Completion::Finished { finishes } = &self.state else { return Ok(()) };
        if let (Some(replayed), Some(share)) = (&mut replayed, self.share) {
            replayed.retain(|finish| players.get(share.player.index()) == Some(&finish.player));
        }
        if replayed.as_ref() != Some(finishes) {
            return Err(FileProblem::damaged(
                1,
                "the steps do not lead to the result that it gives",
            ));
        }
        Ok(())
    }

    /// The game's log, from its header on. It takes no lock, so a game in play can be read.
    pub fn steps(&self) -> Result<StepReader<'static>, FileProblem> {
        let log = if self.share.is_some() { shared_log(&self.path) } else { self.path.clone() };
        let mut steps = whole_lines(File::open(log)?)?;
        if self.is_finished() {
            let _summary = steps.required_line()?;
        }
        Ok(steps)
    }
}

impl Home {
    /// Every game, newest first, and the files that cannot be read.
    pub fn games(&self) -> (Vec<Listing>, Vec<FileError>) {
        list(&self.game_files())
    }

    /// [`Self::games`], without the finished ones.
    pub fn unfinished_games(&self) -> (Vec<Listing>, Vec<FileError>) {
        let saves = paths_in(&self.saves_folder());
        list(&saves.into_iter().map(GameFile::Save).collect::<Vec<_>>())
    }

    /// How many games are unfinished and how many finished, going by the files' names alone.
    pub fn count_games(&self) -> (usize, usize) {
        let files = self.game_files();
        let unfinished = files.iter().filter(|file| matches!(file, GameFile::Save(_))).count();
        (unfinished, files.len() - unfinished)
    }

    /// The game with this whole or short ID. It is compared with names, and never used as one.
    pub fn find_game(&self, typed: &str) -> Result<Listing, NotFound> {
        let wanted = fold(typed);
        let files = self.game_files();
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

    /// Refuses a game that is being played. Its results stay in the players' records.
    pub fn delete_game(&self, path: &Path) -> Result<(), FileError> {
        let name = path.file_name().unwrap_or_default();
        let save = self.saves_folder().join(name);
        // Held to the end, so that nobody resumes the game as it goes.
        let held = File::open(&save);
        if held.as_ref().is_ok_and(|file| !lock::take(file)) {
            return Err(FileProblem::InUse.with(&save));
        }
        for path in [save, self.finished_folder().join(name)] {
            remove_if_present(&path).map_err(|error| FileProblem::unwritable(error).with(&path))?;
        }
        if self.quota.is_some() {
            delete_log_if_unshared(&self.finished_folder().join(name))?;
        }
        self.delete_notes(&GameId::of(path))
    }

    /// Writes a game's text to the folder of exports, and returns the file's path.
    pub fn export(&self, id: &GameId, extension: &str, text: &str) -> Result<PathBuf, FileError> {
        let path = self.data.join("exports").join(format!("{id}.{extension}"));
        replace(&path, text.as_bytes())
            .map_err(|error| FileProblem::unwritable(error).with(&path))?;
        Ok(path)
    }

    /// A crash while a game was being kept leaves it in both folders. It counts as unfinished,
    /// since resuming it completes the keeping.
    fn game_files(&self) -> Vec<GameFile> {
        let saves = paths_in(&self.saves_folder());
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_owned();
        let unfinished: HashSet<OsString> = saves.iter().map(name).collect();
        let mut finished = paths_in(&self.finished_folder());
        finished.retain(|path| !unfinished.contains(&name(path)));
        saves
            .into_iter()
            .map(GameFile::Save)
            .chain(finished.into_iter().map(GameFile::Finished))
            .collect()
    }
}

pub(super) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let paths = entries.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension() == Some(EXTENSION.as_ref())).collect()
}

fn list(files: &[GameFile]) -> (Vec<Listing>, Vec<FileError>) {
    let outcomes: Vec<_> = files.par_iter().map(GameFile::listing).collect();
    let mut listings = Vec::new();
    let mut file_errors = Vec::new();
    for outcome in outcomes {
        match outcome {
            Ok(listing) => listings.extend(listing),
            Err(file_error) => file_errors.push(file_error),
        }
    }
    listings.sort_by(|a, b| (b.time, &b.id).cmp(&(a.time, &a.id)));
    file_errors.sort_by(|a, b| a.path.cmp(&b.path));
    (listings, file_errors)
}

enum GameFile {
    Save(PathBuf),
    Finished(PathBuf),
}

impl GameFile {
    fn path(&self) -> &Path {
        match self {
            Self::Save(path) | Self::Finished(path) => path,
        }
    }

    fn id(&self) -> GameId {
        GameId::of(self.path())
    }

    /// None if the file has gone since its folder was read.
    fn listing(&self) -> Result<Option<Listing>, FileError> {
        let listing = match (File::open(self.path()), self) {
            (Ok(file), Self::Save(path)) => list_save(file, path),
            (Ok(file), Self::Finished(path)) => list_finished(file, path),
            (Err(error), _) if is_absent(&error) => return Ok(None),
            (Err(error), _) => Err(error.into()),
        };
        listing.map(Some).map_err(|problem| problem.with(self.path()))
    }
}

fn list_finished(file: File, path: &Path) -> Result<Listing, FileProblem> {
    let line = StepReader::of(BufReader::with_capacity(1 << 10, file), 0).required_line()?;
    let FinishedHeader { summary, share } = read_versioned(&line, 1)?;
    let GameSummary { game, time, players, level, finishes, .. } = summary;
    Ok(Listing {
        id: GameId::of(path),
        path: path.to_owned(),
        game,
        time,
        players,
        level,
        state: Completion::Finished { finishes },
        room: None,
        share,
    })
}

fn list_save(file: File, path: &Path) -> Result<Listing, FileProblem> {
    let id = GameId::of(path);
    let in_use = lock::is_held(&file);
    let mut listing = Listing {
        game: id.game().unwrap_or_default(),
        id,
        path: path.to_owned(),
        time: file.metadata()?.modified()?.try_into().unwrap_or_default(),
        players: Vec::new(),
        level: None,
        state: Completion::Unfinished { progress: None, in_use },
        room: None,
        share: None,
    };
    match read_save(file) {
        Ok((header, progress)) => {
            listing.game = header.game;
            listing.players = header.players;
            listing.level = header.level;
            listing.room = header.room;
            listing.state = Completion::Unfinished { progress, in_use };
        }
        // Windows lets nobody else read a locked file, so its name is all that we know.
        Err(FileProblem::Unreadable(_)) if in_use => {}
        Err(problem) => return Err(problem),
    }
    Ok(listing)
}

fn read_save(file: File) -> Result<(SaveHeader<IgnoredAny>, Option<Progress>), FileProblem> {
    let progress = Progress::last_in(&file, whole_lines_length(&file)?)?;
    Ok((whole_lines(file)?.header()?, progress))
}

fn whole_lines(mut file: File) -> Result<StepReader<'static>, FileProblem> {
    let length = whole_lines_length(&file)?;
    file.rewind()?;
    Ok(StepReader::of(BufReader::new(file.take(length)), length))
}
