//! Where a home's games are.

use std::fs;
use std::path::{Path, PathBuf};

use crate::store::id::EXTENSION;

/// The folder of unfinished games.
pub const SAVES: &str = "saves";
pub const FINISHED: &str = "games";

/// The games' files in a folder.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let paths = entries.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension() == Some(EXTENSION.as_ref())).collect()
}
