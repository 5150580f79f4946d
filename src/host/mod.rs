//! SSH: who may connect, and a session for each who does. It holds the only async code.
//!
//! A connection is a task. Its session is a thread, which runs the same front ends as local play.

mod allow;
mod authentication;
mod authorized_keys;
mod capacity;
mod connection;
mod cooked;
mod feed;
mod handler;
mod headcount;
mod keepalive;
mod key;
mod lag;
mod limits;
mod output;
mod server;
mod session;
mod settings;
mod terminal;

pub use self::allow::AllowList;
pub use self::capacity::{Capacity, allow_more_open_files};
#[cfg(any(test, fuzzing))]
pub use self::cooked::Cooked;
pub use self::key::HostKey;
pub use self::limits::Patience;
pub use self::server::Server;
pub use self::session::Session;
pub use self::settings::Settings;
