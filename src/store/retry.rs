//! Work that the disk has refused, and that is tried again until it is done.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use crate::locked;

const BETWEEN_ATTEMPTS: Duration = Duration::from_secs(1);

/// Says whether the work is done.
type RetryAction = Box<dyn FnMut() -> bool + Send>;
/// None once it is done or given up.
type RetrySlot = Mutex<Option<RetryAction>>;

/// Each has the folder of the home that it writes to.
static RETRIES: Mutex<Vec<(PathBuf, Weak<RetrySlot>)>> = Mutex::new(Vec::new());

/// Calls `attempt` in the background, now and then, until it returns true.
pub(super) fn keep_trying(folder: &Path, attempt: impl FnMut() -> bool + Send + 'static) {
    let retry: Arc<RetrySlot> = Arc::new(Mutex::new(Some(Box::new(attempt))));
    let mut retries = locked(&RETRIES);
    retries.retain(|(_, retry)| retry.strong_count() > 0);
    retries.push((folder.to_owned(), Arc::downgrade(&retry)));
    std::thread::spawn(move || {
        while locked(&retry).is_some() {
            std::thread::sleep(BETWEEN_ATTEMPTS);
            locked(&retry).take_if(|attempt| attempt());
        }
    });
}

/// Makes a last attempt at whatever is still to be written in `folder`.
/// Returns how many failed.
pub(super) fn finish_trying(folder: &Path) -> usize {
    let own: Vec<_> =
        locked(&RETRIES).extract_if(.., |(written_to, _)| written_to.starts_with(folder)).collect();
    let mut failures = 0;
    for retry in own.iter().filter_map(|(_, retry)| retry.upgrade()) {
        let attempt = locked(&retry).take();
        if attempt.is_some_and(|mut attempt| !attempt()) {
            failures += 1;
        }
    }
    failures
}
