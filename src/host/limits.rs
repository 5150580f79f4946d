//! How long the host waits.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// From connecting to asking for a command or for the lobby.
    pub login: Duration,
    /// Outside a game.
    pub idle: Duration,
    /// For a client that neither reads nor answers.
    pub stall: Duration,
    /// For the last words to reach someone who has been dismissed.
    pub farewell: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            login: Duration::from_secs(20),
            idle: Duration::from_secs(15 * 60),
            stall: Duration::from_secs(30),
            farewell: Duration::from_secs(2),
        }
    }
}
