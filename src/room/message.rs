//! What a link and its room say to each other.

use std::time::Duration;

use super::game::{Protocol, TurnId};
use super::pacing::Pacing;
use crate::player::PlayerId;

/// Whose answer it is, and what it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub by: PlayerId,
    pub id: TurnId,
}

pub enum Command<Intent> {
    Act(Turn, Intent),
    /// This player now has the keyboard that they share with others.
    TakeSeat(PlayerId),
    /// Stop the clock until this link next looks.
    Pause,
    /// This link has finished showing its events early.
    Hurry,
    /// Its players have chosen to go, and have not merely been cut off.
    Leave,
}

/// Why a command changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub enum Rejection<Refusal> {
    /// The link does not speak for that player, or for everyone whom the command would affect.
    NotAllowed,
    /// The turn has passed.
    Late,
    ByRule(Refusal),
}

/// An event, and how long it stays on show.
pub struct TimedEvent<Event> {
    pub event: Event,
    pub pacing: Pacing,
    pub length: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Show the beats, if there are any, and look again.
    Playing,
    /// The game is waiting for the viewer's decision.
    Asked,
    /// Hide everything private, and say when this player is at the keyboard.
    HandOver(PlayerId),
    /// The game has gone round in circles, and this room takes no more steps. It can be resumed.
    Stalled,
    /// A shared room has met a fault of its own.
    Broken,
    Over,
}

/// What one step did, or else how things stand, as one link may know it.
pub struct Update<P: Protocol> {
    pub events: Vec<TimedEvent<P::Event>>,
    /// As things stood after those beats.
    pub view: P::View,
    pub status: Status,
    /// What an answer to this view must name. None if the link can give none now.
    pub turn: Option<Turn>,
    /// Whether events were left out before this one, as when the link fell behind.
    pub follows_a_gap: bool,
}
