//! The terminal that the full screen is given.

use std::io;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::input::Key;
use crate::room::Waker;

pub enum Input {
    /// With the time that it was read, which may be well before it is handled.
    Key(Key, Instant),
    Click(Position, Instant),
    /// Something may have changed: a game has news, the window has a new size, or time has passed.
    Wake,
    Suspend,
    Quit,
}

pub trait Terminal {
    fn size(&self) -> io::Result<Size>;

    fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()>;

    /// Waits for input, and for no longer than `within`.
    fn wait(&mut self, within: Option<Duration>) -> Input;

    /// Ends a wait from another thread.
    fn waker(&self) -> Waker;

    /// Gives the terminal back for a while, as Ctrl-Z asks.
    fn suspend(&mut self) -> io::Result<()>;
}
