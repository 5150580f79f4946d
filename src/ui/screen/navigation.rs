//! What a screen is, and how one leads to another.

use std::time::{Duration, Instant};

use super::canvas::Canvas;
use super::context::Context;
use super::input::Key;
use crate::room::Request;

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Opens the choices for a game that is played this once.
    SetUp(Box<Request>),
    Back,
}

impl Transition {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    /// Where it leads by itself, with no key pressed.
    fn moves_on(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Moves on with time. Returns how long until it needs to again, if nothing else happens.
    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        None
    }

    /// The screen is hidden until its next update.
    fn pause(&mut self) {}

    /// The screen is about to go, however that came about.
    fn close(&mut self, _: &mut Context) {}

    /// The screen above it has closed.
    fn uncover(&mut self, _: &mut Context) {}

    /// Whether a command's letter could also begin something that is typed here.
    fn could_begin_a_word(&self, _letter: char, _: &Context) -> bool {
        false
    }

    /// Pasted text is for a field, and is never taken as keys.
    fn paste(&mut self, _text: &str, _: &Context) {}

    fn draw(&self, canvas: &mut Canvas<'_>);

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition;
}
