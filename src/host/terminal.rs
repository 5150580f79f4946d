//! A visitor's terminal, as the full screen uses it.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::output::SessionWriter;
use crate::lobby::Presence;
use crate::locked;
use crate::task::Waker;
use crate::ui::screen::{Inbox, Input, PUT_BACK, TAKE_OVER, Terminal};

const LARGEST: Size = Size::new(500, 200);
const USUAL: Size = Size::new(80, 24);
/// Keys are taken no faster than this, after a first burst, so that a flood costs little.
const PER_KEY: Duration = Duration::from_millis(2);
const BURST: Duration = Duration::from_secs(1);

/// The size that a client reports, within what is drawn.
pub fn window_of(columns: u32, rows: u32) -> Size {
    let fitted = |given: u32, usual: u16, most: u16| {
        if given == 0 { usual } else { given.min(most.into()) as u16 }
    };
    Size::new(
        fitted(columns, USUAL.width, LARGEST.width),
        fitted(rows, USUAL.height, LARGEST.height),
    )
}

/// A visitor's keys, until they are dismissed.
pub struct KeyReader {
    inbox: Inbox,
    presence: Arc<Presence>,
    /// When the keys so far would have been typed, at the fastest that is allowed.
    typed_by: Instant,
}

impl KeyReader {
    pub fn new(inbox: Inbox, presence: Arc<Presence>) -> Self {
        Self { inbox, presence, typed_by: Instant::now() }
    }

    pub fn wait(&mut self, within: Option<Duration>) -> Option<Input> {
        if self.presence.disconnect_reason().is_some() {
            return Some(Input::Quit);
        }
        let input = self.inbox.wait(within)?;
        if !matches!(input, Input::Wake) {
            let now = Instant::now();
            self.typed_by = self.typed_by.max(now) + PER_KEY;
            std::thread::sleep(self.typed_by.saturating_duration_since(now + BURST));
        }
        // Ctrl-Z has no job to stop here.
        Some(if let Input::Suspend = input { Input::Wake } else { input })
    }
}

/// What the connection and the session both hold of a terminal.
#[derive(Clone)]
pub struct Pty {
    pub keys: Arc<Mutex<KeyReader>>,
    pub window: Arc<Mutex<Size>>,
}

/// The terminal is put back when this is dropped, by a panic too.
pub struct RemoteTerminal {
    pty: Pty,
    writer: SessionWriter,
}

impl RemoteTerminal {
    pub fn take_over(pty: Pty, mut writer: SessionWriter) -> io::Result<Self> {
        writer.write_all(TAKE_OVER.as_bytes())?;
        let terminal = Self { pty, writer };
        let waker = terminal.waker();
        locked(&terminal.pty.keys).presence.attach_front_end(waker);
        Ok(terminal)
    }
}

impl Terminal for RemoteTerminal {
    fn size(&self) -> io::Result<Size> {
        Ok(*locked(&self.pty.window))
    }

    fn write(&mut self, codes: &str) -> io::Result<()> {
        self.writer.write_all(codes.as_bytes())
    }

    fn wait(&mut self, within: Option<Duration>) -> Option<Input> {
        locked(&self.pty.keys).wait(within)
    }

    fn waker(&self) -> Waker {
        locked(&self.pty.keys).inbox.waker()
    }

    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for RemoteTerminal {
    fn drop(&mut self) {
        let _ = self.write(PUT_BACK);
    }
}
