//! Who takes part in a league, and for how long.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::nicknames;
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::poker::TABLE;
use crate::poker::entrant::Entrant;
use crate::poker::npc::Kind;
use crate::random::Seed;

pub const ENTRANTS: RangeInclusive<usize> = TABLE..=10_000;
/// With these, even one human can be dealt a hand.
pub const FEWEST_NPCS: usize = TABLE - 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntrantInfo {
    pub name: Name,
    /// None for a human.
    pub npc: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeagueLength {
    Minutes(u32),
    /// Until each human has been dealt this many.
    Hands(u32),
}

impl LeagueLength {
    pub const MINUTES: RangeInclusive<usize> = 1..=600;
    pub const HANDS: RangeInclusive<usize> = 1..=10_000;

    pub fn end(self) -> Option<Millis> {
        match self {
            Self::Minutes(minutes) => Some(Millis::from(minutes) * 60_000),
            Self::Hands(_) => None,
        }
    }
}

/// How the humans are seated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    /// One table. Once all are out of a hand, all are dealt into the next.
    #[default]
    Together,
    /// One keyboard, and a hand each in rotation at a table of NPCs.
    InTurn,
    /// Each is dealt as soon as they are free, and they meet when NPCs are short.
    Free,
}

/// What each hand begins with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum StackRule {
    /// 100 bb, always
    #[default]
    Reset,
    /// What the last hand left, topped up to 100 bb
    Carry,
}

impl StackRule {
    /// A save that does not say is from before there was a choice.
    fn of_format_1() -> Self {
        Self::Carry
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    pub length: LeagueLength,
    #[serde(default)]
    pub seating: Seating,
    #[serde(default = "StackRule::of_format_1")]
    pub stacks: StackRule,
    /// Whether each human is at a terminal of their own, from which they may come and go.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_shared: bool,
    /// The humans come first, except for latecomers.
    pub entrants: Vec<EntrantInfo>,
}

/// The words, then each with a 2, and so on for ever.
impl Setup {
    pub fn new(
        humans: &[Name],
        entrants: usize,
        level: Level,
        length: LeagueLength,
        seed: Seed,
    ) -> Self {
        use Kind::{Fish, Pro, Regular, Shark};
        let thirds = match level {
            Level::Beginner => [Fish, Fish, Regular],
            Level::Medium => [Regular; 3],
            Level::Veteran => [Regular, Regular, Shark],
            Level::Master => [Pro; 3],
        };
        let mut rng = seed.stream("entrants", 0);
        let mut kinds: Vec<_> =
            thirds.into_iter().cycle().take(entrants.saturating_sub(humans.len())).collect();
        kinds.shuffle(&mut rng);
        let mut words = nicknames::words();
        words.shuffle(&mut rng);
        let taken: Vec<_> = humans.iter().map(Name::key).collect();
        let free = nicknames::free(&words, |name| taken.contains(&name.key()));
        let npcs = free.zip(kinds).map(|(name, kind)| EntrantInfo { name, npc: Some(kind) });
        let humans = humans.iter().map(|name| EntrantInfo { name: name.clone(), npc: None });
        Self {
            level,
            length,
            seating: Seating::default(),
            stacks: StackRule::default(),
            is_shared: false,
            entrants: humans.chain(npcs).collect(),
        }
    }

    /// Another league like this one, against a new field.
    pub fn rematch(&self, seed: Seed) -> Self {
        let humans: Vec<_> = self.humans().cloned().collect();
        Self {
            seating: self.seating,
            stacks: self.stacks,
            is_shared: self.is_shared,
            ..Self::new(&humans, self.entrants.len(), self.level, self.length, seed)
        }
    }

    pub fn humans(&self) -> impl Iterator<Item = &Name> {
        self.entrants.iter().filter(|entrant| entrant.npc.is_none()).map(|entrant| &entrant.name)
    }

    /// A new name for each NPC whose own `is_taken`.
    pub fn renamings(&self, is_taken: impl Fn(&Name) -> bool) -> Vec<(Entrant, Name)> {
        let in_use: LazyCell<HashSet<_>, _> =
            LazyCell::new(|| self.entrants.iter().map(|entrant| entrant.name.key()).collect());
        let words = nicknames::words();
        let free = nicknames::free(&words, |name| is_taken(name) || in_use.contains(&name.key()));
        let clashes = Entrant::all(self.entrants.len()).filter(|&entrant| {
            let EntrantInfo { name, npc } = &self.entrants[entrant];
            npc.is_some() && nicknames::clashes(name, &is_taken)
        });
        clashes.zip(free).collect()
    }

    /// Whether a stored setup is one that could have been made. Only latecomers make up for
    /// having no human in it.
    pub fn is_playable(&self) -> bool {
        let humans = self.humans().count();
        let most_humans = match self.seating {
            Seating::Together => TABLE,
            Seating::InTurn => self.entrants.len().saturating_sub(FEWEST_NPCS),
            Seating::Free => self.entrants.len(),
        };
        let fewest_humans = usize::from(!self.is_shared || self.seating != Seating::Free);
        ENTRANTS.contains(&self.entrants.len())
            && (fewest_humans..=most_humans).contains(&humans)
            && self.entrants[humans..].iter().all(|entrant| entrant.npc.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_npc_has_a_nickname_that_a_human_has_taken() {
        let humans = Name::list("ＡＣＯＲＮ,mi\u{200d}so,tofu2,ゆず").unwrap();
        let setup = Setup::new(&humans, 300, Level::Medium, LeagueLength::Hands(1), Seed(1));
        let keys: HashSet<_> = setup.entrants.iter().map(|entrant| entrant.name.key()).collect();
        assert!(keys.len() == 300 && !keys.contains("yuzu") && keys.contains("yuzu2"));
    }
}
