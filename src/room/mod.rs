//! Runs any game for any number of links: the step log, the clock, timers and background thought.
//!
//! A room is the authority for its game. A front end holds only a [`Link`], through which it sends
//! what its player wants, and gets back that player's events and view.

mod authority;
mod clock;
mod game;
mod keeper;
mod link;
mod member;
mod message;
pub mod ogi;
pub mod old_maid;
mod opening;
mod pause;
mod replay;
mod task;
mod timing;
mod venue;

pub use self::clock::WallClock;
pub use self::game::{Game, Protocol};
pub use self::link::{Door, Link, Polled};
pub use self::message::{Beat, Status};
pub use self::pause::Pause;
#[cfg(any(test, fuzzing))]
pub use self::replay::play_on;
pub use self::task::{Task, Waker};
pub use self::venue::Venue;
