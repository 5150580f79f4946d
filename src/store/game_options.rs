//! A new game's options, from the form or from flags. The menu remembers the last ones.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::{read_small, replace};
use super::settings::Seating;
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem, GameKind, Home};
use crate::level::LevelChoice;
use crate::name::Name;
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::rules::{Position, Side};
use crate::ogi::time_control::TimeControl;
use crate::old_maid::cpu::MentalistMemory;
use crate::old_maid::game::{Mode, ROUNDS, SEATS};
use crate::old_maid::setup::OpponentPreferences;
use crate::poker::TABLE;
use crate::poker::league::{ENTRANTS, FEWEST_NPCS, LeagueLength, StackRule};
use crate::random::Seed;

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

impl From<Side> for SideChoice {
    fn from(side: Side) -> Self {
        match side {
            Side::Sente => Self::Sente,
            Side::Gote => Self::Gote,
        }
    }
}

/// Those that are skipped apply to one game, and are not remembered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameOptions {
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
    pub stacks: StackRule,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seating: Option<Seating>,
    /// In poker they take the place of the minutes.
    #[serde(skip)]
    pub hands: Option<usize>,
    /// A file that poker's hands are added to.
    #[serde(skip)]
    pub history: Option<PathBuf>,
    pub side: SideChoice,
    pub clock: Option<TimeControl>,
    /// In Ōgi it takes the place of the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
    #[serde(skip)]
    pub handicap: Handicap,
    /// It takes the place of the handicap.
    #[serde(skip)]
    pub position: Option<Position>,
    #[serde(skip)]
    pub seed: Option<Seed>,
    /// By player, in a room on a host, where each has a profile in a home of their own.
    #[serde(skip)]
    pub memories: Vec<MentalistMemory>,
    /// Where format 1 kept the next mate problem. It serves a player whose profile has none.
    pub puzzle: usize,
    #[serde(skip)]
    pub is_on_a_host: bool,
    /// Whether they are for a room on a host, where nobody may keep the others waiting.
    #[serde(skip)]
    pub is_shared: bool,
}

impl Default for GameOptions {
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
            stacks: StackRule::default(),
            seating: None,
            hands: None,
            history: None,
            side: SideChoice::Sente,
            clock: None,
            rung: None,
            handicap: Handicap::None,
            position: None,
            seed: None,
            memories: Vec::new(),
            puzzle: 0,
            is_on_a_host: false,
            is_shared: false,
        }
    }
}

impl GameOptions {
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
    pub fn for_one(self, player: Option<&Name>) -> Self {
        let players = vec![player.cloned().unwrap_or_else(|| self.first_player())];
        Self { players, ..self }
    }

    /// For a game of Ōgi in which the first player moves next from `position`.
    pub fn playing_on(self, position: Position) -> Self {
        let side = SideChoice::from(position.mover());
        Self { game: GameKind::Ogi, side, position: Some(position), ..self }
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

    /// Whether it is poker in which the people do not share one table.
    pub fn is_played_apart(&self) -> bool {
        let (people, wish) = (self.players.len(), self.seating == Some(Seating::Apart));
        self.game == GameKind::Poker && (people > TABLE || (people > 1 && wish))
    }

    /// Whether it is Ōgi with days for each move.
    pub fn is_slow(&self) -> bool {
        self.game == GameKind::Ogi && self.clock.is_some_and(TimeControl::is_slow)
    }

    pub fn needs_a_level(&self) -> bool {
        match self.game {
            GameKind::OldMaid => (0..self.cpus).any(|cpu| self.opponents.for_cpu(cpu).is_none()),
            GameKind::Poker => true,
            GameKind::Ogi => self.players.len() < 2,
        }
    }

    /// Brings every option within what the chosen game allows.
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

    /// Adds stand-ins, if it has fewer than `people`. The error is the most that the game takes.
    pub fn make_room_for(&mut self, people: usize) -> Result<(), usize> {
        if people > self.most_humans() {
            return Err(self.most_humans());
        }
        self.set_player_count(people.max(self.players.len()));
        self.fit();
        Ok(())
    }

    /// Keeps the first names, and makes up any more that are needed. Among several, someone who has
    /// given no name is numbered too, since only a lone player is spoken to as "you".
    pub fn set_player_count(&mut self, count: usize) {
        let numbered = |number: usize| Name::of_our_own(format!("{DEFAULT_NAME} {number}"));
        let mut names = std::mem::take(&mut self.players);
        let is_free = |name: &Name, names: &[Name]| names.iter().all(|it| it.key() != name.key());
        let alone = Name::of_our_own(DEFAULT_NAME);
        let (old, new) = if count > 1 { (alone, numbered(1)) } else { (numbered(1), alone) };
        if names.first() == Some(&old) && is_free(&new, &names) {
            names[0] = new;
        }
        let fresh = (2..).map(numbered).filter(|name| is_free(name, &names));
        self.players = names.iter().cloned().chain(fresh).take(count).collect();
    }
}

impl GameOptions {
    const FILE: &str = "choices.json";

    /// Those of the last game that was started from the menu.
    pub fn remembered(home: &Home) -> Result<Self, FileError> {
        let path = home.data.join(Self::FILE);
        let read = read_small(&path)
            .and_then(|text| text.map_or(Ok(Self::default()), |text| read_versioned(&text, 1)));
        read.map_err(|problem| problem.with(&path))
    }

    /// A file that cannot be read is left alone.
    pub fn remember(&self, home: &Home) -> Result<(), FileError> {
        let options = Self { puzzle: Self::remembered(home)?.puzzle, ..self.clone() };
        let path = home.data.join(Self::FILE);
        versioned_line(options)
            .and_then(|line| replace(&path, line.as_bytes()))
            .map_err(|error| FileProblem::unwritable(error).with(&path))
    }
}
