//! What makes a host a place: who is here, the open rooms, the schedule and the season.
//!
//! It knows nothing of SSH. A front end holds a [`Visit`], through which it reads the [`LobbyView`]
//! and begins a [`PendingJoin`], which ends in a link like any other.
//!
//! The [`Lobby`] is what they all share. `lifecycle` opens and closes it, `admission` lets people in,
//! `new_room` and `joining` take them to games, `launch` starts those, and `scheduler` follows the clock.

mod account;
mod admission;
mod config;
mod destination;
mod finished_game;
mod guests;
mod joining;
mod launch;
mod lifecycle;
mod log;
mod message;
mod new_room;
mod owner;
mod pending_join;
mod pending_room;
mod people;
mod presence;
mod rate_limit;
mod ratings;
mod refusal;
mod registry;
mod room_driver;
mod running_game;
mod schedule;
mod scheduler;
mod season;
mod secret_code;
mod shared;
mod slow_games;
mod standings;
mod state;
mod talk;
mod view;
mod visit;
mod waiter;

pub use self::account::{Account, KeyState, link_key};
pub use self::admission::{is_returning, key_opens_name};
pub use self::config::HostConfig;
pub use self::destination::{Destination, RoomRequest};
pub use self::lifecycle::{close, open, wait_until_empty};
pub use self::log::HostLog;
pub use self::message::{Message, MessageText, Phrase, Words};
pub use self::pending_join::{JoinStatus, PendingJoin};
pub use self::people::{Credentials, Person};
pub use self::presence::{Activity, DisconnectReason, Place, Presence};
pub use self::ratings::{RatingLine, Score};
pub use self::refusal::LobbyRefusal;
pub use self::registry::Registry;
pub use self::schedule::Schedule;
#[cfg(test)]
pub use self::scheduler::advance_schedule;
pub use self::season::Season;
pub use self::secret_code::SecretCode;
pub use self::shared::Lobby;
pub use self::slow_games::SlowGameStatus;
pub use self::standings::{DayLine, HostStandings, post_day_result};
pub use self::state::VisitPurpose;
pub use self::talk::Talk;
pub use self::view::{LeagueStatus, LobbyView, RoomAccess, RoomStatus};
pub use self::visit::Visit;
