//! Carries what a session writes to its client.
//!
//! Once a few chunks are waiting the session waits too, and so draws no frame that would be stale.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::time::{sleep, timeout};

use crate::lobby::{Dismissal, Presence};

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
pub struct Output(Sender<Outgoing>);

pub struct Writer {
    output: Output,
    stream: Stream,
}

impl Output {
    /// A client that takes nothing for as long as `stall` is cut off.
    pub fn open(handle: Handle, id: ChannelId, presence: Arc<Presence>, stall: Duration) -> Self {
        let (sender, mut outgoing) = channel(MOST_WAITING);
        tokio::spawn(async move {
            if pump(&mut outgoing, &handle, id, stall).await.is_some() {
                // The client closes the connection once it has had everything.
                sleep(stall).await;
            }
            presence.dismiss(Dismissal::CutOff);
        });
        Self(sender)
    }

    pub fn writer(&self, stream: Stream) -> Writer {
        Writer { output: self.clone(), stream }
    }

    pub fn exit(&self, status: u8) {
        let _ = self.0.blocking_send(Outgoing::Exit(status));
    }
}

/// None unless it was all passed on, up to the exit.
async fn pump(
    outgoing: &mut Receiver<Outgoing>,
    handle: &Handle,
    id: ChannelId,
    stall: Duration,
) -> Option<()> {
    loop {
        match outgoing.recv().await? {
            Outgoing::Bytes(Stream::Errors, bytes) => {
                timeout(stall, handle.extended_data(id, STDERR, bytes)).await.ok()?.ok()?;
            }
            Outgoing::Bytes(_, bytes) => timeout(stall, handle.data(id, bytes)).await.ok()?.ok()?,
            Outgoing::Exit(status) => {
                let end = async {
                    handle.exit_status_request(id, status.into()).await?;
                    handle.eof(id).await?;
                    handle.close(id).await
                };
                return timeout(stall, end).await.ok()?.ok();
            }
        }
    }
}

impl Write for Writer {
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
