//! What a visitor has asked for, with their terminal or their pipes.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Weak};

use super::connection_table::ConnectionSlot;
use super::input::ScriptInput;
use super::line_editor::LineEditor;
use super::output::{SessionOutput, SessionWriter, Stream};
use super::terminal::{Pty, RemoteTerminal};
use crate::lobby::{Credentials, Lobby, LobbyRefusal, Presence};
use crate::locked;
use crate::ui::TerminalFeatures;
use crate::ui::line::Streams;

pub(super) enum InputSource {
    Terminal(Pty),
    Script(ScriptInput),
}

pub struct SshSession {
    pub lobby: Arc<Lobby>,
    pub credentials: Credentials,
    /// Empty for the lobby.
    pub command: Vec<u8>,
    pub presence: Arc<Presence>,
    /// Why the client was let log in only to be told.
    pub(super) refusal: Option<LobbyRefusal>,
    pub(super) slot: Weak<ConnectionSlot>,
    pub(super) variables: HashMap<&'static str, String>,
    pub(super) source: InputSource,
    pub(super) output: SessionOutput,
}

impl SshSession {
    /// Takes a player's place, which the connection keeps until it closes.
    pub fn admit(&self, is_returning: bool) -> Result<(), LobbyRefusal> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        self.slot.upgrade().map_or(Ok(()), |slot| slot.admit(is_returning))
    }

    pub fn has_terminal(&self) -> bool {
        matches!(self.source, InputSource::Terminal(_))
    }

    pub fn device(&self) -> TerminalFeatures {
        TerminalFeatures::described_by(
            |name| self.variables.get(name).cloned(),
            self.has_terminal(),
        )
    }

    fn writer(&self, stream: Stream) -> SessionWriter {
        self.output.writer(if self.has_terminal() { Stream::Terminal } else { stream })
    }

    pub fn streams(&self) -> Streams {
        Streams {
            input: match &self.source {
                InputSource::Script(pipe) => Box::new(pipe.clone()),
                InputSource::Terminal(pty) => {
                    let keys = Arc::clone(&pty.keys);
                    Box::new(LineEditor::new(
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
        let InputSource::Terminal(pty) = &self.source else { return None };
        Some(RemoteTerminal::take_over(pty.clone(), self.writer(Stream::Out)))
    }
}
