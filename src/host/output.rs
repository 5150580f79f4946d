//! Carries what a session writes to its client.
//!
//! Once a few chunks are waiting the session waits too, and so draws no frame that would be stale.

use std::io::{self, Write};
use std::sync::Arc;

use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use crate::lobby::{DisconnectReason, Presence};

const CHUNK: usize = 8 << 10;
const MOST_WAITING: usize = 8;
/// SSH's number for standard error.
const STDERR: u32 = 1;

#[derive(Clone, Copy)]
pub enum Stream {
    Out,
    Errors,
    /// Takes both, and needs a carriage return with each new line.
    Terminal,
}

enum Outgoing {
    Bytes(Stream, Vec<u8>),
    Exit(u8),
}

#[derive(Clone)]
pub struct SessionOutput(Sender<Outgoing>);

pub struct SessionWriter {
    output: SessionOutput,
    stream: Stream,
}

impl SessionOutput {
    /// The connection outlives the exit: the client closes it, once its reader has had everything.
    pub fn open(handle: Handle, id: ChannelId, presence: Arc<Presence>) -> Self {
        let (sender, mut outgoing) = channel(MOST_WAITING);
        tokio::spawn(async move {
            match pump(&mut outgoing, &handle, id).await {
                Some(()) => presence.note_input(),
                None => presence.disconnect(DisconnectReason::CutOff),
            }
        });
        Self(sender)
    }

    pub fn writer(&self, stream: Stream) -> SessionWriter {
        SessionWriter { output: self.clone(), stream }
    }

    pub fn exit(&self, status: u8) {
        let _ = self.0.blocking_send(Outgoing::Exit(status));
    }
}

/// None unless it was all passed on, up to the exit.
async fn pump(outgoing: &mut Receiver<Outgoing>, handle: &Handle, id: ChannelId) -> Option<()> {
    loop {
        match outgoing.recv().await? {
            Outgoing::Bytes(Stream::Errors, bytes) => {
                handle.extended_data(id, STDERR, bytes).await.ok()?;
            }
            Outgoing::Bytes(_, bytes) => handle.data(id, bytes).await.ok()?,
            Outgoing::Exit(status) => {
                handle.exit_status_request(id, status.into()).await.ok()?;
                handle.eof(id).await.ok()?;
                return handle.close(id).await.ok();
            }
        }
    }
}

impl Write for SessionWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = &bytes[..bytes.len().min(CHUNK)];
        let chunk = match self.stream {
            Stream::Terminal => {
                taken.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
            }
            Stream::Out | Stream::Errors => taken.to_vec(),
        };
        let sent = self.output.0.blocking_send(Outgoing::Bytes(self.stream, chunk));
        sent.map(|()| taken.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
