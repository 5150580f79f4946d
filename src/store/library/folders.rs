//! Where a home's games are.

use std::path::{Path, PathBuf};

use crate::store::FileError;
use crate::store::files::paths_in;
use crate::store::id::EXTENSION;

/// The folder of unfinished games.
pub const SAVES: &str = "saves";
pub const FINISHED: &str = "games";

pub fn games_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = paths_in(folder)?;
    paths.retain(|path| path.extension() == Some(EXTENSION.as_ref()));
    Ok(paths)
}
