//! What makes a host a place: who is here, the open rooms, the schedule and the season.
//!
//! It knows nothing of SSH. A front end holds a [`Visit`], through which it reads the [`LobbyView`]
//! and begins a [`PendingJoin`], which ends in a link like any other.
//!
//! The [`Lobby`] has a file for each of its jobs: `admission` lets people in, `joining` takes them to
//! games, `launch` starts those, and `scheduler` follows the clock.

mod admission;
mod config;
mod finished_game;
mod guests;
mod joining;
mod launch;
mod log;
mod pending_join;
mod pending_room;
mod people;
mod presence;
mod refusal;
mod room_driver;
mod running_game;
mod schedule;
mod scheduler;
mod season;
mod shared;
mod state;
mod view;
mod visit;
mod waiter;

pub use self::admission::Credentials;
pub use self::config::HostConfig;
pub use self::guests::GuestCode;
pub use self::joining::Destination;
pub use self::log::HostLog;
pub use self::pending_join::{JoinStatus, PendingJoin};
pub use self::presence::{Activity, DisconnectReason, Presence};
pub use self::refusal::LobbyRefusal;
pub use self::schedule::Schedule;
pub use self::season::Season;
pub use self::shared::Lobby;
pub use self::state::VisitPurpose;
pub use self::view::{LeagueStatus, LobbyView, RoomAccess, RoomStatus};
pub use self::visit::{HostStandings, Visit};
