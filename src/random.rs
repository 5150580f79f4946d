//! Randomness comes in streams, each derived from the game's seed and a purpose, so that no
//! part of a game can disturb the numbers of another.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// A generator that gives the same numbers on every platform.
pub type Stream = ChaCha8Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// A seed of its own for the `index`th use of `purpose`.
    pub fn derive(self, purpose: &str, index: u64) -> Self {
        let named =
            purpose.bytes().fold(scramble(self.0), |mixed, byte| scramble(mixed ^ u64::from(byte)));
        Self(scramble(named ^ scramble(index)))
    }

    pub fn stream(self, purpose: &str, index: u64) -> Stream {
        Stream::seed_from_u64(self.derive(purpose, index).0)
    }
}

/// The output function of SplitMix64: a bijection in which every bit affects every other.
pub const fn scramble(value: u64) -> u64 {
    let mut mixed = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
