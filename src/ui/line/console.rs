//! Line mode's conversation: saying, asking and waiting.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;

use super::input::LineInput;
use super::output::Output;
use super::streams::{Stop, Streams};
use crate::ui::feature::Next;
use crate::ui::layout::wrapped;
use crate::ui::page::{Note, Tone, heading_in};
use crate::ui::talk::{self, TalkCommand};
use crate::ui::type_ahead::SkipTaps;
use crate::ui::typed::{Universal, is_yes};
use crate::ui::{DisplayOptions, Key, UiContext, spoken};

pub use super::output::COLUMNS;
pub use super::streams::Flow;

/// A script that has had this many answers lead nowhere is taken to be endless.
const MOST_IDLE_ANSWERS: u32 = 10_000;

/// A terminal drops whatever does not fit in 4 KiB of a line, and what is left could still be read.
const FULL_LINE: usize = 4090;

/// Runs a page until it closes. It is handed down, since pages open games and games open pages.
pub type OpenPage = fn(Next, &mut Console) -> Flow;

pub struct Console {
    pub context: UiContext,
    /// What `help` prints.
    pub help: String,
    /// Whether a prompt is the last thing printed.
    pub is_prompting: bool,
    /// Set by `pause` and `help`.
    pub wants_a_pause: bool,
    /// How many prompts there have been.
    pub prompts: usize,
    pub keyboard: LineInput,
    pub open_page: OpenPage,
    output: Output,
    errors: Box<dyn Write + Send>,
    taps: SkipTaps,
    /// A script's lines since one last moved a game on.
    idle_answers: u32,
    /// How many messages have been printed, and whether the way to talk has been.
    messages_seen: usize,
    knows_how_to_talk: bool,
}

/// Only the 16 basic colours are used, which every terminal has.
fn with_coloured_suits(text: &str, display: &DisplayOptions) -> String {
    let colours: &[_] = if display.settings.four_color {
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
    pub fn new(streams: Streams, mut context: UiContext, open_page: OpenPage) -> Self {
        let keyboard = LineInput::new(streams.input);
        context.waker = keyboard.waker();
        context.is_interactive = streams.attended;
        if let Some(visit) = &context.visiting.0 {
            visit.presence.attach_front_end(keyboard.waker());
        }
        let mut console = Self {
            help: context.text().menu_help(),
            context,
            is_prompting: false,
            wants_a_pause: false,
            prompts: 0,
            keyboard,
            open_page,
            output: Output::new(streams.output),
            errors: streams.errors,
            taps: SkipTaps::default(),
            idle_answers: 0,
            messages_seen: 0,
            knows_how_to_talk: false,
        };
        console.show_warnings();
        console
    }

    pub fn output(&self) -> Output {
        self.output.clone()
    }

    /// Ends the line of a prompt that is still open, and then writes `text`.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        if std::mem::take(&mut self.is_prompting) {
            self.output.write("\n")?;
        }
        if self.context.display.is_spoken() {
            return self.output.write(
                &self.context.display.drawable(&spoken::in_words(text, self.context.text())),
            );
        }
        let text = self.context.display.drawable(text);
        if self.context.display.color {
            self.output.write(&with_coloured_suits(&text, &self.context.display))
        } else {
            self.output.write(&text)
        }
    }

    pub fn say(&mut self, line: impl AsRef<str>) -> io::Result<()> {
        self.write(&format!("{}\n", line.as_ref()))
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(heading_in(&line).unwrap_or(&line)))
    }

    /// A screen reader takes a line at a time, so a sentence is not broken for it.
    pub fn say_wrapped(&mut self, text: &str) -> io::Result<()> {
        if self.context.display.is_spoken() {
            self.say_all(text.lines().map(String::from))
        } else {
            self.say_all(wrapped(text, COLUMNS))
        }
    }

    pub fn show_warnings(&mut self) {
        for warning in self.context.take_warnings() {
            let _ = writeln!(self.errors, "parlor: {}", self.context.display.drawable(&warning));
        }
    }

    /// Wipes the screen and its scrollback. A dumb terminal can only be scrolled clear.
    pub fn wipe(&mut self) -> io::Result<()> {
        if self.context.display.device.is_dumb {
            self.write(&"\n".repeat(100))
        } else {
            self.output.wipe()
        }
    }

    /// A question, with the answer that a bare Enter gives.
    pub fn with_default(&self, question: impl Display, default: impl Display) -> String {
        if self.context.display.is_spoken() {
            format!("{question} [{}]", self.context.text().by_default(default))
        } else {
            format!("{question} [{default}]")
        }
    }

    pub fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        self.write(&format!("{prompt}> "))?;
        self.is_prompting = true;
        self.prompts += 1;
        Ok(())
    }

    /// Prints any new messages. A visit that has been ended from outside has no more input, whatever
    /// was typed ahead.
    pub fn check_connection(&mut self) -> Flow {
        let Some(visit) = self.context.visiting.0.clone() else { return Ok(()) };
        let text = self.context.text();
        if self.context.is_interactive
            && self.context.visiting.in_company().is_some()
            && !std::mem::replace(&mut self.knows_how_to_talk, true)
        {
            self.say_wrapped(&text.how_to_talk())?;
        }
        for message in visit.presence.messages_after(&mut self.messages_seen) {
            self.say_aside(&talk::shown(&message, text))?;
        }
        if self.context.visiting.is_dismissed() { Err(Stop::Ended) } else { Ok(()) }
    }

    /// A script gets talk on stderr, so that nobody can put words among those that it reads.
    fn say_aside(&mut self, note: &Note) -> io::Result<()> {
        if !self.context.is_interactive {
            return writeln!(self.errors, "{}", self.context.display.drawable(&note.text));
        }
        let columns = if self.context.display.is_spoken() { usize::MAX } else { COLUMNS };
        talk::rows(note, columns).into_iter().try_for_each(|row| self.say(row.text))
    }

    /// Says whether `line` was talk, which is then never taken for anything else.
    fn take_as_talk(&mut self, line: &str) -> io::Result<bool> {
        let text = self.context.text();
        let reply = match TalkCommand::read(line).zip(self.context.visiting.in_company()) {
            None => return Ok(false),
            Some((TalkCommand::Say(""), _)) => {
                Some(Note::new(text.list(talk::phrases("", text)), Tone::Plain))
            }
            Some((command, visit)) => command.obey(visit, text),
        };
        reply.map_or(Ok(()), |reply| self.say_aside(&reply)).map(|()| true)
    }

    /// The next line, unless the time ran out or the line was a skip or works at every prompt.
    pub fn read(&mut self, within: Option<Duration>) -> Flow<Option<String>> {
        let had_a_prompt = self.is_prompting;
        self.check_connection()?;
        if had_a_prompt && !self.is_prompting {
            return Ok(None);
        }
        self.keyboard.listen(within);
        let Some(line) = self.keyboard.take_line()? else { return Ok(None) };
        let was_prompting = std::mem::take(&mut self.is_prompting);
        if line.trim().is_empty()
            && self.taps.goes_on_with(Key::Enter, Instant::now())
            && was_prompting
        {
            self.say(self.context.text().enter_was_a_skip())?;
            return Ok(None);
        }
        if was_prompting && !self.context.is_interactive {
            // A terminal echoes the answer; a transcript needs it too.
            let echo = line.trim().chars().filter(|c| !c.is_control()).take(COLUMNS);
            self.say(echo.collect::<String>())?;
        }
        self.count_answer()?;
        if self.context.is_interactive && line.len() >= FULL_LINE {
            self.say_wrapped(&self.context.text().line_was_cut())?;
            return Ok(None);
        }
        if self.take_as_talk(&line)? {
            return Ok(None);
        }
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
        self.taps.begin(Key::Enter, Instant::now());
        self.say(self.context.text().enter_was_a_skip())
    }

    fn count_answer(&mut self) -> Flow {
        if !self.context.is_interactive {
            self.idle_answers += 1;
        }
        if self.idle_answers > MOST_IDLE_ANSWERS {
            self.say(self.context.text().answers_lead_nowhere())?;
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
        if self.context.is_interactive { self.read(Some(within)) } else { Ok(None) }
    }

    /// Waits for news or for the time to be up. Returns whether a person has ended the wait, with
    /// a bare Enter or by leaving. Any other line is kept for the next prompt.
    pub fn rest_unless_enter(&mut self, within: Duration) -> bool {
        if !self.context.is_interactive {
            self.keyboard.rest(Some(within));
            return false;
        }
        let is_impatient =
            |line: &str| line.trim().is_empty() || Universal::read(line) == Some(Universal::Quit);
        if !self.keyboard.listen(Some(within)) {
            return false;
        }
        let ends_the_wait = self.keyboard.peek().is_none_or(is_impatient);
        if !ends_the_wait {
            self.keyboard.rest(Some(within));
        }
        self.keyboard.drop_empty_line();
        ends_the_wait
    }

    /// Waits for news, unless a script has no more to say. Any answer of its is kept for the next prompt.
    pub fn rest_unless_input_ends(&mut self, within: Option<Duration>) -> Flow {
        if !self.keyboard.listen(within) {
            return Ok(());
        }
        if self.keyboard.peek().is_none_or(|line| Universal::read(line) == Some(Universal::Quit)) {
            self.read(None)?;
        }
        self.keyboard.rest(within);
        Ok(())
    }

    /// Whether it lasted `length`. Entering a line cuts it short, and an empty one is used up.
    pub fn wait(&mut self, length: Duration) -> bool {
        let until = Instant::now() + length;
        while self.context.is_interactive
            && let Some(left) = until.checked_duration_since(Instant::now())
        {
            if self.keyboard.listen(Some(left)) {
                self.keyboard.drop_empty_line();
                self.taps.begin(Key::Enter, Instant::now());
                return false;
            }
        }
        true
    }
}
