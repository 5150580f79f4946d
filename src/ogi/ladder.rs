//! Fifteen strengths, each a step above the last.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::search::{DisabledHeuristics, Weakening};
use crate::level::Level;

/// A place on the ladder, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rung(u8);

/// What holds a rung below the master.
#[derive(Clone, Copy, Debug)]
pub struct StrengthLimits {
    pub depth: u32,
    pub nodes: u64,
    /// These three are as in [`Weakening`].
    insight: i32,
    blur: i32,
    exchanges: i32,
    /// In percent, how often it checks that its move allows no mate in one.
    pub vigilance: u64,
    /// In percent, how many of its moves are made at a glance.
    pub haste: u64,
}

/// One ply, and what can be taken in reply.
const GLANCE: StrengthLimits = StrengthLimits { depth: 1, nodes: 1_000, exchanges: 1, ..FULL };
const TWO_PLIES: StrengthLimits = StrengthLimits { depth: 2, nodes: 6_000, ..FULL };
/// What holds nothing back.
const FULL: StrengthLimits = StrengthLimits {
    depth: 99,
    nodes: u64::MAX,
    insight: 100,
    blur: 0,
    exchanges: i32::MAX,
    vigilance: 100,
    haste: 0,
};

const RESTRAINTS: [StrengthLimits; 14] = [
    StrengthLimits { insight: 5, blur: 260, vigilance: 70, ..GLANCE },
    StrengthLimits { insight: 12, blur: 125, vigilance: 80, ..GLANCE },
    StrengthLimits { insight: 16, blur: 118, exchanges: 2, vigilance: 90, ..GLANCE },
    StrengthLimits { insight: 22, blur: 120, exchanges: 2, haste: 50, ..TWO_PLIES },
    StrengthLimits { insight: 27, blur: 100, exchanges: 3, haste: 35, ..TWO_PLIES },
    StrengthLimits { insight: 46, blur: 67, exchanges: 4, haste: 30, ..TWO_PLIES },
    StrengthLimits { depth: 4, nodes: 1_500, insight: 70, blur: 60, haste: 28, ..FULL },
    StrengthLimits { depth: 6, nodes: 3_000, insight: 80, blur: 50, haste: 22, ..FULL },
    StrengthLimits { depth: 8, nodes: 7_000, insight: 95, blur: 37, haste: 15, ..FULL },
    StrengthLimits { nodes: 16_000, blur: 27, haste: 9, ..FULL },
    StrengthLimits { nodes: 36_000, blur: 15, haste: 3, ..FULL },
    StrengthLimits { nodes: 70_000, blur: 10, ..FULL },
    StrengthLimits { nodes: 160_000, blur: 4, ..FULL },
    StrengthLimits { nodes: 260_000, ..FULL },
];

/// Each step is the Elo difference that a match showed (docs/measurements.md).
const RATINGS: [u16; 15] =
    [200, 400, 550, 690, 870, 1050, 1240, 1420, 1640, 1810, 2040, 2230, 2470, 2600, 2810];

impl StrengthLimits {
    /// A hasty move sees what can be taken in reply, but no fork or pin.
    pub fn at_a_glance(self) -> Self {
        Self { depth: 1, exchanges: 1, ..self }
    }

    pub fn sight(self) -> Weakening {
        let Self { insight, blur, exchanges, .. } = self;
        // So shallow a search has nothing to gain from pruning, which would only hide things from it.
        let disabled =
            if self.depth <= 2 { DisabledHeuristics::ALL } else { DisabledHeuristics::default() };
        Weakening { insight, blur, exchanges, disabled, ..Weakening::default() }
    }
}

impl Rung {
    pub const NUMBERS: RangeInclusive<u8> = 1..=15;
    pub const BOTTOM: Self = Self(1);
    pub const TOP: Self = Self(15);

    pub fn new(number: u8) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::NUMBERS.map(Self)
    }

    pub const fn of(level: Level) -> Self {
        match level {
            Level::Beginner => Self(2),
            Level::Medium => Self(5),
            Level::Veteran => Self(9),
            Level::Master => Self::TOP,
        }
    }

    /// The highest named level that it reaches, under which the statistics count it.
    pub fn level(self) -> Level {
        Level::ALL.into_iter().rfind(|&level| Self::of(level) <= self).unwrap_or(Level::Beginner)
    }

    /// The level that is this very rung.
    pub fn name(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Self::of(level) == self)
    }

    /// It stops at either end of the ladder.
    pub fn moved(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by).clamp(Self::BOTTOM.0, Self::TOP.0))
    }

    /// None for the master.
    pub fn restraint(self) -> Option<StrengthLimits> {
        RESTRAINTS.get(usize::from(self.0 - 1)).copied()
    }

    pub fn rating(self) -> u16 {
        RATINGS[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<u8> for Rung {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a rung is from 1 to 15")
    }
}

impl From<Rung> for u8 {
    fn from(rung: Rung) -> Self {
        rung.0
    }
}
