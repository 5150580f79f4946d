//! A host keeps one log of a shared game, and each player's library has a summary that leads to it.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

use super::folders::{FINISHED, SAVES};
use crate::store::files::{folder_of, remove_if_present};
use crate::store::step_log::StepReader;
use crate::store::{FileError, FileProblem};

/// The host's log of the game of which a person has this share: `games/ID`, for `people/KEY/games/ID`.
pub fn shared_log(share: &Path) -> PathBuf {
    let host = share.ancestors().nth(4).unwrap_or(share);
    host.join(FINISHED).join(share.file_name().unwrap_or_default())
}

/// Deletes the log of a room's game if `share`, which has been deleted, was the last way to it.
pub fn delete_log_if_unshared(share: &Path) -> Result<(), FileError> {
    let log = shared_log(share);
    let Some(name) = log.file_name().filter(|_| is_a_rooms_log(&log)) else { return Ok(()) };
    let host = folder_of(folder_of(&log));
    let is_gone = |path: PathBuf| matches!(path.try_exists(), Ok(false));
    let has_no_share = |person: io::Result<fs::DirEntry>| {
        person.is_ok_and(|person| is_gone(person.path().join(FINISHED).join(name)))
    };
    // While there is a save, some shares may have yet to be written.
    if is_gone(host.join(SAVES).join(name))
        && fs::read_dir(host.join("people")).is_ok_and(|mut people| people.all(has_no_share))
    {
        remove_if_present(&log).map_err(|error| FileProblem::unwritable(error).with(&log))?;
    }
    Ok(())
}

pub fn is_a_rooms_log(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let mut steps = StepReader::of(BufReader::new(file), 0);
    let header = steps.required_line().and_then(|_summary| steps.header::<IgnoredAny>());
    header.is_ok_and(|header| header.room.is_some())
}
