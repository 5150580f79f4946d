//! Each player's finished games: one line of JSON for each, only ever added to.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{is_absent, open_or_create};
use super::version::{read_versioned, versioned_line};
use super::{GameKind, Home, Problem, Trouble, lock};
use crate::input;
use crate::level::Level;
use crate::name::Name;

/// How one human did in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub player: Name,
    pub place: usize,
    /// How many took part.
    pub of: usize,
    /// A drawn game of Ōgi, in which both are first.
    pub drawn: bool,
    /// Points in Old Maid, chips in poker, and 0 in Ōgi.
    pub score: i64,
}

impl Finish {
    /// From 0 for last to 1 for first.
    fn merit(&self) -> f64 {
        if self.drawn {
            0.5
        } else {
            self.of.saturating_sub(self.place) as f64 / (self.of.max(2) - 1) as f64
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// Names the game, so that one recorded twice around a crash counts once.
    pub id: String,
    /// Seconds since 1970.
    pub time: i64,
    pub game: GameKind,
    /// None when humans played each other.
    pub level: Option<Level>,
    #[serde(flatten)]
    pub finish: Finish,
}

/// One player's record in one game at one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    pub player: Name,
    pub game: GameKind,
    pub level: Option<Level>,
    pub played: usize,
    pub won: usize,
    pub drawn: usize,
    pub mean_place: f64,
    pub mean_score: f64,
    /// The latest games, oldest first, each from 0 for last to 1 for first.
    pub trend: Vec<f64>,
}

impl Record {
    const TREND: usize = 10;

    fn of(game: GameKind, level: Option<Level>, finishes: &[Finish]) -> Self {
        let mean = |part: fn(&Finish) -> f64| {
            finishes.iter().map(part).sum::<f64>() / finishes.len() as f64
        };
        Self {
            player: finishes[0].player.clone(),
            game,
            level,
            played: finishes.len(),
            won: finishes.iter().filter(|finish| finish.place == 1 && !finish.drawn).count(),
            drawn: finishes.iter().filter(|finish| finish.drawn).count(),
            mean_place: mean(|finish| finish.place as f64),
            mean_score: mean(|finish| finish.score as f64),
            trend: finishes[finishes.len().saturating_sub(Self::TREND)..]
                .iter()
                .map(Finish::merit)
                .collect(),
        }
    }
}

impl Home {
    fn results_path(&self) -> PathBuf {
        self.data.join("results.jsonl")
    }

    pub(super) fn add_results(&self, entries: &[Entry]) -> Result<(), Trouble> {
        let path = self.results_path();
        append(&path, entries).map_err(|error| Problem::unwritable(error).with(&path))
    }

    /// Lines that cannot be read are left out, and the first of them is reported.
    pub fn records(&self) -> (Vec<Record>, Option<Trouble>) {
        let path = self.results_path();
        let (entries, problem) = read(&path);
        let mut seen = HashSet::new();
        let mut groups = BTreeMap::<_, Vec<Finish>>::new();
        for Entry { id, game, level, finish, .. } in entries {
            let player = finish.player.key();
            if seen.insert((id, player.clone())) {
                groups.entry((player, game, level)).or_default().push(finish);
            }
        }
        let records = groups
            .into_iter()
            .map(|((_, game, level), finishes)| Record::of(game, level, &finishes));
        (records.collect(), problem.map(|problem| problem.with(&path)))
    }
}

fn append(path: &Path, entries: &[Entry]) -> io::Result<()> {
    let mut file = open_or_create(path)?;
    lock::wait_for(&file);
    let length = file.metadata()?.len();
    let encoding = input::encoding_of(&file)?;
    let newline = input::encoded("\n", encoding);
    let mut last = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(newline.len() as u64)))?;
    file.read_to_end(&mut last)?;
    // A line that a crash tore stays on a line of its own.
    let mut bytes = if last.is_empty() || last == newline { Vec::new() } else { newline };
    for entry in entries {
        bytes.extend(input::encoded(&versioned_line(entry)?, encoding));
    }
    if let Err(error) = file.write_all(&bytes) {
        let _ = file.set_len(length);
        return Err(error);
    }
    file.sync_data()
}

/// The entries that can be read, and the first thing wrong with the rest.
fn read(path: &Path) -> (Vec<Entry>, Option<Problem>) {
    let lines = match input::open(path) {
        Ok(lines) => lines,
        Err(error) if is_absent(&error) => return (Vec::new(), None),
        Err(error) => return (Vec::new(), Some(error.into())),
    };
    let mut entries = Vec::new();
    let mut first_problem = None;
    for (number, line) in (1..).zip(lines) {
        let line = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => line,
            Err(error) => return (entries, first_problem.or(Some(error.into()))),
        };
        match read_versioned(&line, number) {
            Ok(entry) => entries.push(entry),
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    (entries, first_problem)
}
