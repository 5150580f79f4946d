//! Takes over this process's own terminal, and puts it back however the program ends.

#[cfg(unix)]
pub mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::terminal;
use ratatui::layout::Size;

#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;
use crate::room::WallClock;
use crate::task::Waker;
use crate::ui::TerminalFeatures;
use crate::ui::screen::{Delivery, Inbox, Input, PUT_BACK, TAKE_OVER, Terminal};

pub struct OwnTerminal {
    inbox: Inbox,
    #[cfg_attr(not(unix), expect(dead_code))]
    clock: WallClock,
}

/// Those of whatever is on stdout. Without `LANG`, as on Windows, the language is the system's.
pub fn features() -> TerminalFeatures {
    let variable = |name: &str| match std::env::var(name) {
        Err(_) if name == "LANG" => sys_locale::get_locale(),
        value => value.ok(),
    };
    let is_terminal = io::stdout().is_terminal();
    let features = TerminalFeatures::described_by(variable, is_terminal);
    if is_terminal { system::complete(features) } else { features }
}

fn write(codes: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes.as_bytes())?;
    out.flush()
}

fn take_over() -> io::Result<()> {
    system::enter_raw_mode()?;
    write(TAKE_OVER)
}

fn put_back() {
    let _ = write(PUT_BACK);
    system::leave_raw_mode();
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
        let inbox = terminal.inbox.sender();
        std::thread::spawn(move || {
            let _ = system::read_keys(&inbox);
            let _ = inbox.send(Delivery::Input(Input::Quit));
        });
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
