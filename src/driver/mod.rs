//! Runs any game for any front end: the step log, the clock, the hand-over and background thought.
//!
//! The driver shares the waiting and nothing else. It knows only how to apply a step, think in the
//! background, wait for a human or a time, and stop.

mod clock;
pub mod poker;
mod request;
mod session;

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::request::{AnySession, Request};
#[cfg(any(test, fuzzing))]
pub use self::session::rebuild;
pub use self::session::{Host, Progress, Session};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::random::Seed;
pub use crate::room::{Task, Waker};
use crate::store::results::Finish;
use crate::store::{GameKind, Trouble};

/// The present, as a game needs to know it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// How long the game has been played, without its pauses.
    pub now: Millis,
    /// Whether a person is at a terminal, and not a script at a pipe.
    pub attended: bool,
}

pub type Thought<Step> = Box<dyn FnOnce(&AtomicBool) -> Step + Send>;

pub enum Next<Step> {
    Step(Millis, Step),
    /// Work out a step in the background, stopping early if the flag is set.
    Think(Thought<Step>),
    /// A human is to act. Ask again at `until`, if nothing has happened by then.
    Wait {
        human: usize,
        until: Option<Millis>,
    },
    Over,
}

/// One game's rules together with its CPUs.
pub trait Game: Sized + 'static {
    const KIND: GameKind;
    const HIDES_CARDS: bool;
    type Setup: Clone + Serialize + DeserializeOwned;
    type Step: Serialize + DeserializeOwned + Send + 'static;
    type Event;
    type Refusal: Debug;

    /// None if no such game can be played, which only a damaged save asks for.
    fn new(setup: Self::Setup, seed: Seed) -> Option<Self>;

    /// The setup of another game between the same players.
    fn rematch(&self, seed: Seed) -> Self::Setup;

    /// Each human, with the number by which the game knows them.
    fn humans(&self) -> Vec<(usize, &Name)>;

    /// None if no CPU plays.
    fn level(&self) -> Option<Level>;

    /// The same path serves a live step and a saved one. A refused step changes nothing.
    fn apply(&mut self, at: Millis, step: &Self::Step) -> Result<Vec<Self::Event>, Self::Refusal>;

    fn next(&self, moment: Moment) -> Next<Self::Step>;

    /// The human whose decision the game has come to.
    fn human_to_act(&self) -> Option<usize>;

    /// Whether real time is part of the game.
    fn is_timed(&self, moment: Moment) -> bool;

    /// The time of a step that a human, or a finished thought, takes now. A game that no clock
    /// decides leaves real time out of its log.
    fn stamp(&self, moment: Moment) -> Millis {
        if self.is_timed(moment) { moment.now } else { 0 }
    }

    /// Whether everyone gathers to see this event, so that anyone may be at the keyboard after it.
    fn draws_a_crowd(_: &Self::Event) -> bool {
        false
    }

    fn finishes(&self) -> Vec<Finish>;

    /// Whether the latest step left something to export, though it had nothing to show.
    fn has_more_to_export(&self) -> bool {
        false
    }

    /// Writes whatever the game keeps besides its save. Called for live events only.
    fn export(&mut self, _: &[Self::Event]) -> Result<(), Trouble> {
        Ok(())
    }
}
