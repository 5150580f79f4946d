//! The built-in strategies by name, and which of them play at each level.

use serde::{Deserialize, Serialize};

use super::{CpuStrategy, Mentalist, beginner, gambler, medium, none, random, veteran};
use crate::level::Level;

/// The built-in strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Persona {
    /// Keeps the joker leftmost and draws from either end
    Beginner,
    /// Keeps the joker rightmost and draws near the middle
    Medium,
    /// Puts the joker where cards are taken most
    Veteran,
    /// Shuffles with flair and has no habit
    Gambler,
    /// Does everything uniformly at random
    Random,
    /// Keeps the joker near the middle
    None,
    /// Learns where each opponent hides the joker and draws
    Mentalist,
}

impl Persona {
    pub(crate) const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Medium,
        Self::Veteran,
        Self::Gambler,
        Self::Random,
        Self::None,
        Self::Mentalist,
    ];

    pub(crate) const fn name(self) -> &'static str {
        ["beginner", "medium", "veteran", "gambler", "random", "none", "mentalist"][self as usize]
    }

    /// A new player of this kind, who knows nobody.
    pub fn strategy(self) -> Box<dyn CpuStrategy> {
        match self {
            Self::Beginner => Box::new(beginner::Beginner),
            Self::Medium => Box::new(medium::Medium),
            Self::Veteran => Box::new(veteran::Veteran),
            Self::Gambler => Box::new(gambler::Gambler),
            Self::Random => Box::new(random::Random),
            Self::None => Box::new(none::NoPersona),
            Self::Mentalist => Box::<Mentalist>::default(),
        }
    }

    /// The level group in which it is most at home.
    pub(crate) const fn level(self) -> Level {
        match self {
            Self::Beginner | Self::None => Level::Beginner,
            Self::Medium | Self::Gambler | Self::Random => Level::Medium,
            Self::Veteran => Level::Veteran,
            Self::Mentalist => Level::Master,
        }
    }

    /// Each CPU of a level group takes one of these at random.
    pub(crate) const fn slots(level: Level) -> [Self; 6] {
        use Persona::{Beginner, Gambler, Medium, Mentalist, Random, Veteran};
        match level {
            Level::Beginner => [Beginner, Beginner, Beginner, Medium, Medium, Random],
            Level::Medium => [Beginner, Medium, Medium, Medium, Gambler, Random],
            Level::Veteran => [Medium, Veteran, Veteran, Veteran, Gambler, Random],
            Level::Master => [Mentalist, Mentalist, Mentalist, Mentalist, Veteran, Gambler],
        }
    }
}
