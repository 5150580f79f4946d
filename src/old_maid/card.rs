//! A card of Old Maid: one of the 52, or the joker.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::cards::{self, Rank, Suit};

/// One of the 52 cards, or the joker. Cards sort from ace to king, with the joker last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(Option<cards::Card>);

impl Card {
    pub(crate) const JOKER: Self = Self(None);

    /// Suit by suit, ace to king, and the joker last.
    pub(crate) fn fresh_deck() -> Vec<Self> {
        let suit = |suit| {
            (12..25).map(move |rank| Self(Some(cards::Card::new(Rank::from_index(rank), suit))))
        };
        Suit::ALL.into_iter().flat_map(suit).chain([Self::JOKER]).collect()
    }

    /// Whether this is the card that nobody wants.
    pub fn is_joker(self) -> bool {
        self.0.is_none()
    }

    /// From 1 for an ace to 13 for a king; none for the joker.
    pub fn rank(self) -> Option<u8> {
        self.0.map(|card| ((card.rank().index() + 1) % 13 + 1) as u8)
    }

    pub(crate) fn face(self) -> Option<cards::Card> {
        self.0
    }

    pub(crate) fn pairs_with(self, other: Self) -> bool {
        !self.is_joker() && self.rank() == other.rank()
    }
}

impl Ord for Card {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let key = |card: &Self| (card.is_joker(), card.rank(), card.0);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(card) => card.fmt(f),
            None => f.write_str("joker"),
        }
    }
}

/// How saves write a row of cards.
pub(crate) mod as_text {
    use super::{Card, Deserialize, Deserializer, Serialize, Serializer, de};

    pub fn serialize<S: Serializer>(cards: &[Card], serializer: S) -> Result<S::Ok, S::Error> {
        cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ").serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Card>, D::Error> {
        let read = |word: &str| {
            if word == "joker" {
                Ok(Card::JOKER)
            } else {
                word.parse().map(|card| Card(Some(card)))
            }
        };
        String::deserialize(deserializer)?
            .split_whitespace()
            .map(read)
            .collect::<Result<_, _>>()
            .map_err(de::Error::custom)
    }
}
