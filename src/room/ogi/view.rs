//! What a player of Ōgi may ask for, and what they are shown.

use crate::Millis;
use crate::ogi::match_play::{MatchResult, Offer, RatingStatus, Setup};
use crate::ogi::rules::{Move, Position, Side};
use crate::ogi::time_control::Clocks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Move(Move),
    Undo,
    Redo,
    /// Owns up to a hint, which a rated game has to know of.
    Hint,
    Resign,
    Draw,
    /// These two answer the other side's offer.
    Accept,
    Decline,
}

#[derive(Clone, Debug)]
pub struct View {
    pub setup: Setup,
    pub game: crate::ogi::game::Game,
    pub clocks: Option<Clocks>,
    pub verdict: Option<MatchResult>,
    pub stakes: RatingStatus,
    /// Whether a human has moved.
    pub is_under_way: bool,
    /// The viewer's side. None for an onlooker.
    pub side: Option<Side>,
    /// The side to show nearest.
    pub home_side: Side,
    /// The other side's offer, which the viewer is to answer.
    pub offer: Option<Offer>,
}

impl View {
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn mover(&self) -> Side {
        self.position().mover()
    }

    pub fn time_left(&self, side: Side, now: Millis) -> Option<Millis> {
        self.clocks.map(|clocks| clocks.time_left(side, now))
    }
}
