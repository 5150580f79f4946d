//! What a room is given by whoever opens it.

use super::clock::WallClock;
use super::task::Waker;
use crate::store::Home;
use crate::store::settings::Speed;

#[derive(Clone)]
pub struct Venue {
    pub home: Home,
    pub clock: WallClock,
    /// How long CPUs and events take. None for a script at a pipe, which waits for nothing.
    pub speed: Option<Speed>,
    /// Called when background work ends.
    pub waker: Waker,
}
