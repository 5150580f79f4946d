//! What one viewer knows of a game of Old Maid.

use crate::Millis;
use crate::old_maid::cpu::place_joker;
use crate::old_maid::game::Need;
use crate::old_maid::review::Review;
use crate::old_maid::scoring::Standing;
use crate::old_maid::setup::Setup;
use crate::old_maid::{Card, Event, History, Seat};

/// How long a decision may take in a shared room, before its default is taken.
pub(super) const DECISION_TIME: Millis = 30_000;

/// Positions count from 0, and from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Draw(usize),
    PlaceJoker(usize),
    /// The answer to [`Question::Look`].
    Looked,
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

/// What only the viewer knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Own {
    pub seat: Seat,
    pub hand: Vec<Card>,
    pub drawn_by: Seat,
    pub question: Option<Question>,
}

/// The latest events, as the viewer knows them.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    /// How many events came before these.
    pub earlier: usize,
    pub events: Vec<Event>,
}

impl Log {
    /// How many events the game has had.
    pub fn count(&self) -> usize {
        self.earlier + self.events.len()
    }

    /// Those that were among the game's first `count`.
    pub fn until(&self, count: usize) -> &[Event] {
        &self.events[..count.saturating_sub(self.earlier).min(self.events.len())]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub setup: Setup,
    pub need: Need,
    /// From 1; 0 before the first deal.
    pub round: usize,
    /// Draws made in this round.
    pub draws: usize,
    /// These two are by seat.
    pub hand_sizes: Vec<usize>,
    pub histories: Vec<History>,
    pub discards: Vec<[Card; 2]>,
    /// In the order that they went out of this round.
    pub out: Vec<Seat>,
    /// Best first. Joker turns are 0 until the end, since they would show who holds it.
    pub standings: Vec<Standing>,
    pub log: Log,
    /// None for an onlooker.
    pub own: Option<Own>,
    /// When the default will be taken for whoever is asked, if decisions are timed.
    pub deadline: Option<Millis>,
    /// Only at the end.
    pub review: Option<Review>,
}

impl View {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.hand_sizes.len())
    }

    pub fn is_over(&self) -> bool {
        self.need == Need::Nothing
    }

    /// How long the player who is asked has left, if decisions are timed.
    pub fn time_to_decide(&self, now: Millis) -> Option<Millis> {
        Some(self.deadline?.checked_sub(now)?.min(DECISION_TIME))
    }

    pub fn question(&self) -> Option<&Question> {
        self.own.as_ref()?.question.as_ref()
    }
}
