//! Who sits at the table, and what they play.

use serde::{Deserialize, Serialize};

use super::cpu::{CpuStrategy, Human, Mentalist, MentalistMemory, Persona, Readable};
use super::game::{Mode, ROUNDS, Rules, SEATS};
use super::giveaway::Giveaway;
use super::rival::Rival;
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
}

/// What the players have said about their opponents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OpponentPreferences {
    /// For the first CPUs in turn. Any other takes one of the level's slots.
    pub personas: Vec<Option<Persona>>,
    /// Whether their kinds are to be guessed at the end. Then they sit in a random order.
    pub are_hidden: bool,
}

impl OpponentPreferences {
    pub fn for_cpu(&self, cpu: usize) -> Option<Persona> {
        self.personas.get(cpu).copied().flatten()
    }

    pub fn set(&mut self, cpu: usize, persona: Option<Persona>) {
        self.personas.resize(self.personas.len().max(cpu + 1), None);
        self.personas[cpu] = persona;
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// What makes a game one of the tour's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TourGame {
    /// From 0.
    pub table: usize,
    /// For the CPUs in turn.
    pub giveaways: Vec<Giveaway>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    pub mode: Mode,
    pub rounds: usize,
    pub players: Vec<Occupant>,
    #[serde(default, skip_serializing_if = "OpponentPreferences::is_empty")]
    pub wishes: OpponentPreferences,
    /// For the first seats in turn: what the Mentalists knew of each person as the game began.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub memories: Vec<MentalistMemory>,
    /// Whether they are to recall nobody, so that the seed alone decides the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_afresh: bool,
    /// For the CPUs in turn. A game from before format 3 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Rival>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tour: Option<TourGame>,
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
        let mut personas: Vec<_> = (0..cpus).map(|_| slots[chance.below(slots.len())]).collect();
        // The first human draws from the last seat.
        if let (Level::Master, Some(last)) = (level, personas.last_mut()) {
            *last = Persona::Mentalist;
        }
        Self::seating(humans, &personas, level, mode, rounds)
    }

    fn seating(humans: &[Name], cpus: &[Persona], level: Level, mode: Mode, rounds: usize) -> Self {
        let humans = humans.iter().cloned().map(Occupant::Human);
        Self {
            level,
            mode,
            rounds,
            players: humans.chain(cpus.iter().copied().map(Occupant::Cpu)).collect(),
            wishes: OpponentPreferences::default(),
            memories: Vec::new(),
            is_afresh: false,
            rivals: Vec::new(),
            tour: None,
        }
    }

    /// It counts under the level of its strongest rival.
    pub fn on_tour(player: &Name, rivals: Vec<Rival>, rounds: usize, game: TourGame) -> Self {
        let personas: Vec<_> = rivals.iter().map(|rival| rival.persona()).collect();
        let level = personas.iter().map(|it| it.level()).max().unwrap_or(Level::Beginner);
        let setup =
            Self::seating(std::slice::from_ref(player), &personas, level, Mode::Maid, rounds);
        Self { rivals, tour: Some(game), ..setup }
    }

    /// Seats the personas that were chosen, and then a rival for each CPU.
    pub fn granting(mut self, wishes: OpponentPreferences, seed: Seed) -> Self {
        let humans = self.humans().count();
        let mut personas: Vec<_> = self.personas().collect();
        for (cpu, persona) in personas.iter_mut().enumerate() {
            *persona = wishes.for_cpu(cpu).unwrap_or(*persona);
        }
        if wishes.are_hidden && !personas.is_empty() {
            let keeps_the_last =
                self.level == Level::Master && wishes.for_cpu(personas.len() - 1).is_none();
            let moved = personas.len() - usize::from(keeps_the_last);
            Chance::new(seed.derive("disguise", 0).0).shuffle(&mut personas[..moved]);
        }
        let rivals = Rival::cast(&personas, &mut Chance::new(seed.derive("rivals", 0).0));
        self.players.splice(humans.., personas.into_iter().map(Occupant::Cpu));
        Self { wishes, rivals, ..self }
    }

    /// Another game with the same wishes, in which nobody has been recalled yet.
    pub fn again(&self, seed: Seed) -> Self {
        if self.tour.is_some() {
            return Self { memories: Vec::new(), ..self.clone() };
        }
        let humans: Vec<_> = self.humans().map(|(_, name)| name.clone()).collect();
        let cpus = self.players.len() - humans.len();
        let setup = Self::new(&humans, cpus, self.level, self.mode, self.rounds, seed);
        Self { is_afresh: self.is_afresh, ..setup }.granting(self.wishes.clone(), seed)
    }

    pub fn humans(&self) -> impl Iterator<Item = (Seat, &Name)> {
        Seat::all(self.players.len()).filter_map(|seat| Some((seat, self.players[seat].human()?)))
    }

    pub fn persona(&self, seat: Seat) -> Option<Persona> {
        match self.players[seat] {
            Occupant::Human(_) => None,
            Occupant::Cpu(persona) => Some(persona),
        }
    }

    pub fn personas(&self) -> impl Iterator<Item = Persona> {
        Seat::all(self.players.len()).filter_map(|seat| self.persona(seat))
    }

    /// The place of `seat` among the CPUs. None for a human's.
    fn cpu_number(&self, seat: Seat) -> Option<usize> {
        let earlier = Seat::all(seat.index()).filter_map(|earlier| self.persona(earlier));
        self.persona(seat).map(|_| earlier.count())
    }

    pub fn rival(&self, seat: Seat) -> Option<Rival> {
        self.rivals.get(self.cpu_number(seat)?).copied()
    }

    fn giveaway(&self, seat: Seat) -> Option<Giveaway> {
        self.tour.as_ref()?.giveaways.get(self.cpu_number(seat)?).copied()
    }

    /// The level that a result counts under: where opponents were chosen, that of the middle one.
    /// None if no CPU plays.
    pub fn strength(&self) -> Option<Level> {
        let mut levels: Vec<_> = self.personas().map(Persona::level).collect();
        levels.sort();
        let middle = *levels.get(levels.len().checked_sub(1)? / 2)?;
        let is_chosen = (0..levels.len()).any(|cpu| self.wishes.for_cpu(cpu).is_some());
        Some(if is_chosen { middle } else { self.level })
    }

    /// The first that comes after `seat`, going round.
    pub fn mentalist_after(&self, seat: Seat) -> Option<Seat> {
        seat.round_from(self.players.len()).find(|&it| self.persona(it) == Some(Persona::Mentalist))
    }

    pub fn memory_of(&self, seat: Seat) -> MentalistMemory {
        self.memories.get(seat.index()).cloned().unwrap_or_default()
    }

    /// By seat.
    pub fn strategies(&self) -> Vec<Box<dyn CpuStrategy>> {
        let seats = Seat::all(self.players.len());
        let memories: Vec<_> = seats.clone().map(|seat| self.memory_of(seat)).collect();
        let strategy = |seat| -> Box<dyn CpuStrategy> {
            let Some(persona) = self.persona(seat) else { return Box::new(Human) };
            let own = match persona {
                Persona::Mentalist => Box::new(Mentalist::remembering(&memories)),
                _ => persona.strategy(),
            };
            match self.giveaway(seat) {
                Some(giveaway) => Box::new(Readable::new(persona, own, giveaway)),
                None => own,
            }
        };
        seats.map(strategy).collect()
    }

    /// Whether a stored setup is one that could have been made, with a human in it.
    pub fn is_playable(&self) -> bool {
        SEATS.contains(&self.players.len())
            && ROUNDS.contains(&self.rounds)
            && self.humans().next().is_some()
            && self.memories.iter().all(MentalistMemory::is_sound)
    }

    pub fn rules(&self) -> Rules {
        Rules { seats: self.players.len(), rounds: self.rounds, mode: self.mode }
    }
}
