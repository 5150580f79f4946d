//! Amounts in a history, which may have decimals. They are held exactly, in millionths.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::input::quoted;
use crate::poker::Chips;

/// Each code with its sign.
pub(super) const CURRENCIES: [(&str, &str); 3] = [("USD", "$"), ("EUR", "€"), ("GBP", "£")];
const SEPARATORS: [char; 2] = [',', '_'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(pub i64);

/// None for one that is unknown, which PHH writes as `inf`.
pub type Stack = Option<Amount>;

impl Amount {
    pub const ONE: Self = Self(1_000_000);
    pub const CENT: Self = Self(Self::ONE.0 / 100);
    /// Ten stacks of this size still add up without overflow.
    const LARGEST: i64 = 100_000_000_000;
    /// Stands in for an unknown stack. It outlasts an ante, a blind and four streets of the
    /// largest bets.
    pub const BOTTOMLESS: Self = Self(8 * Self::LARGEST * Self::ONE.0);

    /// The chip that a hand with these amounts is played in: 1 if all are whole, otherwise a
    /// hundredth, or less where the amounts call for it.
    pub fn chip_for(amounts: impl Iterator<Item = Self>) -> Self {
        Self(amounts.fold(Self::ONE.0, |mut chip, amount| {
            while amount.0 % chip != 0 {
                chip = (chip / 10).min(Self::CENT.0);
            }
            chip
        }))
    }

    /// The largest amount that goes into both.
    pub fn common_divisor(self, other: Self) -> Self {
        if other.0 == 0 { Self(self.0.abs()) } else { other.common_divisor(Self(self.0 % other.0)) }
    }

    pub fn in_chips(self, chip: Self) -> Chips {
        self.0 / chip.0
    }

    pub fn times(self, chips: Chips) -> Self {
        Self(self.0 * chips)
    }
}

/// A file may list any number of payments. A sum that does not fit then fails the checks on its hand.
impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((self.0 + other.0).clamp(-Self::BOTTOMLESS.0, Self::BOTTOMLESS.0))
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self(0), Add::add)
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains(SEPARATORS) {
            return ungrouped(text)?.parse();
        }
        let limit = -Self::LARGEST..=Self::LARGEST;
        if let Some(whole) = text.parse().ok().filter(|whole| limit.contains(whole)) {
            return Ok(Self::ONE.times(whole));
        }
        match text.parse::<f64>() {
            Ok(number) if number.abs() <= Self::LARGEST as f64 => Ok(Self(
                Self::ONE.times(number.trunc() as i64).0
                    + (number.fract() * Self::ONE.0 as f64).round() as i64,
            )),
            Ok(_) => {
                Err(format!("{} is not a finite amount of at most {}", quoted(text), Self::LARGEST))
            }
            Err(_) => Err(format!("{} is not an amount", quoted(text))),
        }
    }
}

/// Drops the separators of thousands. The comma of `2,5` may be a decimal point, so it is refused.
fn ungrouped(text: &str) -> Result<String, String> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let mut groups = whole.split(SEPARATORS);
    let leads = groups
        .next()
        .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    if leads && groups.all(|group| group.len() == 3) && !fraction.contains(SEPARATORS) {
        Ok(text.replace(SEPARATORS, ""))
    } else {
        Err(format!("{} is not an amount; write it like 1250.5 or 1,250.5", quoted(text)))
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % Self::ONE.0 == 0 {
            serializer.serialize_i64(self.0 / Self::ONE.0)
        } else {
            serializer.serialize_f64(self.0 as f64 / Self::ONE.0 as f64)
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let millionths = (f64::deserialize(deserializer)? * Self::ONE.0 as f64).round() as i64;
        Ok(Self(millionths.clamp(-Self::BOTTOMLESS.0, Self::BOTTOMLESS.0)))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / Self::ONE.0 as f64).fmt(f)
    }
}
