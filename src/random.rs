//! Randomness comes in streams, each derived from the game's seed and a purpose, so that no
//! part of a game can disturb the numbers of another.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rand::rngs::{ChaCha8Rng, SysRng};
use rand::{SeedableRng, TryRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A generator that gives the same numbers on every platform.
pub type SeededRng = ChaCha8Rng;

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

    pub fn stream(self, purpose: &str, index: u64) -> SeededRng {
        SeededRng::seed_from_u64(self.derive(purpose, index).0)
    }
}

/// What everything random in one game follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameSeed {
    /// Short enough to type, and to work out from a few deals.
    Plain(Seed),
    /// For a game whose players must not be able to foresee a card.
    Secret(Secret),
}

/// 256 bits. Nothing that is derived from it tells anything of it, or of its other uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret([u8; 32]);

impl GameSeed {
    pub fn secret() -> Self {
        let mut bytes = [0; 32];
        SysRng.try_fill_bytes(&mut bytes).expect("the system has a source of randomness");
        Self::Secret(Secret(bytes))
    }

    /// A seed of its own for the `index`th use of `purpose`.
    pub fn derive(self, purpose: &str, index: u64) -> Self {
        match self {
            Self::Plain(seed) => Self::Plain(seed.derive(purpose, index)),
            Self::Secret(secret) => Self::Secret(Secret(secret.digest(purpose, index))),
        }
    }

    pub fn stream(self, purpose: &str, index: u64) -> SeededRng {
        match self {
            Self::Plain(seed) => seed.stream(purpose, index),
            Self::Secret(secret) => SeededRng::from_seed(secret.digest(purpose, index)),
        }
    }

    /// For what players get to see anyway, such as names and delays.
    pub fn plain(self) -> Seed {
        match self {
            Self::Plain(seed) => seed,
            Self::Secret(secret) => {
                let digest = secret.digest("plain", 0);
                Seed(u64::from_le_bytes(std::array::from_fn(|place| digest[place])))
            }
        }
    }
}

impl From<Seed> for GameSeed {
    fn from(seed: Seed) -> Self {
        Self::Plain(seed)
    }
}

impl Secret {
    fn digest(self, purpose: &str, index: u64) -> [u8; 32] {
        let hash = Sha256::new().chain_update(self.0).chain_update(index.to_le_bytes());
        hash.chain_update(purpose).finalize().into()
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        STANDARD.encode(secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = STANDARD.decode(text).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("a secret seed is 32 bytes in base 64")
    }
}

/// The output function of SplitMix64: a bijection in which every bit affects every other.
pub const fn scramble(value: u64) -> u64 {
    let mut mixed = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;

    #[test]
    fn every_bit_of_a_secret_changes_its_streams() {
        let first_number = |bytes| GameSeed::Secret(Secret(bytes)).stream("deal", 0).next_u64();
        let mut numbers = std::collections::HashSet::from([first_number([0; 32])]);
        for bit in 0..256 {
            let mut bytes = [0; 32];
            bytes[bit / 8] = 1 << (bit % 8);
            assert!(numbers.insert(first_number(bytes)));
        }
    }

    #[test]
    fn either_kind_of_seed_is_read_back() {
        for seed in [GameSeed::secret(), Seed(u64::MAX).into()] {
            let written = serde_json::to_string(&seed).unwrap();
            assert_eq!(serde_json::from_str::<GameSeed>(&written).unwrap(), seed);
        }
    }
}
