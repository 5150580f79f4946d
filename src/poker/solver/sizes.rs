//! The sizes that a player may bet and raise, as players write them: `33,75`, `2.5x`, `allin`.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::input::{fold, quoted};

const PERCENTAGES: std::ops::RangeInclusive<f64> = 1.0..=1e5;
/// A raise to less than twice a bet is not legal.
const MULTIPLES: std::ops::RangeInclusive<f64> = 2.0..=1e3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BetSize {
    /// A share of the pot; for a raise, of the pot after calling.
    Pot(f64),
    /// A raise to this multiple of the bet that is faced.
    Times(f64),
    AllIn,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SizeError {
    #[error("{0} is neither allin nor a percentage from 1 to 100000")]
    NotABet(String),
    #[error("{0} is not allin, a percentage from 1 to 100000, or a multiple from 2x to 1000x")]
    NotARaise(String),
    #[error("sizes have at most one /, between the first player's and the second's")]
    Players,
}

/// What one player may bet on one street.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BetSizes {
    pub bets: Vec<BetSize>,
    pub raises: Vec<BetSize>,
    /// After so many bets and raises, the only raise is all in.
    pub most_sized: Option<usize>,
}

/// A list of sizes for each player. It is written `33/33,75`, or once if both have the same.
#[derive(Clone, Debug, PartialEq)]
pub struct SizeLists(pub [Vec<BetSize>; 2]);

impl SizeLists {
    pub fn of_bets(text: &str) -> Result<Self, SizeError> {
        Self::read(text, |word| read_bet(word).ok_or_else(|| SizeError::NotABet(quoted(word))))
    }

    pub fn of_raises(text: &str) -> Result<Self, SizeError> {
        Self::read(text, |word| {
            let multiple = word.strip_suffix(['x', '×', '倍']).and_then(|it| it.parse().ok());
            let multiple = multiple.filter(|it| MULTIPLES.contains(it)).map(BetSize::Times);
            multiple.or(read_bet(word)).ok_or_else(|| SizeError::NotARaise(quoted(word)))
        })
    }

    fn read(text: &str, size: fn(&str) -> Result<BetSize, SizeError>) -> Result<Self, SizeError> {
        let text = fold(text).replace("all in", "allin").replace(" %", "%");
        let list = |list: &str| {
            let words: Vec<_> = list.split([',', '、', ' ']).filter(|it| !it.is_empty()).collect();
            match words[..] {
                [] => size("").map(|size| vec![size]),
                ["none" | "なし"] => Ok(Vec::new()),
                _ => words.into_iter().map(size).collect(),
            }
        };
        match text.split('/').collect::<Vec<_>>()[..] {
            [both] => Ok(Self([list(both)?, list(both)?])),
            [first, second] => Ok(Self([list(first)?, list(second)?])),
            _ => Err(SizeError::Players),
        }
    }
}

fn read_bet(word: &str) -> Option<BetSize> {
    if ["allin", "all-in", "オールイン"].contains(&word) {
        return Some(BetSize::AllIn);
    }
    let percent = word.strip_suffix('%').unwrap_or(word).parse().ok();
    percent.filter(|it| PERCENTAGES.contains(it)).map(|percent| BetSize::Pot(percent / 100.0))
}

impl fmt::Display for BetSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pot(share) => write!(out, "{}", (100.0 * share) as f32),
            Self::Times(multiple) => write!(out, "{multiple}x"),
            Self::AllIn => out.write_str("allin"),
        }
    }
}

impl fmt::Display for SizeLists {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.0.each_ref().map(|sizes| match sizes[..] {
            [] => "none".into(),
            _ => sizes.iter().map(BetSize::to_string).collect::<Vec<_>>().join(","),
        });
        if first == second { out.write_str(&first) } else { write!(out, "{first}/{second}") }
    }
}
