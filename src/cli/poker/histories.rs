//! What the commands that use hand histories share.

use std::path::Path;

use crate::cli::tool::{Failure, Outcome};
use crate::poker::history::HistoryFile;

/// `items` a few at a time: enough to share among threads, and few enough to answer soon.
pub fn in_batches<T>(mut items: impl Iterator<Item = T>) -> impl Iterator<Item = Vec<T>> {
    let size = 8 * rayon::current_num_threads();
    std::iter::repeat_with(move || items.by_ref().take(size).collect::<Vec<_>>())
        .take_while(|batch| !batch.is_empty())
}

pub fn open_history(path: &Path) -> Outcome<HistoryFile> {
    HistoryFile::open(path).map_err(|error| Failure::with_file(path, error))
}
