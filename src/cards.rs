//! The 52 playing cards.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::random::SeededRng;

/// In the order that the `pokers` evaluator numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    pub const fn letter(self) -> char {
        ['s', 'h', 'c', 'd'][self as usize]
    }

    /// Its letter, or its symbol.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            's' | '♠' | '♤' => Some(Self::Spades),
            'h' | '♥' | '♡' => Some(Self::Hearts),
            'c' | '♣' | '♧' => Some(Self::Clubs),
            'd' | '♦' | '♢' => Some(Self::Diamonds),
            _ => None,
        }
    }
}

/// From the two, which is 0, to the ace, which is 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(12);
    const LETTERS: &[u8; 13] = b"23456789TJQKA";

    /// From the two upwards.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    pub const fn from_index(index: usize) -> Self {
        Self((index % 13) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn letter(self) -> char {
        Self::LETTERS[self.index()] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter() == letter.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const DECK: [Self; 52] = {
        let mut deck = [Self(0); 52];
        let mut index = 0;
        while index < 52 {
            deck[index] = Self(index as u8);
            index += 1;
        }
        deck
    };

    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 * 4 + suit as u8)
    }

    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 % 4) as usize]
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Reads cards written one after another, such as `AsKd`.
    pub fn list(text: &str) -> Result<Vec<Self>, NotACard> {
        let letters: Vec<char> = text
            .replace("10", "T")
            .chars()
            .filter(|&c| !c.is_whitespace() && c != ',' && !is_variation_selector(c))
            .collect();
        letters.chunks(2).map(Self::from_letters).collect()
    }

    pub fn from_letters(letters: &[char]) -> Result<Self, NotACard> {
        let read = || match *letters {
            [rank, suit] => Some(Self::new(Rank::from_letter(rank)?, Suit::from_letter(suit)?)),
            _ => None,
        };
        read().ok_or_else(|| NotACard(letters.iter().take(8).collect()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a card; write a rank (2-9, T, J, Q, K, A) and a suit (s, h, d, c), such as Ah"
)]
pub struct NotACard(String);

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        Self::from_letters(&text.chars().collect::<Vec<_>>())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

/// Phones put one after a suit's symbol, to say whether it is an emoji.
pub fn is_variation_selector(letter: char) -> bool {
    matches!(letter, '\u{fe0e}' | '\u{fe0f}')
}

/// Cards written with a separator between them.
pub fn joined(cards: &[Card], separator: &str) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(separator)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    pub fn of(cards: &[Card]) -> Self {
        Self(cards.iter().fold(0, |bits, card| bits | 1 << card.0))
    }

    /// The set of `cards`, or the first of them that occurs twice.
    pub fn distinct(cards: impl IntoIterator<Item = Card>) -> Result<Self, Card> {
        let mut set = Self::default();
        cards.into_iter().find(|&card| !set.insert(card)).map_or(Ok(set), Err)
    }

    pub const fn has(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Adds a random card that is not in the set, and returns it.
    #[inline]
    pub fn draw(&mut self, rng: &mut SeededRng) -> Card {
        loop {
            let card = Card::DECK[rng.random_range(0..52u32) as usize];
            if self.insert(card) {
                return card;
            }
        }
    }

    /// Whether the card was new to the set.
    pub const fn insert(&mut self, card: Card) -> bool {
        let new = !self.has(card);
        self.0 |= 1 << card.0;
        new
    }
}
