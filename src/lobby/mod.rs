//! What makes a host a place: who is here, the open rooms, the schedule and the season.
//!
//! It knows nothing of SSH. A front end holds a [`Visit`], through which it reads the [`Board`]
//! and begins a [`Wait`], which ends in a link like any other.
//!
//! The [`Lobby`] has a file for each of its jobs: `arrival` lets people in, `ushering` takes them to
//! games, `opening` starts those, `records` keeps them, and `hours` follows the clock.

mod arrival;
mod board;
mod caller;
mod game;
mod gathering;
mod guests;
mod hours;
mod log;
mod opening;
mod people;
mod place;
mod presence;
mod records;
mod refusal;
mod schedule;
mod season;
mod state;
mod steward;
mod ushering;
mod visit;
mod wait;

pub use self::arrival::Credentials;
pub use self::board::{Board, LeagueNotice, RoomNotice, Way};
pub use self::guests::GuestCode;
pub use self::log::Log;
pub use self::place::{Charter, Lobby};
pub use self::presence::{Activity, Dismissal, Presence};
pub use self::refusal::Refusal;
pub use self::schedule::Schedule;
pub use self::season::Season;
pub use self::state::Purpose;
pub use self::ushering::Destination;
pub use self::visit::{Standings, Visit};
pub use self::wait::{Wait, Waited};
