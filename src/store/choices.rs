//! What a player picks before a game. The menu remembers the last choices.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{read_small, replace};
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem, GameKind, Home};
use crate::level::LevelChoice;
use crate::name::Name;
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::time_control::TimeControl;
use crate::old_maid::game::{Mode, ROUNDS, SEATS};
use crate::old_maid::setup::OpponentPreferences;
use crate::poker::TABLE;
use crate::poker::league::{ENTRANTS, FEWEST_NPCS, LeagueLength};

pub const DEFAULT_NAME: &str = "Player";
/// In a league. More than fit at one table take turns at tables of their own.
const MOST_AT_A_KEYBOARD: usize = 20;
/// In a league that a visitor sets up.
const MOST_ENTRANTS_ON_A_HOST: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    #[default]
    Sente,
    Gote,
    Random,
}

/// One of the [`Choices`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Level,
    Rung,
    Players,
    /// How many players a room on a host waits for.
    People,
    Cpus,
    /// The persona of the CPU at this place among them.
    Opponent(usize),
    /// Whether their personas are hidden.
    Kinds,
    Rounds,
    Mode,
    Minutes,
    Entrants,
    Side,
    Clock,
    Handicap,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub game: GameKind,
    /// By game.
    pub levels: [LevelChoice; 3],
    pub players: Vec<Name>,
    pub cpus: usize,
    #[serde(skip_serializing_if = "OpponentPreferences::is_empty")]
    pub opponents: OpponentPreferences,
    pub rounds: usize,
    pub mode: Mode,
    pub minutes: usize,
    pub entrants: usize,
    pub side: SideChoice,
    pub clock: Option<TimeControl>,
    /// In Ōgi it takes the place of the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
    #[serde(skip)]
    pub handicap: Handicap,
    /// Where format 1 kept the next mate problem. It serves a player whose profile has none.
    pub puzzle: usize,
    #[serde(skip)]
    pub is_on_a_host: bool,
    /// Whether they are for a room on a host, where nobody may keep the others waiting.
    #[serde(skip)]
    pub is_shared: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            game: GameKind::OldMaid,
            levels: Default::default(),
            players: vec![Name::of_our_own(DEFAULT_NAME)],
            cpus: 3,
            opponents: OpponentPreferences::default(),
            rounds: 3,
            mode: Mode::Maid,
            minutes: 30,
            entrants: 60,
            side: SideChoice::Sente,
            clock: None,
            rung: None,
            handicap: Handicap::None,
            puzzle: 0,
            is_on_a_host: false,
            is_shared: false,
        }
    }
}

impl Choices {
    pub fn level(&self) -> LevelChoice {
        self.levels[self.game as usize]
    }

    pub fn set_level(&mut self, level: LevelChoice) {
        self.levels[self.game as usize] = level;
        self.rung.take_if(|_| self.game == GameKind::Ogi);
    }

    /// Ōgi's opponent, unless it is left to chance.
    pub fn fixed_rung(&self) -> Option<Rung> {
        self.rung.or(self.levels[GameKind::Ogi as usize].fixed().map(Rung::of))
    }

    pub fn set_rung(&mut self, rung: Rung) {
        self.levels[GameKind::Ogi as usize] = LevelChoice::ALL[rung.level() as usize];
        self.rung = rung.name().is_none().then_some(rung);
    }

    pub fn most_humans(&self) -> usize {
        match self.game {
            GameKind::OldMaid => *SEATS.end(),
            GameKind::Poker => MOST_AT_A_KEYBOARD,
            GameKind::Ogi => 2,
        }
    }

    pub fn first_player(&self) -> Name {
        self.players.first().cloned().unwrap_or_else(|| Name::of_our_own(DEFAULT_NAME))
    }

    /// With `player` alone, or else the first of those that it has.
    pub fn for_one(self, player: Option<&Name>, is_on_a_host: bool) -> Self {
        let players = vec![player.cloned().unwrap_or_else(|| self.first_player())];
        Self { players, is_on_a_host, ..self }
    }

    /// Friends who stay at one table need only fill it. Others need NPCs for a table round any one.
    pub fn entrant_range(&self) -> RangeInclusive<usize> {
        let round_one = self.players.len() + FEWEST_NPCS;
        match self.players.len() {
            _ if self.is_on_a_host => round_one..=MOST_ENTRANTS_ON_A_HOST,
            ..=TABLE => ENTRANTS,
            _ => round_one..=*ENTRANTS.end(),
        }
    }

    /// How many CPUs Old Maid's table has room for, and needs.
    pub fn cpu_range(&self) -> RangeInclusive<usize> {
        SEATS.start().saturating_sub(self.players.len())
            ..=SEATS.end().saturating_sub(self.players.len())
    }

    pub fn needs_a_level(&self) -> bool {
        match self.game {
            GameKind::OldMaid => (0..self.cpus).any(|cpu| self.opponents.for_cpu(cpu).is_none()),
            GameKind::Poker => true,
            GameKind::Ogi => self.players.len() < 2,
        }
    }

    /// Brings every choice within what the chosen game allows.
    pub fn fit(&mut self) {
        let within =
            |value: usize, range: RangeInclusive<usize>| value.clamp(*range.start(), *range.end());
        self.players.truncate(self.most_humans());
        if self.players.is_empty() {
            self.players = Self::default().players;
        }
        self.cpus = within(self.cpus, self.cpu_range());
        self.opponents.personas.truncate(self.cpus);
        self.rounds = within(self.rounds, ROUNDS);
        self.minutes = within(self.minutes, LeagueLength::MINUTES);
        self.entrants = within(self.entrants, self.entrant_range());
        if self.is_shared {
            self.clock.get_or_insert(TimeControl::ON_A_HOST);
        }
    }

    /// Keeps the first names, and makes up any more that are needed.
    pub fn set_player_count(&mut self, count: usize) {
        let names = std::mem::take(&mut self.players);
        let fresh = (2..)
            .map(|number| Name::of_our_own(format!("Player {number}")))
            .filter(|name| names.iter().all(|taken| taken.key() != name.key()));
        self.players = names.iter().cloned().chain(fresh).take(count).collect();
    }
}

impl Home {
    fn choices_path(&self) -> PathBuf {
        self.data.join("choices.json")
    }

    pub fn choices(&self) -> Result<Choices, FileError> {
        let path = self.choices_path();
        let read = read_small(&path)
            .and_then(|text| text.map_or(Ok(Choices::default()), |text| read_versioned(&text, 1)));
        read.map_err(|problem| problem.with(&path))
    }

    /// A file that cannot be read is left alone.
    pub fn remember_game(&self, choices: &Choices) -> Result<(), FileError> {
        let choices = Choices { puzzle: self.choices()?.puzzle, ..choices.clone() };
        let path = self.choices_path();
        versioned_line(choices)
            .and_then(|line| replace(&path, line.as_bytes()))
            .map_err(|error| FileProblem::unwritable(error).with(&path))
    }
}
