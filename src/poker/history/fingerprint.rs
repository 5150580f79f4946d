//! The optional fields by which a history tells one hand from another.

use std::hash::{DefaultHasher, Hash, Hasher};

use sha2::{Digest, Sha256};
use toml::de::{DeTable, DeValue};

const KEYS: [&str; 8] = ["hand", "time", "day", "month", "year", "event", "venue", "table"];

/// A digest of each field that is given, in the order of [`KEYS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandFingerprint([Option<u64>; KEYS.len()]);

impl HandFingerprint {
    pub(super) fn of(table: &DeTable<'_>) -> Self {
        let label = |key: &str| {
            let text = match table.get(key)?.get_ref() {
                DeValue::String(text) => text.trim().to_owned(),
                DeValue::Integer(number) => number.as_str().to_owned(),
                DeValue::Datetime(time) => time.to_string(),
                _ => return None,
            };
            Some(lasting_digest(&text))
        };
        Self(KEYS.map(label))
    }

    pub(super) fn of_a_site(venue: &str, id: &str) -> Self {
        Self(KEYS.map(|key| match key {
            "hand" => Some(lasting_digest(id)),
            "venue" => Some(lasting_digest(venue)),
            _ => None,
        }))
    }

    /// The hand's number and its time, either of which is its own within an event or a table.
    pub fn identifiers(&self) -> impl Iterator<Item = u64> {
        self.0[..2].iter().flatten().copied()
    }

    /// Each field's digest, or 0.
    pub fn figures(&self) -> [u64; KEYS.len()] {
        self.0.map(Option::unwrap_or_default)
    }

    /// Whether a field that both have is different.
    pub fn contradicts(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .any(|pair| matches!(pair, (Some(one), Some(other)) if one != other))
    }
}

pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// One that may be stored, since no release or machine changes it.
pub fn lasting_digest(text: &str) -> u64 {
    Sha256::digest(text).iter().take(8).fold(0, |digest, &byte| digest << 8 | u64::from(byte))
}
