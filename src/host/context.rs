//! What every connection shares.

use std::sync::Arc;

use super::allow_list::AllowList;
use super::capacity::Capacity;
use super::session::SshSession;
use super::timeouts::Timeouts;
use crate::lobby::Lobby;

pub struct ServerContext {
    pub lobby: Arc<Lobby>,
    pub allow: Option<AllowList>,
    pub capacity: Capacity,
    pub timeouts: Timeouts,
    /// Runs a session on its own thread, and returns its exit status.
    pub run: fn(&SshSession) -> u8,
}
