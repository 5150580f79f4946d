//! How the owner's commands reach a running host: as files in its folder, which only they can write to.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::file_lock;
use crate::name::Name;
use crate::store::files::{is_absent, paths_in, read_small};
use crate::store::partial::PartialFile;
use crate::store::{FileError, FileProblem, Home};

const PATIENCE: Duration = Duration::from_secs(15);
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

#[derive(Serialize, Deserialize, clap::Subcommand)]
pub enum OwnersCommand {
    /// List who is connected to the running host, and who is banned
    Who,
    /// Show a message to everyone who is connected
    Say {
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Disconnect someone
    Kick { name: Name },
    /// Disconnect someone, and refuse their keys from now on
    Ban { name: Name },
    /// Lift a ban
    Unban { name: Name },
}

/// What to print, or why the command was refused.
pub type Reply = Result<String, String>;

pub struct ControlFolder(pub(super) PathBuf);

impl ControlFolder {
    /// None unless a host is running in that home.
    pub fn of_the_running_host(owner: &Home) -> Result<Option<Self>, FileError> {
        let host = owner.data.join("host");
        match File::open(host.join("lock")) {
            Ok(file) => Ok(file_lock::is_held(&file).then(|| Self(host.join("control")))),
            Err(error) if is_absent(&error) => Ok(None),
            Err(error) => Err(FileProblem::from(error).with(&host)),
        }
    }

    /// None if the host does not answer, in which case the command is taken back.
    pub fn send(&self, command: &OwnersCommand) -> Result<Option<Reply>, FileError> {
        let path = self.0.join(format!("{:016x}.command", rand::random::<u64>()));
        write(&path, command)?;
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            if let Some(reply) = take(&path.with_extension("reply"))? {
                return Ok(Some(reply));
            }
            std::thread::sleep(BETWEEN_LOOKS);
        }
        take::<OwnersCommand>(&path).map(|_| None)
    }

    pub fn answer(&self, obey: impl Fn(OwnersCommand) -> Reply) -> Result<(), FileError> {
        for path in paths_in(&self.0)? {
            if path.extension() == Some("command".as_ref())
                && let Some(command) = take(&path)?
            {
                write(&path.with_extension("reply"), &obey(command))?;
            }
        }
        Ok(())
    }
}

fn write(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let written = PartialFile::create(path).and_then(|partial| {
        serde_json::to_writer(&partial.file, value)?;
        // What root writes must belong to the user that the host runs as.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&partial.file, Some(fs::metadata(path.with_file_name("."))?.uid()), None)?;
        }
        partial.finish()
    });
    written.map(drop).map_err(|error| FileProblem::unwritable(error).with(path))
}

/// Reads the file and removes it, if it is there.
fn take<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FileError> {
    let Some(text) = read_small(path).map_err(|it| it.with(path))? else { return Ok(None) };
    fs::remove_file(path).map_err(|error| FileProblem::unwritable(error).with(path))?;
    serde_json::from_str(&text).map_err(|error| FileProblem::damaged(1, error).with(path))
}
