//! Line mode's input and output.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use crossterm::style::Stylize;
use crossterm::terminal::{Clear, ClearType};
use indicatif::{ProgressBar, ProgressStyle};

use crate::driver::Waker;
use crate::input::{Lines, decoded};
use crate::store::{Told, Trouble};
use crate::ui::layout::wrapped;
use crate::ui::typed::Universal;
use crate::ui::{Look, narrate};

pub const COLUMNS: usize = 79;

/// Why line mode stops asking.
#[derive(Debug)]
pub enum Stop {
    /// `quit`, or the end of input.
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub type Flow<T = ()> = Result<T, Stop>;

/// None at the end of input.
type Read = Option<io::Result<String>>;

enum Signal {
    Read(Read),
    Wake,
}

pub struct Console {
    pub look: Look,
    /// Whether a person is at a terminal. If not, nothing pauses or waits for a bare Enter.
    pub attended: bool,
    /// What `help` prints.
    pub help: String,
    /// Whether a prompt is the last thing printed.
    pub is_prompting: bool,
    /// Set by `pause` and `help`.
    pub wants_a_pause: bool,
    signals: Receiver<Signal>,
    sender: Sender<Signal>,
    /// Input is read a line at a time on request, so an endless pipe takes no memory.
    requests: Sender<()>,
    is_reading: bool,
    typed_ahead: Option<Read>,
    told: Told,
}

impl Console {
    pub fn new(look: Look) -> Self {
        let ((sender, signals), (requests, wanted)) = (channel(), channel());
        let reader = sender.clone();
        std::thread::spawn(move || {
            let mut lines = None;
            for () in wanted {
                let read = match lines.get_or_insert_with(|| decoded(io::stdin()).map(Lines::new)) {
                    Ok(lines) => lines.next(),
                    Err(_) => None,
                };
                let _ = reader.send(Signal::Read(read));
            }
        });
        let attended = io::stdin().is_terminal() && io::stdout().is_terminal();
        let (help, told) = (look.text.menu_help(), Told::default());
        Self {
            look,
            attended,
            help,
            is_prompting: false,
            wants_a_pause: false,
            signals,
            sender,
            requests,
            is_reading: false,
            typed_ahead: None,
            told,
        }
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || _ = sender.send(Signal::Wake))
    }

    /// Ends the line of a prompt that is still open, and then writes `text`.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let mut text = self.look.drawable(text).into_owned();
        if self.look.color {
            let diamond = if self.look.settings.four_color { "♦".blue() } else { "♦".red() };
            let club = if self.look.settings.four_color { "♣".green() } else { "♣".stylize() };
            for symbol in ["♥".red(), diamond, club] {
                text = text.replace(symbol.content(), &symbol.to_string());
            }
        }
        let mut out = io::stdout().lock();
        if std::mem::take(&mut self.is_prompting) {
            out.write_all(b"\n")?;
        }
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    }

    pub fn say(&mut self, line: impl AsRef<str>) -> io::Result<()> {
        self.write(&format!("{}\n", line.as_ref()))
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line.strip_prefix("# ").unwrap_or(&line)))
    }

    pub fn warn(&mut self, trouble: &Trouble) {
        if self.told.is_news(trouble) {
            let _ = writeln!(io::stderr(), "parlor: {}", narrate::trouble(trouble, self.look.text));
        }
    }

    pub fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        self.write(&format!("{prompt}> "))?;
        self.is_prompting = true;
        Ok(())
    }

    /// Waits for a signal, and says whether there is now a line to take.
    fn listen(&mut self, within: Option<Duration>) -> bool {
        if self.typed_ahead.is_none() {
            if !std::mem::replace(&mut self.is_reading, true) {
                let _ = self.requests.send(());
            }
            self.receive(within);
        }
        self.typed_ahead.is_some()
    }

    /// Waits until the driver has news, a line arrives, or the time is up.
    pub fn receive(&mut self, within: Option<Duration>) {
        if let Ok(Signal::Read(read)) = self.signals.recv_timeout(within.unwrap_or(Duration::MAX)) {
            (self.typed_ahead, self.is_reading) = (Some(read), false);
        }
    }

    /// The next line, unless the time ran out or the line was one that works at every prompt.
    pub fn read(&mut self, within: Option<Duration>) -> Flow<Option<String>> {
        if !self.listen(within) {
            return Ok(None);
        }
        let line = self.typed_ahead.take().flatten().ok_or(Stop::Quit)??;
        if std::mem::take(&mut self.is_prompting) && !self.attended {
            // A terminal echoes the answer; a transcript needs it too.
            self.say(
                line.trim().chars().filter(|c| !c.is_control()).take(COLUMNS).collect::<String>(),
            )?;
        }
        match Universal::read(&line) {
            Some(Universal::Quit) => Err(Stop::Quit),
            Some(Universal::Help) => {
                self.wants_a_pause = true;
                self.say_all(wrapped(&self.help, COLUMNS))?;
                Ok(None)
            }
            Some(Universal::Pause) => {
                self.wants_a_pause = true;
                Ok(None)
            }
            None => Ok(Some(line)),
        }
    }

    pub fn ask(&mut self, prompt: &str) -> Flow<String> {
        loop {
            if !self.is_prompting {
                self.prompt(prompt)?;
            }
            if let Some(line) = self.read(None)? {
                return Ok(line);
            }
        }
    }

    /// A line that was typed at a terminal before it was asked for.
    pub fn take_typed_ahead(&mut self, within: Duration) -> Flow<Option<String>> {
        if self.attended { self.read(Some(within)) } else { Ok(None) }
    }

    /// Lasts `millis` at normal speed. Entering a line cuts it short, and an empty one is used up.
    pub fn pause(&mut self, millis: u64) -> bool {
        let until = Instant::now() + self.look.settings.speed.pause(millis);
        while let Some(left) =
            until.checked_duration_since(Instant::now()).filter(|_| self.attended)
        {
            if self.listen(Some(left)) {
                self.typed_ahead
                    .take_if(|read| matches!(read, Some(Ok(line)) if line.trim().is_empty()));
                return false;
            }
        }
        true
    }

    /// Shows a spinner, or a bar, for `ticks` pauses; then leaves `label` on a line of its own.
    pub fn animate(
        &mut self,
        label: &str,
        as_bar: bool,
        ticks: u64,
        millis_a_tick: u64,
    ) -> io::Result<()> {
        let drawn = self.attended && !Look::terminal_is_dumb();
        let bar = if drawn { ProgressBar::new(ticks) } else { ProgressBar::hidden() };
        let style = ProgressStyle::with_template(if as_bar {
            "{msg} [{bar:26}] {pos}/{len}"
        } else {
            "{spinner} {msg}"
        });
        bar.set_style(style.map_err(io::Error::other)?.progress_chars("=> ").tick_chars("|/-\\ "));
        bar.set_message(self.look.drawable(label).into_owned());
        (0..ticks).take_while(|_| self.pause(millis_a_tick)).for_each(|_| bar.inc(1));
        bar.finish_and_clear();
        self.say(label)
    }

    /// Wipes the screen and its scrollback. A dumb terminal can only be scrolled clear.
    pub fn wipe(&mut self) -> io::Result<()> {
        if Look::terminal_is_dumb() {
            return self.write(&"\n".repeat(100));
        }
        crossterm::execute!(
            io::stdout(),
            crossterm::cursor::MoveTo(0, 0),
            Clear(ClearType::All),
            Clear(ClearType::Purge)
        )
    }
}
