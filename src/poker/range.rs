//! Ranges as players write them: `AhKh`, `QQ+,AKs`, `A2s-A5s`, `15%`, `random`.
//!
//! The `pokers` crate reads the same syntax, but stops silently at the first mistake.

use std::str::FromStr;

use super::starting::{Ranking, Starting, all_combos};
use crate::cards::{Card, Rank};
use crate::input::{fold, quoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range(pub Vec<[Card; 2]>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RangeError {
    #[error("the range is empty")]
    Empty,
    #[error("{0} is used twice")]
    Twice(Card),
    #[error("{0} is not a hand or a range; write AhKh, AKs, QQ+, A2s-A5s, 15% or random")]
    Unreadable(String),
}

/// `AK`, `AKs`, `AKo` or `QQ`.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    high: usize,
    low: usize,
    suited: Option<bool>,
}

impl Shape {
    fn read(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let [one, other] = [letters.next()?, letters.next()?]
            .map(|letter| Rank::from_letter(letter).map(Rank::index));
        let suited = match letters.as_str() {
            "" => None,
            "s" if one != other => Some(true),
            "o" => Some(false),
            _ => return None,
        };
        Some(Self { high: one?.max(other?), low: one?.min(other?), suited })
    }

    fn is_pair(self) -> bool {
        self.high == self.low
    }

    /// The strongest shape that `+` reaches: aces, or the best kicker.
    fn ceiling(self) -> Self {
        if self.is_pair() {
            Self { high: 12, low: 12, ..self }
        } else {
            Self { low: self.high - 1, ..self }
        }
    }

    /// Everything from one shape to another that shares its high card or its gap.
    fn span(self, other: Self) -> Option<Vec<[Card; 2]>> {
        let same_gap = self.high - self.low == other.high - other.low;
        let same_high = self.high == other.high && !self.is_pair() && !other.is_pair();
        let within = |&[high, low]: &[Card; 2]| {
            let suited = high.suit() == low.suit();
            let (high, low) = (high.rank().index(), low.rank().index());
            (self.low.min(other.low)..=self.low.max(other.low)).contains(&low)
                && high == if same_gap { low + self.high - self.low } else { self.high }
                && self.suited.is_none_or(|wanted| wanted == suited)
        };
        ((same_gap || same_high) && self.suited == other.suited)
            .then(|| all_combos().iter().copied().filter(within).collect())
    }
}

fn read_part(text: &str) -> Result<Vec<[Card; 2]>, RangeError> {
    if let Ok([one, other]) = Card::list(text).as_deref() {
        return if one == other {
            Err(RangeError::Twice(*one))
        } else {
            Ok(vec![[*one.max(other), *one.min(other)]])
        };
    }
    let combos = || {
        if text == "random" {
            Some(all_combos().to_vec())
        } else if let Some(percent) = text.strip_suffix('%') {
            let percent = percent.parse().ok().filter(|percent| (0.0..=100.0).contains(percent))?;
            Some(Ranking::for_table(6).top(percent).flat_map(Starting::combos).collect())
        } else if let Some(lowest) = text.strip_suffix('+') {
            Shape::read(lowest).and_then(|shape| shape.span(shape.ceiling()))
        } else {
            let (from, to) = text.split_once('-').unwrap_or((text, text));
            Shape::read(from)?.span(Shape::read(to)?)
        }
    };
    combos().ok_or_else(|| RangeError::Unreadable(quoted(text)))
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        let text: String = fold(text).split_whitespace().collect();
        let mut combos = std::collections::BTreeSet::new();
        for part in text.split(',').filter(|part| !part.is_empty()) {
            combos.extend(read_part(part)?);
        }
        if combos.is_empty() {
            Err(RangeError::Empty)
        } else {
            Ok(Self(combos.into_iter().collect()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_have_the_combinations_that_pokers_gives_them() {
        for text in
            ["AhKh", "QQ+,AKs", "A2s+", "KTo+", "AK", "99-22", "A5s-A2s", "random", "AA,AsAh"]
        {
            let theirs = pokers::HandRange::from_string(text.into());
            assert_eq!(text.parse::<Range>().unwrap().0.len(), theirs.hands.len(), "{text}");
        }
        assert_eq!("t9s-76S".parse(), "T9s, 98s, 87s, 76s".parse::<Range>());
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("AsAs", "As is used twice"),
            (" , ", "empty"),
            ("0%", "empty"),
            ("QQ+,AKx", "\"akx\" is not"),
            ("AAs", "is not"),
            ("AKs-T2s", "is not"),
        ] {
            assert!(text.parse::<Range>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
