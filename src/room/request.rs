//! Turns a player's choices into a game's setup.

use std::path::PathBuf;

use super::poker::PokerSetup;
use crate::ogi::ladder::Rung;
use crate::ogi::match_play;
use crate::ogi::rules::Position;
use crate::old_maid::cpu::MentalistMemory;
use crate::old_maid::setup;
use crate::poker::TABLE;
use crate::poker::league::{self, FEWEST_NPCS, LeagueLength, StackRule};
use crate::random::Seed;
use crate::store::GameKind;
use crate::store::choices::{Choices, SideChoice};
use crate::store::settings::Seating;

/// The menu's choices, and those that the settings or only the command line offer.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub choices: Choices,
    pub seed: Option<Seed>,
    pub hands: Option<usize>,
    pub history: Option<PathBuf>,
    pub seating: Seating,
    pub stacks: StackRule,
    pub position: Option<Position>,
    /// By player, in a room on a host, where each has a profile in a home of their own.
    pub memories: Vec<MentalistMemory>,
}

impl Request {
    /// For a game of Ōgi in which the first of the remembered players moves next from `position`.
    pub fn playing_on(position: Position, mut choices: Choices) -> Self {
        choices.game = GameKind::Ogi;
        choices.side = [SideChoice::Sente, SideChoice::Gote][position.mover().index()];
        choices.fit();
        Self { choices, position: Some(position), ..Self::default() }
    }

    pub(super) fn old_maid(&self, seed: Seed) -> setup::Setup {
        let Choices { ref players, cpus, mode, rounds, .. } = self.choices;
        let level = self.choices.level().resolve(seed);
        let mut setup = setup::Setup::new(players, cpus, level, mode, rounds, seed);
        setup.memories.clone_from(&self.memories);
        setup.is_afresh = self.seed.is_some();
        setup.granting(self.choices.opponents.clone(), seed)
    }

    pub(super) fn poker(&self, seed: Seed) -> PokerSetup {
        let Choices { ref players, entrants, minutes, .. } = self.choices;
        let length = match self.hands {
            Some(hands) => LeagueLength::Hands(hands as u32),
            None => LeagueLength::Minutes(minutes as u32),
        };
        let level = self.choices.level().resolve(seed);
        let is_apart =
            players.len() > TABLE || (players.len() > 1 && self.seating == Seating::Apart);
        let entrants = if is_apart { entrants.max(players.len() + FEWEST_NPCS) } else { entrants };
        let mut league = league::Setup::new(players, entrants, level, length, seed);
        league.stacks = self.stacks;
        if is_apart {
            league.seating = league::Seating::InTurn;
        }
        PokerSetup { league, history: self.history.clone() }
    }

    pub(super) fn ogi(&self, seed: Seed) -> match_play::Setup {
        let choices = &self.choices;
        let mut humans = [choices.players.first().cloned(), choices.players.get(1).cloned()];
        let first_is_gote = match choices.side {
            SideChoice::Sente => false,
            SideChoice::Gote => true,
            SideChoice::Random => seed.derive("side", 0).0 % 2 == 1,
        };
        if first_is_gote {
            humans.reverse();
        }
        let rung = choices.rung.unwrap_or_else(|| Rung::of(choices.level().resolve(seed)));
        match_play::Setup {
            humans,
            level: rung.level(),
            rung: Some(rung),
            start: self.position.unwrap_or_else(|| choices.handicap.position()),
            clock: choices.clock,
        }
    }
}
