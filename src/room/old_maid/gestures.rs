//! Bait and hovering hands, which are on show but are not saved.

use crate::old_maid::game::ExpectedStep;
use crate::old_maid::seated_game::SeatedGame;
use crate::old_maid::{Card, Event, Seat};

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

pub struct Gestures {
    /// By seat.
    pub baits: Vec<Option<Card>>,
    pub hover: Option<usize>,
    pub wants_a_look: bool,
}

impl Gestures {
    pub fn new(seats: usize) -> Self {
        Self { baits: vec![None; seats], hover: None, wants_a_look: false }
    }

    /// A gesture that does not fit the moment is let pass.
    pub fn note(&mut self, seat: Seat, gesture: Gesture, seated: &SeatedGame) {
        let game = &seated.game;
        let holder = game.previous_holder(seat);
        let is_to_draw = game.need() == ExpectedStep::Draw { seat };
        let is_held_out =
            game.offer.is_some() && game.need().seat() == Some(game.next_holder(seat));
        match gesture {
            Gesture::Hover(position) if is_to_draw && position < game.hand_size(holder) => {
                self.hover = Some(position);
            }
            Gesture::AskToLook(is_wanted) if is_to_draw => self.wants_a_look = is_wanted,
            Gesture::PushUp(card) if !is_held_out => {
                self.baits[seat] = card.filter(|card| seated.view(seat).hand().contains(card));
            }
            _ => {}
        }
    }

    /// Ends the gestures that `event` has overtaken.
    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Drew(draw) => {
                self.baits[draw.from] = None;
                self.hover = None;
            }
            Event::Arranged { .. } | Event::WentOut { .. } => self.wants_a_look = false,
            Event::RoundOver { .. } => self.baits.fill(None),
            _ => {}
        }
    }
}
