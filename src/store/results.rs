//! Each player's finished games: one line of JSON for each, only ever added to.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{FileError, GameKind, json_lines};
use crate::level::Level;
use crate::name::Name;
use crate::poker::league::{League, PlayerStanding};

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
    /// Those of a league's humans.
    pub fn all_in(league: &League) -> Vec<Self> {
        let finish = |player| {
            let standing = PlayerStanding::of(league, player).standing;
            Self {
                player: standing.name,
                place: standing.place,
                of: league.accounts.len(),
                drawn: false,
                score: standing.net,
            }
        };
        league.players().map(finish).collect()
    }

    pub fn is_a_win(&self) -> bool {
        self.place == 1 && !self.drawn
    }

    /// From 0 for last to 1 for first.
    pub fn merit(&self) -> f64 {
        if self.drawn {
            0.5
        } else {
            self.of.saturating_sub(self.place) as f64 / (self.of.max(2) - 1) as f64
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ResultLine {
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
pub struct ResultTotals {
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

impl ResultTotals {
    const TREND: usize = 10;

    /// `entries` are one player's.
    pub fn all_of(entries: &[ResultLine]) -> Vec<Self> {
        let mut groups = BTreeMap::<_, Vec<Finish>>::new();
        for entry in entries {
            groups.entry((entry.game, entry.level)).or_default().push(entry.finish.clone());
        }
        groups
            .into_iter()
            .map(|((game, level), finishes)| Self::of(game, level, &finishes))
            .collect()
    }

    fn of(game: GameKind, level: Option<Level>, finishes: &[Finish]) -> Self {
        let mean = |part: fn(&Finish) -> f64| {
            finishes.iter().map(part).sum::<f64>() / finishes.len() as f64
        };
        Self {
            player: finishes[0].player.clone(),
            game,
            level,
            played: finishes.len(),
            won: finishes.iter().filter(|finish| finish.is_a_win()).count(),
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

pub struct ResultsFile {
    path: PathBuf,
}

impl ResultsFile {
    pub(super) fn within(data: &Path) -> Self {
        Self { path: data.join("results.jsonl") }
    }

    /// `entries` are of one game. However often keeping it is tried, they are added once.
    pub(super) fn add(&self, entries: &[ResultLine]) -> Result<(), FileError> {
        let (known, _) = json_lines::read::<ResultLine>(&self.path);
        let is_new = |entry: &&ResultLine| {
            !known.iter().any(|it| it.id == entry.id && it.finish.player == entry.finish.player)
        };
        let entries: Vec<_> = entries.iter().filter(is_new).collect();
        json_lines::add(&self.path, &entries)
    }

    /// A file with a line that cannot be read is left alone.
    pub fn rename(&self, old: &Name, new: &Name) -> Result<(), FileError> {
        let (mut entries, file_error) = json_lines::read::<ResultLine>(&self.path);
        file_error.map_or(Ok(()), Err)?;
        for entry in entries.iter_mut().filter(|it| it.finish.player.key() == old.key()) {
            entry.finish.player = new.clone();
        }
        json_lines::set(&self.path, &entries)
    }

    /// Each player's, in the order played. Lines that cannot be read are left out, and the first of
    /// them is reported.
    pub fn by_player(&self) -> (Vec<Vec<ResultLine>>, Option<FileError>) {
        let (entries, file_error) = json_lines::read::<ResultLine>(&self.path);
        let mut seen = HashSet::new();
        let mut by_player = BTreeMap::<_, Vec<ResultLine>>::new();
        for entry in entries {
            let player = entry.finish.player.key();
            if seen.insert((entry.id.clone(), player.clone())) {
                by_player.entry(player).or_default().push(entry);
            }
        }
        (by_player.into_values().collect(), file_error)
    }
}
