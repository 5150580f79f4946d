//! The terminal that the full screen is given.

use std::io;
use std::time::Duration;

use ratatui::layout::Size;

use super::input::Input;
use crate::task::Waker;

pub trait Terminal {
    fn size(&self) -> io::Result<Size>;

    fn write(&mut self, codes: &str) -> io::Result<()>;

    /// The next input, unless none comes within that time.
    fn wait(&mut self, within: Option<Duration>) -> Option<Input>;

    /// Ends a wait from another thread.
    fn waker(&self) -> Waker;

    /// Gives the terminal back for a while, as Ctrl-Z asks.
    fn suspend(&mut self) -> io::Result<()>;
}
