//! Saved solves, a file for each.
//!
//! A file has a line of JSON, then the solution's figures, and then the SHA-256 of all that.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::files::{hex, paths_in, remove_if_present, replace};
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem};
use crate::input::LONGEST_LINE;
use crate::name::Name;
use crate::poker::solver::{Precision, Solution, SolveConfig, SolverInput};

const EXTENSION: &str = "solve";
const DIGEST_BYTES: usize = 32;

/// A spot to solve, with what goes with it on the study screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveRequest {
    pub config: SolveConfig,
    /// What the two players are called, such as BB and BTN.
    pub players: [Name; 2],
    /// The exploitability to reach, as a share of the pot.
    pub accuracy: f64,
    /// What each player ended with before anything was locked.
    pub values_without_locks: Option<[f64; 2]>,
}

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveProgress {
    pub iterations: u32,
    /// As a share of the pot.
    pub exploitability: f64,
    /// The chips that each player ends with.
    pub values: [f64; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolveHeader {
    /// None for the latest solve that nobody has named.
    pub name: Option<Name>,
    pub saved: Timestamp,
    pub request: SolveRequest,
    pub progress: SolveProgress,
}

pub struct SavedSolve {
    pub header: SolveHeader,
    pub solution: Solution,
}

#[derive(Clone)]
pub struct Solves {
    folder: PathBuf,
}

impl SolveRequest {
    pub fn new(config: SolveConfig, players: [&str; 2], accuracy: f64) -> Self {
        Self {
            config,
            players: players.map(Name::of_our_own),
            accuracy,
            values_without_locks: None,
        }
    }

    /// A solve that has once needed floats keeps them.
    pub fn aim_for(&mut self, accuracy: f64) {
        self.accuracy = accuracy;
        if Precision::for_accuracy(accuracy) == Precision::Full {
            self.config.precision = Precision::Full;
        }
    }

    /// From 0 to 1. The exploitability falls about as the square of the iterations.
    pub fn fraction_done_at(&self, exploitability: f64) -> f64 {
        (self.accuracy / exploitability).sqrt().min(1.0)
    }
}

impl SolveProgress {
    pub fn of(solution: &Solution, exploitability: f64) -> Self {
        Self { iterations: solution.iterations, exploitability, values: solution.values() }
    }
}

impl Solves {
    pub(super) fn within(data: &Path) -> Self {
        Self { folder: data.join("solves") }
    }

    /// A name may hold anything, so it is not the file's.
    pub fn path(&self, name: Option<&Name>) -> PathBuf {
        let stem = name.map_or("latest".into(), |name| hex(&Sha256::digest(name.key())[..8]));
        self.folder.join(stem).with_extension(EXTENSION)
    }

    pub fn has(&self, name: Option<&Name>) -> bool {
        self.path(name).exists()
    }

    pub fn has_any(&self) -> bool {
        fs::read_dir(&self.folder).is_ok_and(|mut files| files.next().is_some())
    }

    /// `snapshot` is what [`Solution::snapshot`] gave.
    pub fn save(
        &self,
        name: Option<&Name>,
        request: &SolveRequest,
        progress: SolveProgress,
        snapshot: &Solution,
    ) -> Result<(), FileError> {
        let header = SolveHeader {
            name: name.cloned(),
            saved: Timestamp::now(),
            request: request.clone(),
            progress,
        };
        let path = self.path(name);
        let written = versioned_line(header).and_then(|line| {
            let mut bytes = line.into_bytes();
            snapshot.write(&mut bytes);
            let digest = Sha256::digest(&bytes);
            bytes.extend(digest);
            replace(&path, &bytes)
        });
        written.map_err(|error| FileProblem::unwritable(error).with(&path))
    }

    /// Each with its file, the newest first. Then the files that cannot be read.
    pub fn list(&self) -> (Vec<(PathBuf, SolveHeader)>, Vec<FileError>) {
        let (mut solves, mut errors) = (Vec::new(), Vec::new());
        let paths = match paths_in(&self.folder) {
            Ok(paths) => paths,
            Err(error) => return (solves, vec![error]),
        };
        for path in paths.into_iter().filter(|path| path.extension() == Some(EXTENSION.as_ref())) {
            match File::open(&path)
                .map_err(FileProblem::from)
                .and_then(|file| read_header(BufReader::new(file)))
            {
                Ok((header, _)) => solves.push((path, header)),
                Err(problem) => errors.push(problem.with(&path)),
            }
        }
        solves.sort_by_key(|(_, header)| std::cmp::Reverse(header.saved));
        (solves, errors)
    }

    pub fn open(path: &Path) -> Result<SavedSolve, FileError> {
        let read = fs::read(path).map_err(FileProblem::from).and_then(|bytes| read_solve(&bytes));
        read.map_err(|problem| problem.with(path))
    }

    pub fn delete(path: &Path) -> Result<(), FileError> {
        remove_if_present(path).map_err(|error| FileProblem::unwritable(error).with(path))
    }
}

/// With the length of its line.
fn read_header(source: impl BufRead) -> Result<(SolveHeader, usize), FileProblem> {
    let mut line = Vec::new();
    source.take(16 * LONGEST_LINE as u64).read_until(b'\n', &mut line)?;
    match read_versioned(&String::from_utf8_lossy(&line), 1) {
        Err(FileProblem::Damaged { .. }) => Err(damaged()),
        header => Ok((header?, line.len())),
    }
}

/// Nobody edits such a file, so a line's number would be no help.
fn damaged() -> FileProblem {
    FileProblem::Unreadable(
        "it is damaged, having been cut short or changed since it was saved".into(),
    )
}

fn read_solve(bytes: &[u8]) -> Result<SavedSolve, FileProblem> {
    let (header, length) = read_header(bytes)?;
    let (content, digest) = bytes.split_last_chunk::<DIGEST_BYTES>().ok_or_else(damaged)?;
    let figures = content
        .get(length..)
        .filter(|_| Sha256::digest(content)[..] == *digest)
        .ok_or_else(damaged)?;
    let input = SolverInput::new(header.request.config.clone());
    let input = input.map_err(|cause| FileProblem::damaged(1, cause))?;
    let solution = Solution::read(input, header.progress.iterations, figures);
    let solution = solution.map_err(|cause| FileProblem::Unreadable(cause.to_string()))?;
    Ok(SavedSolve { header, solution: solution.ok_or_else(damaged)? })
}
