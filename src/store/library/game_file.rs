//! Reads a game's listing from the first lines of its file.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Deserialize;

use super::listing::{CompletionStatus, Listing};
use crate::file_lock;
use crate::ogi::ladder::Rung;
use crate::store::files::{is_absent, whole_lines_length};
use crate::store::finished::FinishedHeader;
use crate::store::step_log::{Progress, SaveHeader, StepReader};
use crate::store::version::read_versioned;
use crate::store::{FileError, FileProblem, GameId, GameKind, GameSummary};

/// All that a list needs of any game's setup.
#[derive(Deserialize)]
struct ListedSetup {
    rung: Option<Rung>,
}

pub enum GameFile {
    Save(PathBuf),
    Finished(PathBuf),
}

impl GameFile {
    fn path(&self) -> &Path {
        match self {
            Self::Save(path) | Self::Finished(path) => path,
        }
    }

    pub fn id(&self) -> GameId {
        GameId::of(self.path())
    }

    /// None if the file has gone since its folder was read.
    pub fn listing(&self) -> Result<Option<Listing>, FileError> {
        let listing = match (File::open(self.path()), self) {
            (Ok(file), Self::Save(path)) => list_save(file, path),
            (Ok(file), Self::Finished(path)) => list_finished(file, path),
            (Err(error), _) if is_absent(&error) => return Ok(None),
            (Err(error), _) => Err(error.into()),
        };
        listing.map(Some).map_err(|problem| problem.with(self.path()))
    }
}

/// Newest first, and the files that cannot be read.
pub fn list(files: &[GameFile]) -> (Vec<Listing>, Vec<FileError>) {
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

fn list_finished(file: File, path: &Path) -> Result<Listing, FileProblem> {
    let mut lines = StepReader::of(BufReader::with_capacity(1 << 10, file), 0);
    let FinishedHeader { summary, share } = read_versioned(&lines.required_line()?, 1)?;
    let GameSummary { game, time, players, level, finishes, .. } = summary;
    let has_a_rung = game == GameKind::Ogi && level.is_some();
    // A log that is damaged is named when the game is opened.
    let header = has_a_rung.then(|| lines.header::<ListedSetup>().ok()).flatten();
    Ok(Listing {
        id: GameId::of(path),
        path: path.to_owned(),
        game,
        time,
        players,
        level,
        rung: header.and_then(|header| header.setup.rung),
        state: CompletionStatus::Finished { finishes },
        room: None,
        share,
    })
}

fn list_save(file: File, path: &Path) -> Result<Listing, FileProblem> {
    let id = GameId::of(path);
    let in_use = file_lock::is_held(&file);
    let mut listing = Listing {
        game: id.game().unwrap_or_default(),
        id,
        path: path.to_owned(),
        time: file.metadata()?.modified()?.try_into().unwrap_or_default(),
        players: Vec::new(),
        level: None,
        rung: None,
        state: CompletionStatus::Unfinished { progress: None, in_use },
        room: None,
        share: None,
    };
    match read_save(file) {
        Ok((header, progress)) => {
            listing.game = header.game;
            listing.players = header.players;
            listing.level = header.level;
            listing.rung = header.level.and(header.setup.and_then(|setup| setup.rung));
            listing.room = header.room;
            listing.state = CompletionStatus::Unfinished { progress, in_use };
        }
        // Windows lets nobody else read a locked file, so its name is all that we know.
        Err(FileProblem::Unreadable(_)) if in_use => {}
        Err(problem) => return Err(problem),
    }
    Ok(listing)
}

fn read_save(
    file: File,
) -> Result<(SaveHeader<Option<ListedSetup>>, Option<Progress>), FileProblem> {
    let progress = Progress::last_in(&file, whole_lines_length(&file)?)?;
    Ok((StepReader::of_whole_lines(file)?.header()?, progress))
}
