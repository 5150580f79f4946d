//! The host's log: a line for each arrival, departure, game and refusal, and never a card.

use std::fmt::Display;
use std::io::Write;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

use crate::input::shown_path;
use crate::store::FileError;
use crate::store::FileProblem::{Damaged, Newer, ResultWithheld, Unreadable, Unwritable};

/// Lines beyond these are lost, so that output which nobody reads never stops the games.
const MOST_WAITING: usize = 4096;

enum LogMessage {
    Line(String),
    Flush(SyncSender<()>),
}

#[derive(Clone)]
pub struct HostLog(SyncSender<LogMessage>);

impl HostLog {
    pub fn to(mut out: impl Write + Send + 'static) -> Self {
        let (sender, messages) = sync_channel(MOST_WAITING);
        std::thread::spawn(move || {
            for message in messages {
                match message {
                    LogMessage::Line(line) => _ = writeln!(out, "{line}"),
                    LogMessage::Flush(done) => _ = done.send(()),
                }
            }
        });
        Self(sender)
    }

    pub fn note(&self, event: impl Display) {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M:%SZ");
        let _ = self.0.try_send(LogMessage::Line(format!("{time} {event}")));
    }

    /// Why a save is damaged is left out, since the cause may quote its cards.
    pub fn file_error(&self, FileError { path, problem }: &FileError) {
        let problem = match problem {
            Damaged { line, .. } => format!("has a mistake in line {line}"),
            Newer(version) => format!("is from a newer Parlor (format {version})"),
            Unreadable(cause) => format!("cannot be read: {cause}"),
            Unwritable(cause) => format!("cannot be written: {cause}"),
            ResultWithheld(cause) => {
                format!("cannot take its last steps, so the result waits: {cause}")
            }
            _ => "is read-only or in use".into(),
        };
        self.note(format_args!("{} {problem}", shown_path(path)));
    }

    /// Gives the lines so far a moment to be written.
    pub fn flush(&self) {
        let (done, written) = sync_channel(1);
        if self.0.try_send(LogMessage::Flush(done)).is_ok() {
            let _ = written.recv_timeout(Duration::from_secs(1));
        }
    }
}
