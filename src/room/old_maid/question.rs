//! What a player of Old Maid is asked, and what they may answer.

use super::gestures::Gesture;
use crate::Millis;
use crate::old_maid::cpu::place_joker;
use crate::old_maid::{Card, Seat};

/// How long a decision may take in a shared room, before its default is taken.
pub(super) const DECISION_TIME: Millis = 30_000;

/// Positions count from 0, and from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Draw(usize),
    PlaceJoker(usize),
    /// The answer to [`Question::Look`].
    Looked,
    Gesture(Gesture),
}

/// What a human is being asked. A position is the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Draw {
        from: Seat,
        of: usize,
        position: usize,
    },
    PlaceJoker {
        hand: Vec<Card>,
        position: usize,
    },
    /// Among people everyone looks at their hand, so that a wait does not betray the joker.
    Look {
        hand: Vec<Card>,
    },
}

impl Question {
    /// How many positions there are to choose from.
    pub fn positions(&self) -> usize {
        match self {
            Self::Draw { of, .. } => *of,
            Self::PlaceJoker { hand, .. } => hand.len(),
            Self::Look { .. } => 0,
        }
    }

    pub fn default_position(&self) -> usize {
        match *self {
            Self::Draw { position, .. } | Self::PlaceJoker { position, .. } => position,
            Self::Look { .. } => 0,
        }
    }

    pub fn answer(&self, position: usize) -> Intent {
        match self {
            Self::Draw { .. } => Intent::Draw(position),
            Self::PlaceJoker { .. } => Intent::PlaceJoker(position),
            Self::Look { .. } => Intent::Looked,
        }
    }

    /// The hand as that answer would arrange it. None for a draw.
    pub fn arranged(&self, position: usize) -> Option<Vec<Card>> {
        let (Self::PlaceJoker { hand, .. } | Self::Look { hand }) = self else { return None };
        let mut hand = hand.clone();
        place_joker(&mut hand, position);
        Some(hand)
    }
}
