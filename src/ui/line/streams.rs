//! The terminal, or the pipes, that line mode is given.

use std::io::{self, Read, Write};

pub struct Streams {
    pub input: Box<dyn Read + Send>,
    pub output: Box<dyn Write + Send>,
    pub errors: Box<dyn Write + Send>,
    /// Whether a person is at a terminal. If not, nothing pauses or waits for a bare Enter.
    pub attended: bool,
}

/// Why line mode stops asking.
#[derive(Debug)]
pub enum Stop {
    Quit,
    /// There is no more input.
    Ended,
    /// The game, or a script's answers, went round in circles.
    Stalled,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub type Flow<T = ()> = Result<T, Stop>;
