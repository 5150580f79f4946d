//! Lines from a visitor's terminal. `ssh` sends each key as it is pressed, and leaves the echo and
//! the rubbing out to the host.

use std::collections::VecDeque;
use std::io::{self, Read, Write};

use crate::ui::Key;
use crate::ui::layout::width;
use crate::ui::screen::{Input, LONGEST_INPUT};

pub struct LineEditor<Keys, Echo> {
    /// Waits for the next input.
    keys: Keys,
    echo: Echo,
    typing: String,
    entered: VecDeque<u8>,
    has_ended: bool,
}

impl<Keys: FnMut() -> Option<Input>, Echo: Write> LineEditor<Keys, Echo> {
    pub fn new(keys: Keys, echo: Echo) -> Self {
        Self { keys, echo, typing: String::new(), entered: VecDeque::new(), has_ended: false }
    }

    fn take(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Key(Key::Char(letter), _) => self.add(&letter.to_string())?,
            Input::Paste(text) => self.add(&text)?,
            Input::Key(Key::Backspace, _) => {
                let last = self.typing.char_indices().next_back();
                self.rub_out_from(last.map_or(0, |(start, _)| start))?;
            }
            Input::Key(Key::ClearLine, _) => self.rub_out_from(0)?,
            Input::Key(Key::Enter, _) => {
                self.entered.extend(std::mem::take(&mut self.typing).bytes().chain([b'\n']));
                self.echo.write_all(b"\n")?;
            }
            Input::Key(Key::EndOfInput, _) => self.has_ended = self.typing.is_empty(),
            Input::Quit => self.has_ended = true,
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, text: &str) -> io::Result<()> {
        let text = text.replace(char::is_control, " ");
        // As a terminal does, it fills the line and drops the rest.
        let text = &text[..text.floor_char_boundary(LONGEST_INPUT - self.typing.len())];
        self.typing += text;
        self.echo.write_all(text.as_bytes())
    }

    fn rub_out_from(&mut self, start: usize) -> io::Result<()> {
        let columns = width(&self.typing.split_off(start));
        self.echo.write_all("\x08 \x08".repeat(columns).as_bytes())
    }
}

impl<Keys: FnMut() -> Option<Input>, Echo: Write> Read for LineEditor<Keys, Echo> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        while self.entered.is_empty() && !self.has_ended {
            let input = (self.keys)();
            self.take(input.unwrap_or(Input::Quit))?;
        }
        self.entered.read(into)
    }
}
