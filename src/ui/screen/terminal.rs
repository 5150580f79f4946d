//! Takes over the terminal, and puts it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use signal_hook::low_level::emulate_default_handler;

/// ratatui's own drop prints a message, which panics once the terminal has hung up.
pub struct Terminal(ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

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

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            put_back();
            report(panic);
            // A thread that was thinking has died, and the screen would wait for it for ever.
            std::process::exit(101);
        }));
        // The settings have already weighed NO_COLOR against --color.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = Self(ManuallyDrop::new(ratatui::Terminal::new(backend)?));
        take_over().map(|()| terminal)
    }

    pub fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Stops as Ctrl-Z does, and returns when the shell continues us.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            put_back();
            emulate_default_handler(signal_hook::consts::SIGTSTP)?;
            take_over()?;
            // The screen is blank again, so the last frame must be forgotten.
            self.0.swap_buffers();
        }
        Ok(())
    }

    /// Every step is already saved, so all that is left is the terminal.
    pub fn die_of(&mut self, signal: i32) -> io::Result<()> {
        put_back();
        emulate_default_handler(signal)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        put_back();
    }
}
