//! Lines of input, which can be waited for beside a timer and a game's news.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::streams::{Flow, Stop};
use crate::input::{Lines, decoded};
use crate::task::Waker;

enum Signal {
    Typed(Flow<String>),
    Wake,
}

pub struct LineInput {
    signals: Receiver<Signal>,
    sender: Sender<Signal>,
    /// Input is read a line at a time on request, so an endless pipe takes no memory.
    requests: Sender<()>,
    is_reading: bool,
    typed: Option<Flow<String>>,
}

fn read_on_request(
    input: impl Read,
    requests: &Receiver<()>,
    signals: &Sender<Signal>,
) -> io::Result<()> {
    let mut requests = requests.iter().peekable();
    // Decoding begins by reading, which must wait until there is a question.
    requests.peek();
    let mut input = BufReader::new(input);
    // The decoder would wait for a third byte, which does not come until this line is answered.
    let is_short_answer = matches!(input.fill_buf()?, [b'\n'] | [_, b'\n']);
    let text: Box<dyn BufRead> =
        if is_short_answer { Box::new(input) } else { Box::new(decoded(input)) };
    let mut lines = Lines::new(text);
    for () in requests {
        let line = lines.next().map_or(Err(Stop::Ended), |line| line.map_err(Stop::Failed));
        let _ = signals.send(Signal::Typed(line));
    }
    Ok(())
}

impl LineInput {
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        let (sender, signals) = channel();
        let (requests, wanted) = channel();
        let reader = sender.clone();
        std::thread::spawn(move || {
            if let Err(error) = read_on_request(input, &wanted, &reader) {
                let _ = reader.send(Signal::Typed(Err(error.into())));
            }
        });
        Self { signals, sender, requests, is_reading: false, typed: None }
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || _ = sender.send(Signal::Wake))
    }

    /// Waits to be woken, or for the time to be up. It asks for no input.
    pub fn rest(&mut self, within: Option<Duration>) {
        if let Ok(Signal::Typed(line)) = self.signals.recv_timeout(within.unwrap_or(Duration::MAX))
        {
            self.typed = Some(line);
            self.is_reading = false;
        }
    }

    /// Waits as `rest` does, or for a line, and says whether there is now a line to take.
    pub fn listen(&mut self, within: Option<Duration>) -> bool {
        if self.typed.is_none() {
            if !self.is_reading {
                self.is_reading = true;
                let _ = self.requests.send(());
            }
            self.rest(within);
        }
        self.typed.is_some()
    }

    /// The line that `take_line` would give.
    pub fn peek(&self) -> Option<&str> {
        self.typed.as_ref()?.as_deref().ok()
    }

    pub fn take_line(&mut self) -> Flow<Option<String>> {
        self.typed.take().transpose()
    }

    pub fn drop_empty_line(&mut self) {
        self.typed.take_if(|typed| matches!(typed, Ok(line) if line.trim().is_empty()));
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_short_first_answer_arrives_while_the_input_is_still_open() {
        for answer in ["", "1", "12"] {
            let (input, mut typist) = io::pipe().unwrap();
            typist.write_all(format!("{answer}\n").as_bytes()).unwrap();
            let mut keyboard = LineInput::new(Box::new(input));
            assert!(keyboard.listen(Some(Duration::from_secs(60))));
            assert_eq!(keyboard.take_line().unwrap().unwrap(), answer);
        }
    }
}
