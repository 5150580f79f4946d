//! How long the host waits.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// From connecting to asking for a command or for the lobby.
    pub login: Duration,
    /// The least that is given for that while too many others are logging in.
    pub crowded_login: Duration,
    /// Outside a game, and for a script to read its output.
    pub idle: Duration,
    /// For a client that reads nothing, at a screen or while others wait for it.
    pub stall: Duration,
    /// For the last words to reach someone who has been dismissed.
    pub farewell: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            login: Duration::from_secs(120),
            crowded_login: Duration::from_secs(5),
            idle: Duration::from_secs(15 * 60),
            stall: Duration::from_secs(30),
            farewell: Duration::from_secs(2),
        }
    }
}
