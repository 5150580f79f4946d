//! What a visitor has asked for, with their terminal or their pipes.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Weak};

use super::cooked::Cooked;
use super::feed::Pipe;
use super::headcount::Pass;
use super::output::{Output, Stream, Writer};
use super::terminal::{Pty, RemoteTerminal};
use crate::lobby::{Credentials, Lobby, Presence, Refusal};
use crate::locked;
use crate::ui::Device;
use crate::ui::line::Streams;

pub(super) enum Source {
    Terminal(Pty),
    Script(Pipe),
}

pub struct Session {
    pub lobby: Arc<Lobby>,
    pub credentials: Credentials,
    /// Empty for the lobby.
    pub command: Vec<u8>,
    pub presence: Arc<Presence>,
    /// Why the client was let log in only to be told.
    pub(super) refusal: Option<Refusal>,
    pub(super) pass: Weak<Pass>,
    pub(super) variables: HashMap<&'static str, String>,
    pub(super) source: Source,
    pub(super) output: Output,
}

impl Session {
    /// Takes a player's place, which the connection keeps until it closes.
    pub fn admit(&self, is_returning: bool) -> Result<(), Refusal> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        self.pass.upgrade().map_or(Ok(()), |pass| pass.admit(is_returning))
    }

    pub fn has_terminal(&self) -> bool {
        matches!(self.source, Source::Terminal(_))
    }

    pub fn device(&self) -> Device {
        Device::described_by(|name| self.variables.get(name).cloned(), self.has_terminal())
    }

    fn writer(&self, stream: Stream) -> Writer {
        self.output.writer(if self.has_terminal() { Stream::Terminal } else { stream })
    }

    pub fn streams(&self) -> Streams {
        Streams {
            input: match &self.source {
                Source::Script(pipe) => Box::new(pipe.clone()),
                Source::Terminal(pty) => {
                    let keys = Arc::clone(&pty.keys);
                    Box::new(Cooked::new(
                        move || locked(&keys).wait(None),
                        self.writer(Stream::Out),
                    ))
                }
            },
            output: Box::new(self.writer(Stream::Out)),
            errors: Box::new(self.writer(Stream::Errors)),
            attended: self.has_terminal(),
        }
    }

    /// None for a script.
    pub fn full_screen(&self) -> Option<io::Result<RemoteTerminal>> {
        let Source::Terminal(pty) = &self.source else { return None };
        Some(RemoteTerminal::take_over(pty.clone(), self.writer(Stream::Out)))
    }
}
