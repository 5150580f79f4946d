//! Shuffles as hands really do them, flaws included. The top of a deck is its first card.

mod passes;
mod quality;

use serde::{Deserialize, Serialize};

pub use quality::{ShuffleQuality, quality};

use super::Chance;

/// A kind of shuffle, as onlookers can tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Technique {
    /// See [`Shuffle::Hindu`].
    Hindu,
    /// See [`Shuffle::Riffle`].
    Riffle,
    /// See [`Shuffle::Deal`].
    Deal,
    /// See [`Shuffle::DoubleCut`].
    DoubleCut,
    /// See [`Shuffle::Uniform`].
    Uniform,
}

/// One technique and how it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shuffle {
    /// Packets come off the top, and each lands on the ones before.
    Hindu {
        /// How many times the whole deck is gone through.
        passes: u8,
        /// About the smallest packet.
        least: u8,
        /// About the largest packet.
        most: u8,
    },
    /// Two halves are interleaved.
    Riffle {
        /// How many times.
        passes: u8,
        /// The most cards that fall together.
        most: u8,
    },
    /// The cards are dealt into piles, which are stacked in a random order.
    Deal {
        /// How many times.
        passes: u8,
        /// How many piles.
        piles: u8,
    },
    /// The deck is cut in three, and twice the top packet goes to the bottom.
    DoubleCut,
    /// A perfect shuffle, which no hand can do.
    Uniform,
}

impl Shuffle {
    /// Reorders `deck`. No parameter can make it lose or repeat a card.
    pub fn apply<T: Copy>(self, deck: &mut [T], chance: &mut Chance) {
        for _ in 0..self.summary().1 {
            match self {
                Self::Hindu { least, most, .. } => {
                    passes::hindu(deck, least.into(), most.into(), chance)
                }
                Self::Riffle { most, .. } => passes::riffle(deck, most.into(), chance),
                Self::Deal { piles, .. } => passes::deal(deck, piles.into(), chance),
                Self::DoubleCut => passes::double_cut(deck, chance),
                Self::Uniform => chance.shuffle(deck),
            }
        }
    }

    /// What onlookers see: the technique, and the number of passes.
    pub(crate) fn summary(self) -> (Technique, u8) {
        match self {
            Self::Hindu { passes, .. } => (Technique::Hindu, passes),
            Self::Riffle { passes, .. } => (Technique::Riffle, passes),
            Self::Deal { passes, .. } => (Technique::Deal, passes),
            Self::DoubleCut => (Technique::DoubleCut, 1),
            Self::Uniform => (Technique::Uniform, 1),
        }
    }
}

/// How one kind of dealer does each technique.
pub struct DealerSkill {
    pub hindu: Shuffle,
    pub riffle: Shuffle,
    pub deal: Shuffle,
}

impl DealerSkill {
    pub const BEGINNER: Self = Self::new([5, 10, 20], [2, 5], [1, 3]);
    pub const MEDIUM: Self = Self::new([10, 10, 15], [4, 2], [2, 4]);
    pub const VETERAN: Self = Self::new([15, 5, 10], [8, 2], [5, 6]);
    pub const GAMBLER: Self = Self::new([10, 5, 20], [8, 2], [4, 5]);
    pub const DEFAULT: Self = Self::new([8, 5, 15], [2, 3], [2, 3]);

    const fn new(hindu: [u8; 3], riffle: [u8; 2], deal: [u8; 2]) -> Self {
        Self {
            hindu: Shuffle::Hindu { passes: hindu[0], least: hindu[1], most: hindu[2] },
            riffle: Shuffle::Riffle { passes: riffle[0], most: riffle[1] },
            deal: Shuffle::Deal { passes: deal[0], piles: deal[1] },
        }
    }

    pub fn all_four(&self) -> Vec<Shuffle> {
        vec![self.hindu, self.riffle, self.deal, Shuffle::DoubleCut]
    }
}
