//! The lines of a step log: a header, and then `[milliseconds, step]` for each step.

use std::fmt::Debug;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::files::{bytes_before, whole_lines_length};
use super::version::{VERSION, read_versioned, versioned_line};
use super::{FileProblem, GameKind};
use crate::Millis;
use crate::input::{LONGEST_LINE, Lines};
use crate::level::Level;
use crate::name::Name;
use crate::random::GameSeed;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SaveHeader<Setup> {
    pub game: GameKind,
    pub seed: GameSeed,
    /// The humans, and the CPUs' level if there are any: what a list of games shows.
    pub players: Vec<Name>,
    pub level: Option<Level>,
    /// On a host, the name by which people come to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Name>,
    pub setup: Setup,
}

/// The format in which a game was begun. Unlike `version`, it stays when a save is migrated.
#[derive(Serialize, Deserialize)]
struct FormatOrigin {
    /// Format 1 had no such key.
    begun_in: Option<u64>,
}

impl<Setup: Serialize> SaveHeader<Setup> {
    pub(super) fn line(&self) -> io::Result<String> {
        #[derive(Serialize)]
        struct FirstLine<'a, Setup> {
            #[serde(flatten)]
            origin: FormatOrigin,
            #[serde(flatten)]
            header: &'a SaveHeader<Setup>,
        }
        versioned_line(FirstLine { origin: FormatOrigin { begun_in: Some(VERSION) }, header: self })
    }
}

/// How far an unfinished game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Round { round: usize, of: usize },
    Moves(usize),
    Hands { played: u64, of: Option<u32>, minutes_left: Option<u32> },
}

impl Progress {
    /// A save repeats its progress after this many bytes, so that only its tail need be read.
    pub(super) const REPEATED_AFTER: u64 = 16 << 10;

    /// The last that is noted in the first `length` bytes of a save.
    pub(super) fn last_in(file: &File, length: u64) -> io::Result<Option<Self>> {
        let tail = bytes_before(file, length, 4 * Self::REPEATED_AFTER)?;
        for line in tail.rsplit(|&byte| byte == b'\n') {
            if let Ok(StepLine(_, IgnoredAny, Some(progress))) = serde_json::from_slice(line) {
                return Ok(Some(progress));
            }
        }
        Ok(None)
    }
}

#[derive(Serialize, Deserialize)]
struct StepLine<Step>(
    Millis,
    Step,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Progress>,
);

/// The step of a line that only notes the time or the progress.
pub(super) const NO_STEP: Option<()> = None;

/// Refuses a step that could not be read back.
pub(super) fn step_line(
    at: Millis,
    step: &impl Serialize,
    progress: Option<Progress>,
) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(&StepLine(at, step, progress))?;
    if line.len() > LONGEST_LINE {
        return Err(io::Error::other("a step is longer than the limit of 1 MiB"));
    }
    line.push(b'\n');
    Ok(line)
}

pub(super) fn write_log(
    out: &mut impl Write,
    header: &str,
    steps: &[(Millis, impl Serialize)],
) -> io::Result<()> {
    out.write_all(header.as_bytes())?;
    for (at, step) in steps {
        out.write_all(&step_line(*at, step, None)?)?;
    }
    Ok(())
}

/// A load as another thread sees it.
#[derive(Debug, Default)]
pub struct LoadProgress {
    bytes_read: AtomicU64,
    length: AtomicU64,
    is_stopped: AtomicBool,
}

impl LoadProgress {
    /// How much has been read, from 0 to 1.
    pub fn fraction_done(&self) -> f64 {
        let length = self.length.load(Relaxed).max(1);
        self.bytes_read.load(Relaxed).min(length) as f64 / length as f64
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }
}

/// A game as its step log leaves it.
pub struct Rebuilt<G> {
    pub game: G,
    pub seed: GameSeed,
    /// How long it had been played.
    pub time: Millis,
    /// The format in which it was begun.
    pub begun_in: u64,
}

/// Reads a step log: first [`Self::header`], then [`Self::replay`].
pub struct StepReader<'a> {
    lines: Lines<Box<dyn BufRead + Send + 'a>>,
    length: u64,
    bytes_read: u64,
    begun_in: u64,
    load_progress: Option<&'a LoadProgress>,
}

impl<'a> StepReader<'a> {
    #[cfg(any(test, fuzzing))]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::of(bytes, bytes.len() as u64)
    }

    pub(super) fn of(source: impl BufRead + Send + 'a, length: u64) -> Self {
        let lines = Lines::new(Box::new(source) as Box<dyn BufRead + Send>);
        Self { lines, length, bytes_read: 0, begun_in: VERSION, load_progress: None }
    }

    /// Leaves out a last line that a crash tore, or that is still being written.
    pub(super) fn of_whole_lines(mut file: File) -> Result<Self, FileProblem> {
        let length = whole_lines_length(&file)?;
        file.rewind()?;
        Ok(Self::of(BufReader::new(file.take(length)), length))
    }

    /// Lets `load_progress` follow the reading, and stop it.
    pub fn watched(self, load_progress: &'a LoadProgress) -> Self {
        load_progress.length.store(self.length, Relaxed);
        Self { load_progress: Some(load_progress), ..self }
    }

    pub fn header<Setup: DeserializeOwned>(&mut self) -> Result<SaveHeader<Setup>, FileProblem> {
        let line = self.required_line()?;
        let origin: FormatOrigin = read_versioned(&line, self.lines.number)?;
        self.begun_in = origin.begun_in.unwrap_or(1);
        read_versioned(&line, self.lines.number)
    }

    /// The format in which the game was begun, once the header has been read.
    pub fn begun_in(&self) -> u64 {
        self.begun_in
    }

    /// Reads the whole log. `start` gives None for a setup that cannot be played.
    pub fn rebuild<G, Setup: DeserializeOwned, Step: DeserializeOwned, News, Refusal: Debug>(
        mut self,
        start: impl FnOnce(Setup, GameSeed) -> Option<G>,
        apply: impl Fn(&mut G, Millis, &Step) -> Result<News, Refusal>,
    ) -> Result<Rebuilt<G>, FileProblem> {
        let SaveHeader { seed, setup, .. } = self.header()?;
        let mut game =
            start(setup, seed).ok_or(FileProblem::damaged(1, "no such game can be played"))?;
        let begun_in = self.begun_in();
        let mut time = 0;
        self.replay(|at, step: Option<Step>| {
            time = at.max(time);
            let Some(step) = step else { return Ok(()) };
            match apply(&mut game, at, &step) {
                Ok(_) => Ok(()),
                Err(refusal) => Err(format!("the rules refuse this step: {refusal:?}")),
            }
        })?;
        Ok(Rebuilt { game, seed, time, begun_in })
    }

    /// Gives each step to `apply`, whose error says why the step cannot have happened.
    pub fn replay<Step: DeserializeOwned>(
        mut self,
        mut apply: impl FnMut(Millis, Step) -> Result<(), String>,
    ) -> Result<(), FileProblem> {
        /// About 35 years, which leaves every sum of times far from overflow.
        const LATEST: Millis = 1 << 40;
        while let Some(line) = self.next_line()? {
            if line.trim().is_empty() {
                continue;
            }
            let number = self.lines.number;
            let StepLine(at, step, _) =
                serde_json::from_str(&line).map_err(|error| FileProblem::damaged(number, error))?;
            apply(at.min(LATEST), step).map_err(|cause| FileProblem::damaged(number, cause))?;
        }
        Ok(())
    }

    pub(super) fn required_line(&mut self) -> Result<String, FileProblem> {
        let number = self.lines.number + 1;
        self.next_line()?.ok_or_else(|| FileProblem::damaged(number, "it has no whole line"))
    }

    fn next_line(&mut self) -> Result<Option<String>, FileProblem> {
        let Some(line) = self.lines.next().transpose()? else { return Ok(None) };
        self.bytes_read += line.len() as u64 + 1;
        if let Some(load_progress) = self.load_progress {
            if load_progress.is_stopped.load(Relaxed) {
                return Err(FileProblem::Stopped);
            }
            load_progress.bytes_read.store(self.bytes_read, Relaxed);
        }
        Ok(Some(line))
    }
}
