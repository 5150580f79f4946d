//! The hands that one part of a range names: `AhKh`, `AKs`, `QQ+`, `A2s-A5s`, `AhTh+`, `15%` or `random`.

use super::error::RangeError;
use crate::cards::{Card, Rank, Suit};
use crate::input::quoted;
use crate::poker::starting_hand::{PreflopRanking, StartingHand, all_combos};

#[derive(Clone, Copy, PartialEq)]
enum Suits {
    Any,
    Suited,
    Offsuit,
    /// The higher card's first.
    Exactly(Suit, Suit),
}

/// `AK`, `AKs`, `AKo`, `QQ` or `AhKh`.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    high: usize,
    low: usize,
    suits: Suits,
}

impl Shape {
    fn read(text: &str) -> Option<Self> {
        if let Ok(&[one, other]) = Card::list(text).as_deref() {
            let (high, low) = (one.max(other), one.min(other));
            let suits = Suits::Exactly(high.suit(), low.suit());
            return (one != other).then_some(Self {
                high: high.rank().index(),
                low: low.rank().index(),
                suits,
            });
        }
        let text = text.replace("10", "t");
        let mut letters = text.chars();
        let [one, other] = [letters.next()?, letters.next()?]
            .map(|letter| Rank::from_letter(letter).map(Rank::index));
        let suits = match letters.as_str() {
            "" => Suits::Any,
            "s" if one != other => Suits::Suited,
            "o" => Suits::Offsuit,
            _ => return None,
        };
        Some(Self { high: one?.max(other?), low: one?.min(other?), suits })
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
            let has_the_suits = match self.suits {
                Suits::Any => true,
                Suits::Suited => high.suit() == low.suit(),
                Suits::Offsuit => high.suit() != low.suit(),
                Suits::Exactly(one, other) => (high.suit(), low.suit()) == (one, other),
            };
            let high = high.rank().index();
            let low = low.rank().index();
            (self.low.min(other.low)..=self.low.max(other.low)).contains(&low)
                && high == if same_gap { low + self.high - self.low } else { self.high }
                && has_the_suits
        };
        ((same_gap || same_high) && self.suits == other.suits)
            .then(|| all_combos().iter().copied().filter(within).collect())
    }
}

pub fn read_hands(text: &str) -> Result<Vec<[Card; 2]>, RangeError> {
    if let Ok(&[one, other]) = Card::list(text).as_deref() {
        return if one == other {
            Err(RangeError::Twice(one))
        } else {
            Ok(vec![[one.max(other), one.min(other)]])
        };
    }
    let combos = || {
        if text == "random" {
            Some(all_combos().to_vec())
        } else if let Some(percent) = text.strip_suffix('%') {
            let percent = percent.parse().ok().filter(|percent| (0.0..=100.0).contains(percent))?;
            Some(PreflopRanking::for_table(6).top(percent).flat_map(StartingHand::combos).collect())
        } else if let Some(lowest) = text.strip_suffix('+') {
            Shape::read(lowest).and_then(|shape| shape.span(shape.ceiling()))
        } else {
            let (from, to) = text.split_once('-').unwrap_or((text, text));
            Shape::read(from)?.span(Shape::read(to)?)
        }
    };
    combos().ok_or_else(|| RangeError::Unreadable(quoted(text)))
}
