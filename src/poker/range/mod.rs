//! Ranges as players write them, and as other programs copy them: `QQ+,AKs`, `AA:0.5`, `[50]JJ[/50]`.
//!
//! The `pokers` crate reads some of the same syntax, but stops silently at the first mistake.

mod error;
mod hands;
mod parts;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::str::FromStr;

use self::error::RangeError;
use self::hands::read_hands;
use self::parts::{RangePart, parts_of};
use super::starting_hand::all_combos;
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
