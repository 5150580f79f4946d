//! Where line mode writes. Its own lines and indicatif's bars share the one stream.

use std::fmt;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use crate::locked;

use crossterm::Command;
use crossterm::cursor::{MoveDown, MoveLeft, MoveRight, MoveTo, MoveUp};
use crossterm::terminal::{Clear, ClearType};
use indicatif::TermLike;

pub const COLUMNS: usize = 79;

#[derive(Clone)]
pub struct Output(Arc<Mutex<Box<dyn Write + Send>>>);

impl Output {
    pub fn new(stream: Box<dyn Write + Send>) -> Self {
        Self(Arc::new(Mutex::new(stream)))
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        let mut stream = locked(&self.0);
        stream.write_all(text.as_bytes())?;
        stream.flush()
    }

    fn command(&self, command: impl Command) -> io::Result<()> {
        let mut codes = String::new();
        command.write_ansi(&mut codes).map_err(io::Error::other)?;
        self.write(&codes)
    }

    /// A terminal takes a move by 0 for a move by 1.
    fn move_by<C: Command>(&self, cells: usize, command: fn(u16) -> C) -> io::Result<()> {
        if cells == 0 { Ok(()) } else { self.command(command(cells as u16)) }
    }

    /// Clears the screen and its scrollback.
    pub fn wipe(&self) -> io::Result<()> {
        self.command(MoveTo(0, 0))?;
        self.command(Clear(ClearType::All))?;
        self.command(Clear(ClearType::Purge))
    }
}

impl fmt::Debug for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Output")
    }
}

impl TermLike for Output {
    fn width(&self) -> u16 {
        COLUMNS as u16
    }

    fn move_cursor_up(&self, rows: usize) -> io::Result<()> {
        self.move_by(rows, MoveUp)
    }

    fn move_cursor_down(&self, rows: usize) -> io::Result<()> {
        self.move_by(rows, MoveDown)
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        self.move_by(columns, MoveRight)
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        self.move_by(columns, MoveLeft)
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        self.write(&format!("{line}\n"))
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.write(text)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.write("\r")?;
        self.command(Clear(ClearType::CurrentLine))
    }

    /// Every write is flushed.
    fn flush(&self) -> io::Result<()> {
        Ok(())
    }
}
