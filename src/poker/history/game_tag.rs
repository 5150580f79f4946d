//! What tells one game's hands from the rest of a history.

use std::ops::Range;

use crate::random::Seed;

/// In PHH a hand names its event. In PokerStars text its number is in a block of the game's own,
/// which also suits trackers, since they drop a hand whose number they know.
#[derive(Clone, Debug)]
pub struct GameTag {
    event: String,
    base: u64,
}

impl GameTag {
    /// These have 18 digits, so are far above any of PokerStars' own, and still fit an `i64`.
    pub const NUMBERS: Range<u64> = 100_000_000_000_000_000..1_000_000_000_000_000_000;
    /// More hands than the humans of any league can play.
    const BLOCK: u64 = 10_000_000;
    /// The blocks stop well short of 19 digits, since a simulation may run past its own.
    const BLOCKS: u64 = 80_000_000_000;

    pub fn of_game(id: &str) -> Self {
        Self { event: format!("Parlor {id}"), base: Self::base(Seed(0).derive(id, 0)) }
    }

    /// The number before the first of a block.
    pub fn base(seed: Seed) -> u64 {
        Self::NUMBERS.start + seed.0 % Self::BLOCKS * Self::BLOCK
    }

    pub fn event(&self) -> &str {
        &self.event
    }

    pub fn number_of(&self, index: usize) -> u64 {
        self.base + 1 + index as u64
    }

    /// None for the number of some other game's hand.
    pub fn index_of(&self, number: u64) -> Option<usize> {
        let index = number.checked_sub(self.base + 1)?;
        if index < Self::BLOCK { Some(index as usize) } else { None }
    }
}
