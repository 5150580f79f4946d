//! Ranges as players write them, and as other programs copy them: `QQ+,AKs`, `AA:0.5`, `[50]JJ[/50]`.
//!
//! The `pokers` crate reads some of the same syntax, but stops silently at the first mistake.

mod error;
mod hands;
mod parts;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::error::RangeError;
use self::hands::read_hands;
use self::parts::{RangePart, parts_of};
use super::starting_hand::{COMBOS, StartingHand, all_combos, combo_index};
use crate::cards::{Card, CardSet, joined};
use crate::input::quoted;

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

    /// Every combination, in the order in which a range is read, unless its weight is next to nothing.
    pub fn from_weights(weight: impl Fn([Card; 2]) -> f32) -> Self {
        let combos = all_combos().iter().map(|&cards| Combo { cards, weight: weight(cards) });
        Self(combos.filter(|combo| combo.weight >= Combo::LEAST_WEIGHT).collect())
    }

    /// How many it has, each counted by its weight.
    pub fn combos(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, combo| sum + f64::from(combo.weight))
    }

    /// By [`combo_index`].
    pub fn weights(&self) -> [f32; COMBOS] {
        let mut weights = [0.0; COMBOS];
        for combo in &self.0 {
            weights[combo_index(combo.cards)] = combo.weight;
        }
        weights
    }
}

/// A part of a range, with the hands that it names.
struct Selection {
    part: RangePart,
    hands: BTreeSet<[Card; 2]>,
}

impl Selection {
    fn of(part: RangePart) -> Result<Self, RangeError> {
        Ok(Self { hands: read_hands(&part.hands)?.into_iter().collect(), part })
    }

    fn is_narrower_than(&self, other: &Self) -> bool {
        self.hands.len() < other.hands.len() && self.hands.is_subset(&other.hands)
    }
}

/// Where parts overlap, the narrower is an exception to the wider, as in `QQ+,AA:0.5`.
fn weight_of(cards: [Card; 2], narrowest_first: &[Selection]) -> Result<f32, RangeError> {
    let mut parts = narrowest_first.iter().filter(|it| it.hands.contains(&cards));
    let Some(first) = parts.next() else { return Ok(0.0) };
    match parts
        .find(|other| other.part.weight != first.part.weight && !first.is_narrower_than(other))
    {
        Some(other) => Err(RangeError::TwoWeights(
            quoted(&first.part.text),
            quoted(&other.part.text),
            joined(&cards, ""),
        )),
        None => Ok(first.part.weight),
    }
}

/// As PioSOLVER writes it: a starting hand where all its combinations have one weight, and else each
/// combination. Reading that gives the same range.
impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights = self.weights();
        let weighted = |name: String, weight: f32| match weight {
            0.0 => None,
            1.0 => Some(name),
            _ => Some(format!("{name}:{weight}")),
        };
        let mut parts = Vec::new();
        for hand in StartingHand::by_rows().flatten() {
            let combos: Vec<_> = hand.combos().map(|it| (it, weights[combo_index(it)])).collect();
            if combos.iter().all(|combo| combo.1 == combos[0].1) {
                parts.extend(weighted(hand.to_string(), combos[0].1));
            } else {
                parts.extend(
                    combos.iter().filter_map(|(cards, it)| weighted(joined(cards, ""), *it)),
                );
            }
        }
        out.write_str(&parts.join(","))
    }
}

impl Serialize for Range {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Range {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        let mut parts = parts_of(text)?;
        parts.sort_by(|one, other| one.text.cmp(&other.text));
        parts.dedup_by(|one, other| one.text == other.text);
        let mut parts = parts.into_iter().map(Selection::of).collect::<Result<Vec<_>, _>>()?;
        parts.sort_by_key(|part| part.hands.len());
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
