//! The CPU level groups that all three games share.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::random::Seed;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[value(alias = "1")]
    Beginner,
    #[value(alias = "2")]
    Medium,
    #[value(alias = "3")]
    Veteran,
    #[value(alias = "4")]
    Master,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Medium, Self::Veteran, Self::Master];

    pub const fn name(self) -> &'static str {
        ["beginner", "medium", "veteran", "master"][self as usize]
    }
}

/// A level group as a player asks for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum LevelChoice {
    #[default]
    #[value(alias = "1")]
    Beginner,
    #[value(alias = "2")]
    Medium,
    #[value(alias = "3")]
    Veteran,
    #[value(alias = "4")]
    Master,
    #[value(alias = "0")]
    Random,
}

impl LevelChoice {
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Medium, Self::Veteran, Self::Master, Self::Random];

    /// The digit that picks it.
    pub const fn key(self) -> char {
        ['1', '2', '3', '4', '0'][self as usize]
    }

    pub fn fixed(self) -> Option<Level> {
        Level::ALL.get(self as usize).copied()
    }

    /// A random group is never master.
    pub fn resolve(self, seed: Seed) -> Level {
        let drawn = || Level::ALL[..3].choose(&mut seed.stream("level", 0)).copied();
        self.fixed().or_else(drawn).unwrap_or(Level::Beginner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_is_any_of_the_first_three_groups() {
        let drawn: std::collections::BTreeSet<_> =
            (0..60).map(|seed| LevelChoice::Random.resolve(Seed(seed))).collect();
        assert!(drawn.into_iter().eq([Level::Beginner, Level::Medium, Level::Veteran]));
    }
}
