//! The format's version, which every JSON file carries beside its own keys.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::FileProblem;

/// The version of every format that this release writes.
pub const VERSION: u64 = 3;

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub fn versioned_line(content: impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(&Versioned { version: VERSION, content })? + "\n")
}

/// The version is checked first, since a newer format may have any shape.
pub fn read_versioned<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, FileProblem> {
    readable_version(text, line)?;
    parse(text, line)
}

/// The version of `text`, unless it is newer than this release.
pub fn readable_version(text: &str, line: usize) -> Result<u64, FileProblem> {
    let Version { version } = parse(text, line)?;
    if version > VERSION { Err(FileProblem::Newer(version)) } else { Ok(version) }
}

/// Where the version's first digit is in `text`.
pub fn version_offset(text: &str) -> Option<usize> {
    const KEY: &str = "\"version\"";
    for (start, _) in text.match_indices(KEY) {
        if let Some(value) = text[start + KEY.len()..].trim_start().strip_prefix(':') {
            return Some(text.len() - value.trim_start().len());
        }
    }
    None
}

fn parse<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, FileProblem> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| FileProblem::damaged(line, error))
}
