//! The people who have keys, and their names.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use crate::name::Name;
use crate::store::files::hex;
use crate::store::{FileError, FileProblem, json_lines};

/// The digest of a public key, in hex.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct KeyId(String);

/// Usually the digest of a person's first key. It stays theirs if they remove that key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub KeyId);

/// The first person to use a name owns it.
#[derive(Serialize, Deserialize)]
pub struct NameClaim {
    pub name: Name,
    #[serde(rename = "key")]
    pub member: MemberId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub keys: Vec<KeyId>,
    /// Anyone can add a public key, so it is not theirs until it has logged in under their name.
    pub unproved_keys: Vec<KeyId>,
    pub former_names: Vec<Name>,
    pub is_banned: bool,
}

pub struct MemberFiles {
    names: PathBuf,
    members: PathBuf,
}

impl KeyId {
    pub fn of(digest: &[u8]) -> Self {
        Self(hex(digest))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As `ssh-keygen -l` shows it.
    pub fn fingerprint(&self) -> String {
        let byte = |at| u8::from_str_radix(self.0.get(at..at + 2)?, 16).ok();
        let digest: Vec<_> = (0..).step_by(2).map_while(byte).collect();
        format!("SHA256:{}", BASE64_STANDARD_NO_PAD.encode(digest))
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

impl Member {
    /// Someone who has only their first key. That goes without saying, and so has no line in the file.
    pub fn new(id: MemberId) -> Self {
        let (unproved_keys, former_names) = (Vec::new(), Vec::new());
        Self { keys: vec![id.0.clone()], id, unproved_keys, former_names, is_banned: false }
    }
}

impl MemberFiles {
    pub(super) fn within(folder: &Path) -> Self {
        Self { names: folder.join("names.jsonl"), members: folder.join("members.jsonl") }
    }

    /// A line that cannot be read is an error, since skipping it would give its name away. A last
    /// line that a crash tore is dropped: its name had not been granted.
    pub fn claims(&self) -> Result<Vec<NameClaim>, FileError> {
        let (claims, file_error) = json_lines::read(&self.names);
        match file_error {
            Some(FileError { problem: FileProblem::Damaged { line, .. }, .. })
                if json_lines::drop_if_torn(&self.names, line).unwrap_or(false) =>
            {
                Ok(claims)
            }
            Some(file_error) => Err(file_error),
            None => Ok(claims),
        }
    }

    pub fn add_claim(&self, claim: &NameClaim) -> Result<(), FileError> {
        json_lines::add(&self.names, &[claim])
    }

    pub fn set_claims(&self, claims: &[NameClaim]) -> Result<(), FileError> {
        json_lines::set(&self.names, claims)
    }

    /// A line that cannot be read is an error, since skipping it would lift a ban or restore a key.
    pub fn members(&self) -> Result<Vec<Member>, FileError> {
        let (members, file_error) = json_lines::read(&self.members);
        file_error.map_or(Ok(members), Err)
    }

    pub fn set_members<'a>(&self, all: impl Iterator<Item = &'a Member>) -> Result<(), FileError> {
        let changed: Vec<_> = all.filter(|it| **it != Member::new(it.id.clone())).collect();
        json_lines::set(&self.members, &changed)
    }
}
