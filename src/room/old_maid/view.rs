//! What one viewer knows of a game of Old Maid.

use crate::Millis;
use crate::name::Name;
use crate::old_maid::cpu::place_joker;
use crate::old_maid::game::{ExpectedStep, Mode};
use crate::old_maid::review::HabitReview;
use crate::old_maid::scoring::Standing;
use crate::old_maid::{Card, DrawHistory, Event, HandOffer, Persona, Seat};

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

/// What a player may do with their hands without moving the game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Over the card that they might draw.
    Hover(usize),
    /// One of their own cards, which stays up until they are next drawn from; or none.
    PushUp(Option<Card>),
    /// Whether they want to see their hand after this draw, at a keyboard that several share.
    AskToLook(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OccupantView {
    Human(Name),
    /// None while its kind is hidden.
    Cpu(Option<Persona>),
}

impl OccupantView {
    pub fn human(&self) -> Option<&Name> {
        match self {
            Self::Human(name) => Some(name),
            Self::Cpu(_) => None,
        }
    }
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
pub struct OwnHand {
    pub seat: Seat,
    pub hand: Vec<Card>,
    pub drawn_by: Seat,
    /// The card that they have pushed up.
    pub bait: Option<Card>,
}

/// The latest events, as the viewer knows them.
#[derive(Clone, Debug, PartialEq)]
pub struct EventLog {
    /// How many events came before these.
    pub earlier: usize,
    pub events: Vec<Event>,
}

impl EventLog {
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
    /// By seat.
    pub occupants: Vec<OccupantView>,
    pub mode: Mode,
    pub rounds: usize,
    /// Whether the CPUs' kinds are to be guessed. They are in `sitters` only at the end.
    pub are_kinds_hidden: bool,
    /// Those whom a Mentalist at the table has met, and in how many games.
    pub remembered: Vec<(Seat, u32)>,
    pub need: ExpectedStep,
    /// From 1; 0 before the first deal.
    pub round: usize,
    /// Draws made in this round.
    pub draws: usize,
    /// These two are by seat.
    pub hand_sizes: Vec<usize>,
    pub histories: Vec<DrawHistory>,
    pub discards: Vec<[Card; 2]>,
    /// In the order that they went out of this round.
    pub out: Vec<Seat>,
    /// Best first. Joker turns are 0 until the end, since they would show who holds it.
    pub standings: Vec<Standing>,
    pub log: EventLog,
    /// How the hand that is about to be drawn from is held out, and where the drawer's hand is.
    pub offer: Option<HandOffer>,
    pub hover: Option<usize>,
    /// Whether the players share a keyboard, and so look at their hands only in private.
    pub is_hot_seat: bool,
    pub wants_a_look: bool,
    /// None for an onlooker, and on a screen that everyone is watching.
    pub own: Option<OwnHand>,
    pub question: Option<Question>,
    /// When the default will be taken for whoever is asked, if decisions are timed.
    pub deadline: Option<Millis>,
    /// Only at the end.
    pub review: Option<HabitReview>,
}

impl View {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.hand_sizes.len())
    }

    pub fn is_over(&self) -> bool {
        self.need == ExpectedStep::Nothing
    }

    /// How long the player who is asked has left, if decisions are timed.
    pub fn time_to_decide(&self, now: Millis) -> Option<Millis> {
        Some(self.deadline?.checked_sub(now)?.min(DECISION_TIME))
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The seat that is about to draw, and the one that it draws from.
    pub fn next_draw(&self) -> Option<[Seat; 2]> {
        let ExpectedStep::Draw { seat } = self.need else { return None };
        let holder = seat.round_from(self.occupants.len()).rfind(|&it| self.hand_sizes[it] > 0)?;
        Some([seat, holder])
    }

    pub fn bait(&self) -> Option<usize> {
        self.offer.as_ref()?.bait
    }
}
