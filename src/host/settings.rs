//! What every connection shares.

use std::sync::Arc;

use super::allow::AllowList;
use super::capacity::Capacity;
use super::limits::Patience;
use super::session::Session;
use crate::lobby::Lobby;

pub struct Settings {
    pub lobby: Arc<Lobby>,
    pub allow: Option<AllowList>,
    pub capacity: Capacity,
    pub patience: Patience,
    /// Runs a session on its own thread, and returns its exit status.
    pub run: fn(&Session) -> u8,
}
