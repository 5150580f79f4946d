//! Line mode's conversation: saying, asking and waiting.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use jiff::tz::TimeZone;

use super::keyboard::Keyboard;
pub use super::output::COLUMNS;
use super::output::Output;
pub use super::streams::Flow;
use super::streams::{Stop, Streams};
use crate::name::Name;
use crate::store::settings::Speed;
use crate::store::{FileError, ReportedErrors};
use crate::ui::layout::{table, wrapped};
use crate::ui::taps::Taps;
use crate::ui::typed::{Universal, is_yes};
use crate::ui::{Look, Surroundings, Visiting, spoken};

/// A script that has had this many answers lead nowhere is taken to be endless.
const MOST_IDLE_ANSWERS: u32 = 10_000;

pub struct Console {
    pub look: Look,
    pub zone: TimeZone,
    pub profile: Option<Name>,
    pub visiting: Visiting,
    /// Whether a person is at a terminal. If not, nothing pauses or waits for a bare Enter.
    pub attended: bool,
    /// What `help` prints.
    pub help: String,
    /// Whether a prompt is the last thing printed.
    pub is_prompting: bool,
    /// Set by `pause` and `help`.
    pub wants_a_pause: bool,
    pub keyboard: Keyboard,
    output: Output,
    errors: Box<dyn Write + Send>,
    told: ReportedErrors,
    taps: Taps,
    /// A script's lines since one last moved a game on.
    idle_answers: u32,
}

/// Only the 16 basic colours are used, which every terminal has.
fn with_coloured_suits(text: &str, look: &Look) -> String {
    let colours: &[_] = if look.settings.four_color {
        &[('♥', AnsiColor::Red), ('♦', AnsiColor::BrightBlue), ('♣', AnsiColor::Green)]
    } else {
        &[('♥', AnsiColor::Red), ('♦', AnsiColor::Red)]
    };
    let mut text = text.to_owned();
    for &(symbol, colour) in colours {
        let style = colour.on_default();
        text = text.replace(symbol, &format!("{style}{symbol}{style:#}"));
    }
    text
}

impl Console {
    pub fn new(streams: Streams, surroundings: &Surroundings) -> Self {
        let look = surroundings.look;
        let mut console = Self {
            look,
            zone: surroundings.zone.clone(),
            profile: surroundings.profile.clone(),
            visiting: surroundings.visiting.clone(),
            attended: streams.attended,
            help: look.text.menu_help(),
            is_prompting: false,
            wants_a_pause: false,
            keyboard: Keyboard::new(streams.input),
            output: Output::new(streams.output),
            errors: streams.errors,
            told: ReportedErrors::default(),
            taps: Taps::default(),
            idle_answers: 0,
        };
        if let Some(visit) = &surroundings.visiting.0 {
            visit.presence.attach_front_end(console.keyboard.waker());
        }
        if let Some(file_error) = &surroundings.file_error {
            console.warn(file_error);
        }
        console
    }

    pub fn output(&self) -> Output {
        self.output.clone()
    }

    /// None for a script, which waits for nothing.
    pub fn speed(&self) -> Option<Speed> {
        self.attended.then_some(self.look.settings.speed)
    }

    /// Ends the line of a prompt that is still open, and then writes `text`.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        if std::mem::take(&mut self.is_prompting) {
            self.output.write("\n")?;
        }
        if self.look.is_spoken() {
            return self.output.write(&self.look.drawable(&spoken::in_words(text, self.look.text)));
        }
        let text = self.look.drawable(text);
        if self.look.color {
            self.output.write(&with_coloured_suits(&text, &self.look))
        } else {
            self.output.write(&text)
        }
    }

    pub fn say(&mut self, line: impl AsRef<str>) -> io::Result<()> {
        self.write(&format!("{}\n", line.as_ref()))
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line.strip_prefix("# ").unwrap_or(&line)))
    }

    /// Each row is a key, what it chooses, and perhaps more about that.
    pub fn say_menu(&mut self, rows: &[Vec<String>]) -> io::Result<()> {
        if self.look.is_spoken() {
            self.say_all(rows.iter().map(|row| row.join(": ")))
        } else {
            self.say_all(table("<", rows))
        }
    }

    /// A screen reader takes a line at a time, so a sentence is not broken for it.
    pub fn say_wrapped(&mut self, text: &str) -> io::Result<()> {
        if self.look.is_spoken() {
            self.say_all(text.lines().map(String::from))
        } else {
            self.say_all(wrapped(text, COLUMNS))
        }
    }

    pub fn warn(&mut self, file_error: &FileError) {
        if self.told.is_news(file_error) {
            self.warn_again(file_error);
        }
    }

    /// For something that the player has just asked for, which must not fail in silence.
    pub fn warn_again(&mut self, file_error: &FileError) {
        self.complain(&self.visiting.file_error(file_error, self.look.text));
    }

    pub fn complain(&mut self, cause: &str) {
        let _ = writeln!(self.errors, "parlor: {}", self.look.drawable(cause));
    }

    /// The value, or its default after a warning.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, FileError>) -> T {
        result.inspect_err(|file_error| self.warn(file_error)).unwrap_or_default()
    }

    /// Wipes the screen and its scrollback. A dumb terminal can only be scrolled clear.
    pub fn wipe(&mut self) -> io::Result<()> {
        if self.look.device.is_dumb { self.write(&"\n".repeat(100)) } else { self.output.wipe() }
    }

    /// A question, with the answer that a bare Enter gives.
    pub fn with_default(&self, question: impl Display, default: impl Display) -> String {
        if self.look.is_spoken() {
            format!("{question} [{}]", self.look.text.by_default(default))
        } else {
            format!("{question} [{default}]")
        }
    }

    pub fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        self.write(&format!("{prompt}> "))?;
        self.is_prompting = true;
        Ok(())
    }

    /// A visit that has been ended from outside has no more input, whatever was typed ahead.
    pub fn check_connection(&self) -> Flow {
        if self.visiting.is_dismissed() { Err(Stop::Ended) } else { Ok(()) }
    }

    /// The next line, unless the time ran out or the line was a skip or works at every prompt.
    pub fn read(&mut self, within: Option<Duration>) -> Flow<Option<String>> {
        self.check_connection()?;
        self.keyboard.listen(within);
        let Some(line) = self.keyboard.take_line()? else { return Ok(None) };
        let was_prompting = std::mem::take(&mut self.is_prompting);
        if line.trim().is_empty() && self.taps.goes_on_with(Instant::now()) && was_prompting {
            self.say(self.look.text.enter_was_a_skip())?;
            return Ok(None);
        }
        if was_prompting && !self.attended {
            // A terminal echoes the answer; a transcript needs it too.
            let echo = line.trim().chars().filter(|c| !c.is_control()).take(COLUMNS);
            self.say(echo.collect::<String>())?;
        }
        self.count_answer()?;
        match Universal::read(&line) {
            None => return Ok(Some(line)),
            Some(Universal::Quit) => return Err(Stop::Quit),
            Some(Universal::Help) => self.say_wrapped(&self.help.clone())?,
            Some(Universal::Pause) => {}
        }
        self.wants_a_pause = true;
        Ok(None)
    }

    /// The last Enter came too soon to be an answer, and so may those that follow it.
    pub fn take_as_a_skip(&mut self) -> io::Result<()> {
        self.taps.begin_run(Instant::now());
        self.say(self.look.text.enter_was_a_skip())
    }

    fn count_answer(&mut self) -> Flow {
        if !self.attended {
            self.idle_answers += 1;
        }
        if self.idle_answers > MOST_IDLE_ANSWERS {
            self.say(self.look.text.answers_lead_nowhere())?;
            return Err(Stop::Stalled);
        }
        Ok(())
    }

    /// The last answer moved a game on.
    pub fn note_headway(&mut self) {
        self.idle_answers = 0;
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

    pub fn confirm(&mut self, question: &str) -> Flow<bool> {
        Ok(is_yes(&self.ask(&format!("{question} (yes/no)"))?))
    }

    /// A line that was typed at a terminal before it was asked for.
    pub fn take_typed_ahead(&mut self, within: Duration) -> Flow<Option<String>> {
        if self.attended { self.read(Some(within)) } else { Ok(None) }
    }

    /// Whether it lasted `length`. Entering a line cuts it short, and an empty one is used up.
    pub fn wait(&mut self, length: Duration) -> bool {
        let until = Instant::now() + length;
        while self.attended
            && let Some(left) = until.checked_duration_since(Instant::now())
        {
            if self.keyboard.listen(Some(left)) {
                self.keyboard.drop_empty_line();
                self.taps.begin_run(Instant::now());
                return false;
            }
        }
        true
    }
}
