//! The locks by which copies of the program keep out of each other's way.
//!
//! On a file system that has no locks, everything counts as free.

use std::fs::{File, TryLockError};
use std::time::Duration;

/// Takes the lock, unless another copy keeps it.
pub fn take(file: &File) -> bool {
    // `is_held` has the lock for an instant, so one refusal proves nothing.
    for _ in 0..5 {
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return true;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    false
}

/// Takes a lock that nobody keeps for long.
pub fn wait_for(file: &File) {
    let _ = file.lock();
}

/// Whether some other handle has the lock.
pub fn is_held(file: &File) -> bool {
    let is_held = matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    let _ = file.unlock();
    is_held
}
