//! Keys and other input, as screens receive them.

use std::time::Instant;

use ratatui::layout::Position;

use crate::ui::key::Key;

#[derive(Debug)]
pub enum Input {
    /// With the time that it was read, which may be well before it is handled.
    Key(Key, Instant),
    Click(Position, Instant),
    /// The mouse button has come up.
    Release(Position, Instant),
    Paste(String),
    /// Something may have changed: a game has news, or the window has a new size.
    Wake,
    Suspend,
    Quit,
}
