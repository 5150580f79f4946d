//! What can happen in a game, what is seen of it, and why a step may be refused.

use serde::{Deserialize, Serialize};

use super::card::as_text;
use super::shuffle::Technique;
use super::{Card, Face, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Two dice for each seat that may still become the first dealer.
    Roll(Vec<[u8; 2]>),
    Deal {
        shuffles: Vec<(Technique, u8)>,
        #[serde(with = "as_text")]
        deck: Vec<Card>,
    },
    Arrange(#[serde(with = "as_text")] Vec<Card>),
    /// It may come once before a draw.
    Offer(HandOffer),
    /// A position, counted from 0.
    Draw(usize),
}

/// Why an arrangement or a draw was not its player's choice. Everyone at the table can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AutoChoice {
    /// The hand was not looked at, and stayed in its order.
    Kept,
    TimedOut,
}

/// How a hand is held out to be drawn from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandOffer {
    /// The position of a card that is pushed up.
    pub bait: Option<usize>,
    /// By position. A person makes their own, and has none here.
    pub faces: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is waiting for another kind of step.
    OutOfTurn,
    BadDice,
    WrongCards,
    NoSuchPosition {
        of: usize,
    },
}

/// One card drawn. Seats and positions count from 0, and positions from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draw {
    /// The seat that drew.
    pub seat: usize,
    /// The seat drawn from.
    pub from: usize,
    /// The position drawn.
    pub position: usize,
    /// How many cards there were to choose among.
    pub of: usize,
    /// The card, which only the two seats see.
    pub card: Option<Card>,
    /// The pair that the card made, which everyone sees.
    pub pair: Option<[Card; 2]>,
    /// The position of the card that was pushed up, if one was.
    pub bait: Option<usize>,
    /// The face that a CPU made as the card was taken from it.
    pub face: Option<Face>,
    /// Whether the drawer ran out of time, so that the position was picked for them.
    pub timed_out: bool,
}

impl Draw {
    /// Only then does the position say anything about the drawer.
    pub(crate) fn is_a_choice(&self) -> bool {
        self.of > 1 && !self.timed_out
    }

    pub(crate) fn drawer(&self) -> Seat {
        Seat::new(self.seat)
    }

    pub(crate) fn holder(&self) -> Seat {
        Seat::new(self.from)
    }
}

/// Something that happened at the table. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Dice were thrown for the first deal.
    #[non_exhaustive]
    Rolled {
        /// Each seat that threw, and its two dice.
        rolls: Vec<(usize, [u8; 2])>,
        /// The seat that won the deal, unless the highest was a tie.
        dealer: Option<usize>,
    },
    /// The dealer used one technique.
    #[non_exhaustive]
    Shuffled {
        /// The dealer's seat.
        dealer: usize,
        /// Which technique.
        technique: Technique,
        /// How many passes it took.
        passes: u8,
    },
    /// A round's cards were dealt.
    #[non_exhaustive]
    Dealt {
        /// The round, from 1.
        round: usize,
        /// The dealer's seat.
        dealer: usize,
        /// How many cards each seat got.
        sizes: Vec<usize>,
    },
    /// A seat threw away the pairs that it was dealt.
    #[non_exhaustive]
    Discarded {
        /// Which seat.
        seat: usize,
        /// The pairs.
        pairs: Vec<[Card; 2]>,
    },
    /// A seat put its hand in order. A hand that is not looked at keeps its order, with no event.
    #[non_exhaustive]
    Arranged {
        /// Which seat.
        seat: usize,
        /// The hand from left to right, which only that seat sees.
        hand: Option<Vec<Card>>,
        /// Whether its player ran out of time, so that it was arranged for them.
        timed_out: bool,
    },
    /// A seat held out its hand to be drawn from, in a game with bluffs.
    #[non_exhaustive]
    Offered {
        /// Which seat.
        seat: usize,
        /// The position of the card that it pushed up, if any.
        bait: Option<usize>,
        /// The face that it makes over each card. A person has none here.
        faces: Vec<Face>,
    },
    /// A seat drew a card.
    Drew(Draw),
    /// A seat ran out of cards.
    #[non_exhaustive]
    WentOut {
        /// Which seat.
        seat: usize,
        /// Its place in the round, from 1.
        place: usize,
    },
    /// Only one seat still has a card.
    #[non_exhaustive]
    RoundOver {
        /// The round, from 1.
        round: usize,
        /// The seat that lost it.
        loser: usize,
        /// The card that was left.
        card: Card,
        /// The card that was taken out of the deck, when there is no joker.
        removed: Option<Card>,
    },
}

impl Event {
    /// The event without what `viewer` may not know. No viewer means an onlooker.
    pub(crate) fn seen_by(&self, viewer: Option<Seat>) -> Self {
        let viewer = viewer.map(Seat::index);
        match *self {
            Self::Arranged { seat, timed_out, .. } if viewer != Some(seat) => {
                Self::Arranged { seat, hand: None, timed_out }
            }
            Self::Drew(draw) if viewer != Some(draw.seat) && viewer != Some(draw.from) => {
                Self::Drew(Draw { card: None, ..draw })
            }
            _ => self.clone(),
        }
    }
}
