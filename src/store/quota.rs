//! How much of a host's disk one visitor may fill, and how much must stay free.

use std::fs;
use std::path::{Path, PathBuf};
#[cfg(test)]
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::NoSpace;
use super::library::Library;

const MB: u64 = 1_000_000;
/// A save can grow when it is resumed, which is never refused, so their number is limited too.
const MOST_SAVES: usize = 50;
/// The least that a file takes on the usual disks.
const BLOCK: u64 = 4096;

/// The file system that a host's folder is on.
#[derive(Clone, Debug)]
pub struct Volume {
    folder: PathBuf,
    #[cfg(test)]
    seems_full: std::sync::Arc<AtomicBool>,
}

#[derive(Clone, Debug)]
pub(super) struct Quota {
    pub megabytes: u64,
    pub volume: Volume,
}

impl Volume {
    pub(super) fn of(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            #[cfg(test)]
            seems_full: Default::default(),
        }
    }

    /// A file system that does not tell its size is taken to have space.
    pub fn check_space(&self) -> Result<(), NoSpace> {
        let Ok(stats) = fs4::statvfs(&self.folder) else { return Ok(()) };
        let free = stats.available_space();
        #[cfg(test)]
        let free = if self.seems_full.load(Relaxed) { 0 } else { free };
        if free < reserve(stats.total_space()) { Err(NoSpace::DiskIsNearlyFull) } else { Ok(()) }
    }

    #[cfg(all(test, feature = "host"))]
    pub fn seem_full(&self, seems_full: bool) {
        self.seems_full.store(seems_full, Relaxed);
    }
}

/// What is left free on a disk of `total` bytes, for the games that have begun.
fn reserve(total: u64) -> u64 {
    (total / 10).min(250 * MB)
}

impl Quota {
    /// Whether a new game may begin for the visitor whose files are in `folder`.
    pub fn check(&self, folder: &Path, library: &Library) -> Result<(), NoSpace> {
        self.volume.check_space()?;
        if library.count_saves() >= MOST_SAVES {
            return Err(NoSpace::TooManySaves(MOST_SAVES));
        }
        // The host's leagues count for nobody, since its schedule limits them.
        let room_logs: u64 = library.room_logs().iter().map(|log| size_of(log)).sum();
        if size_of(folder) + room_logs >= self.megabytes * MB {
            return Err(NoSpace::OverQuota(self.megabytes));
        }
        Ok(())
    }
}

/// Of a file, or of all that is in a folder.
fn size_of(path: &Path) -> u64 {
    let Ok(metadata) = fs::symlink_metadata(path) else { return 0 };
    if !metadata.is_dir() {
        return metadata.len().next_multiple_of(BLOCK);
    }
    fs::read_dir(path).into_iter().flatten().flatten().map(|entry| size_of(&entry.path())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_disk_keeps_250_mb_free_and_a_small_one_a_tenth() {
        assert_eq!([0, 50 * MB, 500_000 * MB].map(reserve), [0, 5 * MB, 250 * MB]);
    }
}
