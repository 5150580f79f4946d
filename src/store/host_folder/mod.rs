//! A host's files, which are kept apart from those of its owner's own games.

mod control;
mod members;
mod records;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::civil::Date;

pub use self::control::{ControlFolder, OwnersCommand, Reply};
pub use self::members::{KeyId, Member, MemberFiles, MemberId, NameClaim};
use self::records::Records;
pub use self::records::{ClubGame, DayResult, LeagueRow, SeasonAward, SlowClock};
use super::files::{open_or_create, read_small, sync_name};
use super::partial::PartialFile;
use super::quota::{Quota, Volume};
use super::{FileError, FileProblem, Home};
use crate::file_lock;

/// In megabytes. A guest has less, since one address can be many guests at once.
const QUOTA: u64 = 100;
const GUEST_QUOTA: u64 = 20;

/// Only one host at a time has it.
pub struct HostFolder {
    path: PathBuf,
    pub volume: Volume,
    _lock: File,
}

impl HostFolder {
    pub fn take(owner: &Home) -> Result<Self, FileError> {
        let path = owner.data.join("host");
        let unwritable = |error| FileProblem::unwritable(error).with(&path);
        fs::create_dir_all(&path).map_err(unwritable)?;
        #[cfg(unix)]
        super::permissions::make_private(&path)?;
        let file = open_or_create(&path.join("lock")).map_err(unwritable)?;
        if !file_lock::take(&file) {
            return Err(FileProblem::OtherHost.with(&path));
        }
        // A crash left these.
        let _ = fs::remove_dir_all(path.join("guests"));
        let _ = fs::remove_dir_all(path.join("control"));
        fs::create_dir_all(path.join("control")).map_err(unwritable)?;
        Ok(Self { volume: Volume::of(&path), path, _lock: file })
    }

    /// Where the games that people share are kept.
    pub fn home(&self) -> Home {
        Home::at(&self.path)
    }

    pub fn home_of(&self, member: &MemberId) -> Home {
        self.home_of_visitor(&self.path.join("people").join(member.0.as_str()), QUOTA)
    }

    pub fn home_of_guest(&self, number: u64) -> Home {
        self.home_of_visitor(&self.path.join("guests").join(number.to_string()), GUEST_QUOTA)
    }

    fn home_of_visitor(&self, folder: &Path, megabytes: u64) -> Home {
        Home { quota: Some(Quota { megabytes, volume: self.volume.clone() }), ..Home::at(folder) }
    }

    pub fn forget_guest(&self, number: u64) {
        let home = self.home_of_guest(number);
        // A later attempt would make the folder again.
        home.finish_trying();
        let _ = fs::remove_dir_all(home.data);
    }

    pub fn key_path(&self) -> PathBuf {
        self.path.join("ssh_host_ed25519_key")
    }

    /// The text of the host's key. If there is none yet, it is what `make` gives.
    pub fn key(&self, make: impl FnOnce() -> io::Result<String>) -> Result<String, FileError> {
        let path = self.key_path();
        if let Some(text) = read_small(&path).map_err(|problem| problem.with(&path))? {
            return Ok(text);
        }
        let made = make().and_then(|text| write_secret(&path, &text).map(|()| text));
        made.map_err(|error| FileProblem::unwritable(error).with(&path))
    }

    pub fn member_files(&self) -> MemberFiles {
        MemberFiles::within(&self.path)
    }

    pub fn control(&self) -> ControlFolder {
        ControlFolder(self.path.join("control"))
    }

    /// `month` is such as `2026-12`.
    pub fn awards(&self, month: &str) -> Records<SeasonAward> {
        Records::at(self.path.join("seasons").join(format!("{month}.jsonl")))
    }

    pub fn latest_league(&self) -> Records<LeagueRow> {
        Records::at(self.path.join("latest-league.jsonl"))
    }

    pub fn rated_games(&self) -> Records<ClubGame> {
        Records::at(self.path.join("rated-games.jsonl"))
    }

    pub fn day(&self, date: Date) -> Records<DayResult> {
        Records::at(self.path.join("days").join(format!("{date}.jsonl")))
    }

    pub fn slow_clocks(&self) -> Records<SlowClock> {
        Records::at(self.path.join("slow-clocks.jsonl"))
    }
}

fn write_secret(path: &Path, text: &str) -> io::Result<()> {
    let mut partial = PartialFile::create(path)?;
    #[cfg(unix)]
    partial.file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    partial.file.write_all(text.as_bytes())?;
    partial.file.sync_data()?;
    partial.finish()?;
    sync_name(path)
}
