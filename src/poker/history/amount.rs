//! Amounts in a history, which may have decimals. They are held exactly, in millionths.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::input::quoted;
use crate::poker::Chips;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(pub i64);

impl Amount {
    pub const ONE: Self = Self(1_000_000);
    /// Ten stacks of this size still add up without overflow.
    const LARGEST: i64 = 100_000_000_000;

    /// The chip that a hand with these amounts is played in: 1 if all are whole, otherwise a
    /// hundredth, or less where the amounts call for it.
    pub fn chip_for(amounts: impl Iterator<Item = Self>) -> Self {
        Self(amounts.fold(Self::ONE.0, |mut chip, amount| {
            while amount.0 % chip != 0 {
                chip = (chip / 10).min(Self::ONE.0 / 100);
            }
            chip
        }))
    }

    pub fn in_chips(self, chip: Self) -> Chips {
        self.0 / chip.0
    }

    pub fn times(self, chips: Chips) -> Self {
        Self(self.0 * chips)
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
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

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % Self::ONE.0 == 0 {
            serializer.serialize_i64(self.0 / Self::ONE.0)
        } else {
            serializer.serialize_f64(self.0 as f64 / Self::ONE.0 as f64)
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / Self::ONE.0 as f64).fmt(f)
    }
}
