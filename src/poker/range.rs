//! Ranges as players write them: `AhKh`, `QQ+,AKs`, `A2s-A5s`, `15%`, `random`, `AA:0.5`, `AA@50`.
//!
//! The `pokers` crate reads the same syntax, but stops silently at the first mistake.

use std::collections::BTreeSet;
use std::str::FromStr;

use super::starting::{Ranking, Starting, all_combos};
use crate::cards::{Card, CardSet, Rank, joined};
use crate::input::{fold, quoted};
use crate::sort;

/// Each combination at most once.
#[derive(Clone, Debug, PartialEq)]
pub struct Range(pub Vec<Combo>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Combo {
    pub cards: [Card; 2],
    /// How often it is held, as a share of how often it is dealt. It is more than 0.
    pub weight: f32,
}

impl Combo {
    /// Smaller weights would be lost in rounding.
    pub const LEAST_WEIGHT: f32 = 1e-6;

    /// Whether some hand of `others` can be dealt beside it.
    fn can_meet(&self, others: &[Self]) -> bool {
        let held = CardSet::of(&self.cards);
        others.iter().any(|other| !held.overlaps(CardSet::of(&other.cards)))
    }
}

/// Takes out each hand that another range always blocks. With a large weight, such a hand would
/// make nearly every deal start again, or swamp the others in a sum. Returns whether a hand is left
/// in every range.
pub fn drop_impossible(ranges: &mut [Vec<Combo>]) -> bool {
    for player in 0..ranges.len() {
        let mut own = std::mem::take(&mut ranges[player]);
        let others = || ranges.iter().filter(|other| !other.is_empty());
        own.retain(|combo| others().all(|other| combo.can_meet(other)));
        if own.is_empty() {
            return false;
        }
        ranges[player] = own;
    }
    true
}

impl Range {
    /// Each of these, all of the time.
    pub fn of(hands: &[[Card; 2]]) -> Self {
        Self(hands.iter().map(|&cards| Combo { cards, weight: 1.0 }).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RangeError {
    #[error("the range is empty")]
    Empty,
    #[error("{0} is used twice")]
    Twice(Card),
    #[error("{0} is not a hand or a range; write AhKh, AKs, QQ+, A2s-A5s, 15% or random")]
    Unreadable(String),
    #[error("{0} has no weight that can be read; write from AA:0 to AA:1, or from AA@0 to AA@100")]
    Weight(String),
    #[error("{0} and {1} give {2} different weights, and neither is a part of the other")]
    TwoWeights(String, String, String),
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
            let high = high.rank().index();
            let low = low.rank().index();
            (self.low.min(other.low)..=self.low.max(other.low)).contains(&low)
                && high == if same_gap { low + self.high - self.low } else { self.high }
                && self.suited.is_none_or(|wanted| wanted == suited)
        };
        ((same_gap || same_high) && self.suited == other.suited)
            .then(|| all_combos().iter().copied().filter(within).collect())
    }
}

fn read_hands(text: &str) -> Result<Vec<[Card; 2]>, RangeError> {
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

/// What stands between two commas.
struct Part<'a> {
    text: &'a str,
    hands: BTreeSet<[Card; 2]>,
    weight: f32,
}

impl<'a> Part<'a> {
    fn read(text: &'a str) -> Result<Self, RangeError> {
        let (hands, weight) = match (text.split_once(':'), text.split_once('@')) {
            (Some((hands, share)), _) => (hands, share.parse().ok()),
            (_, Some((hands, percent))) => (hands, percent.parse().ok().map(|it: f32| it / 100.0)),
            (None, None) => (text, Some(1.0)),
        };
        let weight = weight.filter(|weight| (0.0..=1.0).contains(weight));
        Ok(Self {
            text,
            hands: read_hands(hands)?.into_iter().collect(),
            weight: weight.ok_or_else(|| RangeError::Weight(quoted(text)))?,
        })
    }

    fn is_narrower_than(&self, other: &Self) -> bool {
        self.hands.len() < other.hands.len() && self.hands.is_subset(&other.hands)
    }
}

/// Where parts overlap, the narrower is an exception to the wider, as in `QQ+,AA:0.5`.
fn weight_of(cards: [Card; 2], narrowest_first: &[Part<'_>]) -> Result<f32, RangeError> {
    let mut parts = narrowest_first.iter().filter(|part| part.hands.contains(&cards));
    let Some(first) = parts.next() else { return Ok(0.0) };
    match parts.find(|other| other.weight != first.weight && !first.is_narrower_than(other)) {
        Some(other) => {
            Err(RangeError::TwoWeights(quoted(first.text), quoted(other.text), joined(&cards, "")))
        }
        None => Ok(first.weight),
    }
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        let text: String = fold(text).split_whitespace().collect();
        let texts: BTreeSet<_> = text.split(',').filter(|part| !part.is_empty()).collect();
        let mut parts = texts.into_iter().map(Part::read).collect::<Result<Vec<_>, _>>()?;
        sort::by_key(&mut parts, |part| part.hands.len());
        let mut combos = Vec::new();
        for &cards in all_combos() {
            let weight = weight_of(cards, &parts)?;
            if weight >= Combo::LEAST_WEIGHT {
                combos.push(Combo { cards, weight });
            }
        }
        if combos.is_empty() { Err(RangeError::Empty) } else { Ok(Self(combos)) }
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
    fn a_narrower_part_is_an_exception_to_a_wider_one_in_either_order() {
        let total = |text: &str| {
            text.parse::<Range>().unwrap().0.iter().map(|combo| combo.weight).sum::<f32>()
        };
        for text in ["KK+,AA:0.5", "AA@50,KK+", "KK,AA:.5", "QQ+,QQ:0,ＡＡ：０．５"] {
            assert_eq!(total(text), 9.0, "{text}");
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("AsAs", "As is used twice"),
            (" , ", "empty"),
            ("0%", "empty"),
            ("QQ+,AKx", "\"akx\" is not"),
            ("AAs", "is not"),
            ("AA:0", "empty"),
            ("AA:50", "no weight"),
            ("AA@nan", "no weight"),
            ("AA:", "no weight"),
            ("AA,AA:0.5", "different weights"),
            ("QQ-KK:0.5,KK+", "different weights"),
            ("AKs-T2s", "is not"),
        ] {
            assert!(text.parse::<Range>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
