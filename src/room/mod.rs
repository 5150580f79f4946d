//! Runs any game for any number of links: the step log, the clock, timers and background thought.
//!
//! A room is the authority for its game. A front end holds only a [`Link`], through which it sends
//! what its player wants, and gets back that player's events and view.

mod any;
mod authority;
mod clock;
mod commands;
mod config;
mod ending;
mod export;
mod game;
mod league;
mod link;
mod link_set;
mod link_state;
mod load;
mod message;
pub mod ogi;
pub mod old_maid;
mod pacing;
mod play_context;
pub mod poker;
mod replay;
mod save_writer;
mod setups;
mod shared;
mod stall;
mod stored_game;
#[cfg(test)]
mod tests;
mod timers;

pub use self::any::{AnyLink, AnyRoomHandle};
pub use self::clock::{Stopwatch, WallClock};
pub use self::config::{HostRules, RoomConfig, RoomKind};
pub use self::export::Export;
pub use self::game::{Game, Protocol, SlowTurn};
pub use self::league::{LeagueConfig, LeagueHandle};
#[cfg(test)]
pub use self::link::RoomHandle;
pub use self::link::{Link, Polled};
pub use self::load::{GameToOpen, OpenedGame};
pub use self::message::{Status, TimedEvent};
pub use self::pacing::Pacing;
#[cfg(any(test, fuzzing))]
pub use self::replay::play_on;
pub use self::shared::{DriveOutcome, SharedRoom};
