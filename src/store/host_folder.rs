//! A host's files, which are kept apart from those of its owner's own games.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{hex, open_or_create, read_small, replace, sync_name};
use super::partial::PartialFile;
use super::quota::{Quota, Volume};
use super::version::versioned_line;
use super::{FileError, FileProblem, Home, json_lines, lock};
use crate::name::Name;

/// In megabytes. A guest has less, since one address can be many guests at once.
const QUOTA: u64 = 100;
const GUEST_QUOTA: u64 = 20;

/// The digest of a person's public key, in hex.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct KeyId(String);

/// The first key to use a name owns it.
#[derive(Serialize, Deserialize)]
pub struct NameClaim {
    pub name: Name,
    pub key: KeyId,
}

/// What one league gave one person.
#[derive(Serialize, Deserialize)]
pub struct SeasonAward {
    /// Names the league, so that one recorded twice around a crash counts once.
    pub league: String,
    pub key: KeyId,
    pub name: Name,
    pub points: usize,
}

/// One entrant's line of a league's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeagueRow {
    pub name: Name,
    pub human: bool,
    pub hands: u64,
    /// In chips.
    pub net: i64,
}

/// Only one host at a time has it.
pub struct HostFolder {
    path: PathBuf,
    pub volume: Volume,
    _lock: File,
}

impl KeyId {
    pub fn of(digest: &[u8]) -> Self {
        Self(hex(digest))
    }
}

impl TryFrom<String> for KeyId {
    type Error = &'static str;

    /// It names a folder, so nothing else may be in it.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_hex = !text.is_empty() && text.chars().all(|c| c.is_ascii_hexdigit());
        if is_hex { Ok(Self(text)) } else { Err("a key is named by hex digits") }
    }
}

impl HostFolder {
    pub fn take(owner: &Home) -> Result<Self, FileError> {
        let path = owner.data.join("host");
        let unwritable = |error| FileProblem::unwritable(error).with(&path);
        fs::create_dir_all(&path).map_err(unwritable)?;
        #[cfg(unix)]
        super::permissions::make_private(&path)?;
        let file = open_or_create(&path.join("lock")).map_err(unwritable)?;
        if !lock::take(&file) {
            return Err(FileProblem::OtherHost.with(&path));
        }
        // A crash left these.
        let _ = fs::remove_dir_all(path.join("guests"));
        Ok(Self { volume: Volume::of(&path), path, _lock: file })
    }

    /// Where the games that people share are kept.
    pub fn home(&self) -> Home {
        Home::at(&self.path)
    }

    pub fn home_of(&self, key: &KeyId) -> Home {
        self.home_of_visitor(&self.path.join("people").join(&key.0), QUOTA)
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

    fn claims_path(&self) -> PathBuf {
        self.path.join("names.jsonl")
    }

    /// A line that cannot be read is an error, since skipping it would give its name away. A last
    /// line that a crash tore is dropped: its name had not been granted.
    pub fn claims(&self) -> Result<Vec<NameClaim>, FileError> {
        let path = self.claims_path();
        let (claims, file_error) = json_lines::read(&path);
        match file_error {
            Some(FileError { problem: FileProblem::Damaged { line, .. }, .. })
                if json_lines::drop_if_torn(&path, line).unwrap_or(false) =>
            {
                Ok(claims)
            }
            Some(file_error) => Err(file_error),
            None => Ok(claims),
        }
    }

    pub fn add_claim(&self, claim: &NameClaim) -> Result<(), FileError> {
        json_lines::add(&self.claims_path(), &[claim])
    }

    /// `month` is such as `2026-12`.
    fn season_path(&self, month: &str) -> PathBuf {
        self.path.join("seasons").join(format!("{month}.jsonl"))
    }

    pub fn awards(&self, month: &str) -> (Vec<SeasonAward>, Option<FileError>) {
        json_lines::read(&self.season_path(month))
    }

    pub fn add_awards(&self, month: &str, awards: &[SeasonAward]) -> Result<(), FileError> {
        json_lines::add(&self.season_path(month), awards)
    }

    fn league_path(&self) -> PathBuf {
        self.path.join("latest-league.jsonl")
    }

    pub fn latest_league(&self) -> (Vec<LeagueRow>, Option<FileError>) {
        json_lines::read(&self.league_path())
    }

    pub fn set_latest_league(&self, lines: &[LeagueRow]) -> Result<(), FileError> {
        let path = self.league_path();
        let text: io::Result<String> = lines.iter().map(versioned_line).collect();
        text.and_then(|text| replace(&path, text.as_bytes()))
            .map_err(|error| FileProblem::unwritable(error).with(&path))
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
