//! Runs any game for any number of links: the step log, the clock, timers and background thought.
//!
//! A room is the authority for its game. A front end holds only a [`Link`], through which it sends
//! what its player wants, and gets back that player's events and view.

mod any;
mod authority;
mod clock;
pub mod coaching;
mod commands;
mod ending;
mod export;
mod game;
mod headway;
mod keeper;
mod kibitzer;
mod league;
mod link;
mod load;
mod member;
mod message;
pub mod ogi;
pub mod old_maid;
mod opening;
mod pause;
pub mod poker;
mod replay;
mod request;
mod reviewing;
mod shared;
mod task;
#[cfg(test)]
mod tests;
mod timing;
mod venue;

pub use self::any::{AnyDoor, AnyLink};
pub use self::clock::WallClock;
pub use self::export::Export;
pub use self::game::{Game, Protocol};
pub use self::kibitzer::Kibitzer;
pub use self::league::{LeagueDoor, LeagueTerms};
#[cfg(test)]
pub use self::link::Door;
pub use self::link::{Link, Polled};
pub use self::load::{Load, Loaded, QUICK_LOAD, Wanted};
pub use self::message::{Beat, Status};
pub use self::pause::Pause;
#[cfg(any(test, fuzzing))]
pub use self::replay::play_on;
pub use self::request::Request;
pub use self::reviewing::Reviewing;
pub use self::shared::{Driven, SharedRoom};
pub use self::task::{Task, Waker, give_way, make_tasks_give_way, on_the_pool};
pub use self::venue::{Company, House, Venue};
