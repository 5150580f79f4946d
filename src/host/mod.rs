//! SSH: who may connect, and a session for each who does. It holds the only async code.
//!
//! A connection is a task. Its session is a thread, which runs the same front ends as local play.

mod allow_list;
mod authentication;
mod authorized_keys;
mod capacity;
mod connection;
mod connection_table;
mod context;
mod handler;
mod input;
mod keepalive;
mod key;
mod lag;
mod line_editor;
mod output;
mod server;
mod session;
mod terminal;
mod timeouts;

pub use self::allow_list::AllowList;
pub use self::authorized_keys::public_key_in;
pub use self::capacity::{Capacity, allow_more_open_files};
pub use self::context::ServerContext;
pub use self::key::HostKey;
#[cfg(any(test, fuzzing))]
pub use self::line_editor::LineEditor;
pub use self::server::SshServer;
pub use self::session::SshSession;
pub use self::timeouts::Timeouts;
