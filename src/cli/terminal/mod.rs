//! Takes over this process's own terminal, and puts it back however the program ends.

mod keys;

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use signal_hook::low_level::emulate_default_handler;

use crate::room::Waker;
use crate::ui::screen::{Input, Terminal};

/// The signal that has asked the program to end.
static FATAL_SIGNAL: OnceLock<i32> = OnceLock::new();

pub struct OwnTerminal {
    /// ratatui's own drop prints a message, which panics once the terminal has hung up.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    inputs: Receiver<Input>,
    sender: Sender<Input>,
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        EnableMouseCapture,
        cursor::Hide
    )
}

fn put_back() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn listen_for_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            if signal == SIGTSTP {
                let _ = sender.send(Input::Suspend);
            } else {
                let _ = FATAL_SIGNAL.set(signal);
                let _ = sender.send(Input::Quit);
            }
        }
    });
    Ok(())
}

impl OwnTerminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            put_back();
            report(panic);
            // A thread that was thinking has died, and the screen would wait for it for ever.
            std::process::exit(101);
        }));
        let (sender, inputs) = channel();
        #[cfg(unix)]
        listen_for_signals(sender.clone())?;
        // The settings have already weighed NO_COLOR against --color.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let screen = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        let terminal = Self { screen, inputs, sender };
        take_over()?;
        keys::listen(terminal.sender.clone());
        Ok(terminal)
    }

    /// Puts the terminal back. If a signal ended the game, the program now dies of it.
    pub fn leave(self) -> io::Result<()> {
        drop(self);
        FATAL_SIGNAL.get().map_or(Ok(()), |&signal| emulate_default_handler(signal))
    }
}

impl Terminal for OwnTerminal {
    fn size(&self) -> io::Result<Size> {
        self.screen.size()
    }

    fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.screen.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    fn wait(&mut self, within: Option<Duration>) -> Input {
        self.inputs.recv_timeout(within.unwrap_or(Duration::MAX)).unwrap_or(Input::Wake)
    }

    fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || _ = sender.send(Input::Wake))
    }

    /// Returns when the shell continues us.
    fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            put_back();
            emulate_default_handler(signal_hook::consts::SIGTSTP)?;
            take_over()?;
            // The screen is blank again, so the last frame must be forgotten.
            self.screen.swap_buffers();
        }
        Ok(())
    }
}

impl Drop for OwnTerminal {
    fn drop(&mut self) {
        put_back();
    }
}
