//! A file that gets its name only once it is whole, so that nobody sees it half made.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::file_lock;

/// Unlike any other program's, since settings may be linked into a folder that is not ours.
const EXTENSION: &str = "parlor-partial";

/// It is locked from the start, and removed if it is dropped unnamed.
pub struct PartialFile {
    pub file: File,
    temporary: TemporaryPath,
    target: PathBuf,
}

struct TemporaryPath(PathBuf);

impl Drop for TemporaryPath {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

impl PartialFile {
    /// Makes the folder too, if need be.
    pub fn create(target: &Path) -> io::Result<Self> {
        if let Some(folder) = target.parent() {
            fs::create_dir_all(folder)?;
            remove_stale(folder);
        }
        let path = target.with_extension(format!("{:08x}.{EXTENSION}", rand::random::<u32>()));
        let file = File::options().read(true).write(true).create_new(true).open(&path)?;
        file_lock::wait_for(&file);
        Ok(Self { file, temporary: TemporaryPath(path), target: target.to_owned() })
    }

    /// Takes the place of whatever is at the target. The file stays locked.
    pub fn finish(self) -> io::Result<File> {
        fs::rename(&self.temporary.0, &self.target)?;
        Ok(self.file)
    }
}

/// Removes the partial files that a crash left in `folder`.
pub fn remove_stale(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let path = entry.path();
        if path.extension() == Some(EXTENSION.as_ref()) && is_stale(&path).unwrap_or(false) {
            let _ = fs::remove_file(path);
        }
    }
}

fn is_stale(path: &Path) -> io::Result<bool> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    let age = metadata.modified()?.elapsed().unwrap_or_default();
    // Its maker locks it before writing, so only a new and empty one can be in use unlocked.
    let is_being_made = metadata.len() == 0 && age < Duration::from_secs(60);
    Ok(!is_being_made && !file_lock::is_held(&file))
}
