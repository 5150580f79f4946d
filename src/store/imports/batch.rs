//! A file of imported hands, which is written whole and never changed.
//!
//! After its header it has a line for each hand's summary, and then a line for each hand.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::input::Lines;
use crate::poker::tracking::{Account, Accounts, HandEntry, HandSummary, TrackedHand};
use crate::store::files::{replace, sync_name};
use crate::store::version::{read_versioned, versioned_line};
use crate::store::{FileError, FileProblem};

/// The most hands in one. A kill costs no more than the reading of so many.
pub const BATCH: usize = 4_000;
const EXTENSION: &str = "jsonl";

/// Where a hand is in its import: a batch's number, and its place in that.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct HandPlace(pub u32, pub u16);

#[derive(Serialize, Deserialize)]
struct Header {
    hands: u16,
    accounts: Vec<Account>,
}

pub struct BatchSummaries {
    pub accounts: Vec<Account>,
    pub summaries: Vec<HandSummary>,
}

pub struct BatchFile {
    pub number: u32,
    path: PathBuf,
}

impl BatchFile {
    pub(super) fn numbered(folder: &Path, number: u32) -> Self {
        Self { number, path: folder.join(format!("{number:05}.{EXTENSION}")) }
    }

    /// None for any other file.
    pub(super) fn at(path: PathBuf) -> Option<Self> {
        let number = path.file_stem()?.to_str()?.parse().ok()?;
        (path.extension()? == EXTENSION).then_some(Self { number, path })
    }

    pub fn write(&self, entries: Vec<HandEntry>) -> Result<(), FileError> {
        let written = text_of(entries).and_then(|text| replace(&self.path, text.as_bytes()));
        let written = written.and_then(|()| sync_name(&self.path));
        written.map_err(|error| FileProblem::unwritable(error).with(&self.path))
    }

    pub fn count(&self) -> Result<usize, FileError> {
        self.read(|header, _| Ok(header.hands.into()))
    }

    pub fn summaries(&self) -> Result<BatchSummaries, FileError> {
        self.read(|Header { hands, accounts }, lines| {
            let mut summaries = Vec::with_capacity(hands.into());
            for _ in 0..hands {
                let summary: HandSummary = next_line(lines)?;
                if summary.account as usize >= accounts.len() {
                    return Err(FileProblem::damaged(
                        lines.number,
                        "its account is not in the header",
                    ));
                }
                summaries.push(summary);
            }
            Ok(BatchSummaries { accounts, summaries })
        })
    }

    pub fn hand(&self, place: u16) -> Result<TrackedHand, FileError> {
        self.read(|header, lines| {
            lines.pass(usize::from(header.hands) + usize::from(place))?;
            next_line(lines)
        })
    }

    fn read<T>(
        &self,
        the_rest: impl FnOnce(Header, &mut Lines<BufReader<File>>) -> Result<T, FileProblem>,
    ) -> Result<T, FileError> {
        let read = || {
            let mut lines = Lines::new(BufReader::new(File::open(&self.path)?));
            let header = read_versioned(&lines.next().transpose()?.unwrap_or_default(), 1)?;
            the_rest(header, &mut lines)
        };
        read().map_err(|problem| problem.with(&self.path))
    }
}

fn next_line<T: DeserializeOwned>(lines: &mut Lines<BufReader<File>>) -> Result<T, FileProblem> {
    let line = lines.next().transpose()?.unwrap_or_default();
    serde_json::from_str(&line).map_err(|error| FileProblem::damaged(lines.number, error))
}

fn text_of(entries: Vec<HandEntry>) -> io::Result<String> {
    let (count, mut accounts) = (entries.len() as u16, Accounts::default());
    let (mut summaries, mut hands) = (String::new(), String::new());
    for HandEntry { account, summary, hand } in entries {
        let summary = HandSummary { account: accounts.index_of(account), ..summary };
        summaries += &(serde_json::to_string(&summary)? + "\n");
        hands += &(serde_json::to_string(&hand)? + "\n");
    }
    Ok(versioned_line(Header { hands: count, accounts: accounts.all })? + &summaries + &hands)
}
