//! Takes over this process's own terminal, and puts it back however the program ends.

mod keys;
#[cfg(unix)]
pub mod signals;

use std::io::{self, Write};
use std::time::Duration;

use crossterm::terminal;
use ratatui::layout::Size;

use crate::room::WallClock;
use crate::task::Waker;
use crate::ui::screen::{Inbox, Input, PUT_BACK, TAKE_OVER, Terminal};

pub struct OwnTerminal {
    inbox: Inbox,
    #[cfg_attr(not(unix), expect(dead_code))]
    clock: WallClock,
}

fn write(codes: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes.as_bytes())?;
    out.flush()
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // Asking is also what turns escape codes on.
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    write(TAKE_OVER)
}

fn put_back() {
    let _ = write(PUT_BACK);
    let _ = terminal::disable_raw_mode();
}

impl OwnTerminal {
    /// `clock` stands still while the program is suspended.
    pub fn enter(clock: WallClock) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            put_back();
            report(panic);
            // A thread that was thinking has died, and the screen would wait for it for ever.
            std::process::exit(101);
        }));
        let inbox = Inbox::new();
        #[cfg(unix)]
        signals::forward(inbox.sender())?;
        let terminal = Self { inbox, clock };
        take_over()?;
        keys::listen(terminal.inbox.sender());
        Ok(terminal)
    }

    /// Puts the terminal back. If a signal ended the game, the program now dies of it.
    pub fn leave(self) -> io::Result<()> {
        drop(self);
        #[cfg(unix)]
        signals::die_if_asked()?;
        Ok(())
    }
}

impl Terminal for OwnTerminal {
    fn size(&self) -> io::Result<Size> {
        terminal::size().map(Size::from)
    }

    fn write(&mut self, codes: &str) -> io::Result<()> {
        write(codes)
    }

    fn wait(&mut self, within: Option<Duration>) -> Option<Input> {
        self.inbox.wait(within)
    }

    fn waker(&self) -> Waker {
        self.inbox.waker()
    }

    fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            put_back();
            signals::stop_the_job(&self.clock)?;
            take_over()?;
        }
        Ok(())
    }
}

impl Drop for OwnTerminal {
    fn drop(&mut self) {
        put_back();
    }
}
