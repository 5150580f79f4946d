//! Who sits at the table, and what they play.

use serde::{Deserialize, Serialize};

use super::cpu::{CpuStrategy, Human, Persona};
use super::game::{Mode, ROUNDS, Rules, SEATS};
use super::{Chance, Seat};
use crate::level::Level;
use crate::name::Name;
use crate::random::Seed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Human(Name),
    Cpu(Persona),
}

impl Occupant {
    pub fn human(&self) -> Option<&Name> {
        match self {
            Self::Human(name) => Some(name),
            Self::Cpu(_) => None,
        }
    }

    pub fn strategy(&self) -> Box<dyn CpuStrategy> {
        match self {
            Self::Human(_) => Box::new(Human),
            Self::Cpu(persona) => persona.strategy(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    pub mode: Mode,
    pub rounds: usize,
    pub players: Vec<Occupant>,
}

impl Setup {
    /// The humans sit first, then CPUs drawn from the level's six slots.
    pub fn new(
        humans: &[Name],
        cpus: usize,
        level: Level,
        mode: Mode,
        rounds: usize,
        seed: Seed,
    ) -> Self {
        let mut chance = Chance::new(seed.derive("personas", 0).0);
        let slots = Persona::slots(level);
        let cpus = (0..cpus).map(|_| Occupant::Cpu(slots[chance.below(slots.len())]));
        Self {
            level,
            mode,
            rounds,
            players: humans.iter().cloned().map(Occupant::Human).chain(cpus).collect(),
        }
    }

    pub fn humans(&self) -> impl Iterator<Item = (Seat, &Name)> {
        Seat::all(self.players.len()).filter_map(|seat| Some((seat, self.players[seat].human()?)))
    }

    /// Whether a stored setup is one that could have been made, with a human in it.
    pub fn is_playable(&self) -> bool {
        SEATS.contains(&self.players.len())
            && ROUNDS.contains(&self.rounds)
            && self.humans().next().is_some()
    }

    pub fn rules(&self) -> Rules {
        Rules { seats: self.players.len(), rounds: self.rounds, mode: self.mode }
    }
}
