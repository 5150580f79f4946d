//! A code by which a guest returns, or a member lets a new machine in.

use std::fmt;

use rand::seq::IndexedRandom;

use crate::Millis;
use crate::input::fold;
use crate::store::host_folder::MemberId;

/// Without the letters and digits that are taken for each other.
const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// This gives 59 bits, which nobody guesses at one try for each connection.
const LENGTH: usize = 12;

/// It has no `Debug`, so that it cannot slip into the log.
#[derive(Clone, PartialEq, Eq)]
pub struct SecretCode(String);

/// One that lets a member's new machine in.
pub struct LinkCode {
    pub member: MemberId,
    pub code: SecretCode,
    pub expires: Millis,
}

impl SecretCode {
    pub(super) fn random() -> Self {
        let letter = |_| char::from(*ALPHABET.choose(&mut rand::rng()).expect("it is not empty"));
        Self((0..LENGTH).map(letter).collect())
    }

    /// None unless it has the shape of a code, which no game's ID has.
    pub fn read(text: &str) -> Option<Self> {
        let code = fold(text).replace(['-', ' '], "");
        let has_the_shape = code.len() == LENGTH && code.chars().all(|c| c.is_ascii_alphanumeric());
        has_the_shape.then_some(Self(code))
    }
}

impl fmt::Display for SecretCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", &self.0[..4], &self.0[4..8], &self.0[8..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed_and_a_games_id_is_not_one() {
        let code = SecretCode::read("abcd-2345-wxyz").unwrap();
        assert_eq!(code.to_string(), "abcd-2345-wxyz");
        for typed in ["ABCD2345WXYZ", " abcd 2345 wxyz ", "ａｂｃｄ－２３４５－ｗｘｙｚ"]
        {
            assert!(SecretCode::read(typed) == Some(code.clone()), "{typed}");
        }
        for id in ["36fee6cd", "ogi-20261225-100746-36fee6cd", "王棋王棋"] {
            assert!(SecretCode::read(id).is_none(), "{id}");
        }
    }
}
