//! A game with a strategy in each seat. A human's strategy only makes suggestions.

use serde::{Deserialize, Serialize};

use super::cpu::{CpuStrategy, Human, Persona};
use super::game::{Game, Mode, Need, Rules};
use super::{Card, Chance, Event, Refusal, Step, View};
use crate::level::Level;
use crate::name::Name;
use crate::random::Seed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Human(Name),
    Cpu(Persona),
}

impl Player {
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
    pub players: Vec<Player>,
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
        let cpus = (0..cpus).map(|_| Player::Cpu(slots[chance.below(slots.len())]));
        Self {
            level,
            mode,
            rounds,
            players: humans.iter().cloned().map(Player::Human).chain(cpus).collect(),
        }
    }

    pub fn rules(&self) -> Rules {
        Rules { seats: self.players.len(), rounds: self.rounds, mode: self.mode }
    }
}

pub struct Table {
    pub game: Game,
    strategies: Vec<Box<dyn CpuStrategy>>,
}

impl Table {
    pub fn new(rules: Rules, strategies: Vec<Box<dyn CpuStrategy>>) -> Self {
        Self { game: Game::new(rules), strategies }
    }

    pub fn view(&self, seat: usize) -> View<'_> {
        View::new(&self.game, seat)
    }

    /// The step that chance, or the strategy whose turn it is, would take.
    pub fn propose(&self, chance: &mut Chance) -> Option<Step> {
        Some(match self.game.need() {
            Need::Roll { seats } => Step::Roll(
                (0..seats).map(|_| [(); 2].map(|()| 1 + chance.below(6) as u8)).collect(),
            ),
            Need::Deal { dealer } => {
                let mut deck = Card::fresh_deck();
                if self.game.rules.mode == Mode::Man {
                    deck.pop();
                    deck.remove(chance.below(deck.len()));
                }
                let routine = self.strategies[dealer].deck_shuffle();
                routine.iter().for_each(|shuffle| shuffle.apply(&mut deck, chance));
                Step::Deal {
                    shuffles: routine.iter().map(|shuffle| shuffle.summary()).collect(),
                    deck,
                }
            }
            Need::Arrange { seat } => {
                let mut hand = self.game.hand(seat).to_vec();
                self.strategies[seat].organize_hand(&mut hand, &self.view(seat), chance);
                Step::Arrange(hand)
            }
            Need::Draw { seat } => {
                Step::Draw(self.strategies[seat].choose_card(&self.view(seat), chance))
            }
            Need::Nothing => return None,
        })
    }

    /// Applies a step, and shows each strategy its part of what happened.
    pub fn apply(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        let events = self.game.apply(step)?;
        for (seat, strategy) in self.strategies.iter_mut().enumerate() {
            events.iter().for_each(|event| strategy.observe(seat, &event.seen_by(Some(seat))));
        }
        Ok(events)
    }
}
