//! SSH: who may connect, and a session for each who does. It holds the only async code.
//!
//! A connection is a task. Its session is a thread, which runs the same front ends as local play.

mod allow;
mod authorized_keys;
mod connection;
mod cooked;
mod feed;
mod handler;
mod headcount;
mod key;
mod lag;
mod limits;
mod output;
mod server;
mod session;
mod terminal;

pub use self::allow::AllowList;
#[cfg(any(test, fuzzing))]
pub use self::cooked::Cooked;
pub use self::handler::Settings;
pub use self::key::HostKey;
pub use self::limits::Patience;
pub use self::server::Server;
pub use self::session::Session;
