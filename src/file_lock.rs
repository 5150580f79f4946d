//! The locks by which copies of the program keep out of each other's way. None keeps a reader out,
//! and each lasts until its file is closed.
//!
//! On a file system that has no locks, everything counts as free.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::time::Duration;

pub use self::system::wait_for;

#[cfg(not(windows))]
mod system {
    use super::{File, io};

    pub fn try_to_take(file: &File) -> io::Result<()> {
        Ok(file.try_lock()?)
    }

    /// Takes a lock that nobody keeps for long.
    pub fn wait_for(file: &File) {
        let _ = file.lock();
    }

    pub fn try_for_an_instant(file: &File) -> io::Result<()> {
        file.try_lock_shared()?;
        file.unlock()
    }
}

/// Windows lets nobody else read the bytes that are locked, so these lock one far beyond any file's end.
#[cfg(windows)]
mod system {
    use file_guard::Lock::{Exclusive, Shared};

    use super::{File, io};

    const BYTE: usize = isize::MAX as usize / 2;

    pub fn try_to_take(file: &File) -> io::Result<()> {
        file_guard::try_lock(file, Exclusive, BYTE, 1).map(std::mem::forget)
    }

    /// Takes a lock that nobody keeps for long.
    pub fn wait_for(file: &File) {
        let _ = file_guard::lock(file, Exclusive, BYTE, 1).map(std::mem::forget);
    }

    pub fn try_for_an_instant(file: &File) -> io::Result<()> {
        file_guard::try_lock(file, Shared, BYTE, 1).map(drop)
    }
}

fn is_refused(attempt: io::Result<()>) -> bool {
    attempt.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

/// Takes the lock, unless another copy keeps it.
pub fn take(file: &File) -> bool {
    // `is_held` has the lock for an instant, so one refusal proves nothing.
    for _ in 0..5 {
        if !is_refused(system::try_to_take(file)) {
            return true;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    false
}

/// Whether some other handle has the lock.
pub fn is_held(file: &File) -> bool {
    is_refused(system::try_for_an_instant(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locked_file_can_be_read_and_is_free_once_it_is_closed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        std::fs::write(&path, "steps").unwrap();
        let [first, second] = [(); 2].map(|()| File::open(&path).unwrap());
        assert!(!is_held(&second) && take(&first) && is_held(&second) && !take(&second));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "steps");
        drop(first);
        assert!(take(&second));
    }
}
