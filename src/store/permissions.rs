//! Keeps a host's files from the machine's other users. They hold every card, and the host's key.

use std::fs::{self, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use super::files::is_absent;
use super::{FileError, FileProblem};

/// Covers all that is in `folder`, and every file that this process makes from now on.
pub fn make_private(folder: &Path) -> Result<(), FileError> {
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    // The folder itself may be a link to another disk. No link inside it is followed.
    let root = fs::canonicalize(folder).map_err(|error| FileProblem::from(error).with(folder))?;
    let mut waiting = vec![root];
    while let Some(path) = waiting.pop() {
        let outcome = fs::symlink_metadata(&path).and_then(|metadata| {
            // A folder is closed before it is read, so nobody else can change what is found.
            restrict(&path, &metadata)?;
            if metadata.is_dir() {
                for entry in fs::read_dir(&path)? {
                    let entry = entry?;
                    // It is the file system's own, if the folder is a mount point.
                    if entry.file_name() != "lost+found" {
                        waiting.push(entry.path());
                    }
                }
            }
            Ok(())
        });
        if let Err(error) = outcome
            && !is_absent(&error)
        {
            return Err(FileProblem::NotPrivate(error.to_string()).with(&path));
        }
    }
    Ok(())
}

fn restrict(path: &Path, metadata: &Metadata) -> io::Result<()> {
    let mode = if metadata.is_dir() { 0o700 } else { 0o600 };
    // For a file of another user's the attempt fails, which is better learnt now than in play.
    let is_right =
        metadata.mode() & 0o777 == mode && metadata.uid() == rustix::process::geteuid().as_raw();
    if metadata.is_symlink() || is_right {
        return Ok(());
    }
    fs::set_permissions(path, Permissions::from_mode(mode))
}
