//! A terminal's bytes and everything else that can wake the full screen, as one stream of inputs.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::decoder::Decoder;
use super::input::Input;
use crate::task::Waker;

/// Past this many deliveries, whoever sends them has to wait.
const CAPACITY: usize = 16;

pub enum Delivery {
    /// With the time that they were read, which may be well before they are handled.
    Bytes(Vec<u8>, Instant),
    Input(Input),
}

pub struct Inbox {
    deliveries: Receiver<Delivery>,
    sender: SyncSender<Delivery>,
    decoder: Decoder,
}

impl Inbox {
    pub fn new() -> Self {
        Self::with_room_for(CAPACITY)
    }

    pub fn with_room_for(capacity: usize) -> Self {
        let (sender, deliveries) = sync_channel(capacity);
        Self { deliveries, sender, decoder: Decoder::default() }
    }

    pub fn sender(&self) -> SyncSender<Delivery> {
        self.sender.clone()
    }

    /// It never waits: a full inbox will wake the screen anyway.
    pub fn waker(&self) -> Waker {
        let sender = self.sender();
        Arc::new(move || _ = sender.try_send(Delivery::Input(Input::Wake)))
    }

    /// The next input, unless none comes within that time.
    pub fn wait(&mut self, within: Option<Duration>) -> Option<Input> {
        let until = within.map(|within| Instant::now() + within);
        loop {
            if let Some(input) = self.decoder.next() {
                return Some(input);
            }
            let sooner = until.into_iter().chain(self.decoder.deadline()).min();
            let wait = sooner.map(|time| time.saturating_duration_since(Instant::now()));
            match self.deliveries.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(Delivery::Input(input)) => return Some(input),
                Ok(Delivery::Bytes(bytes, at)) => self.decoder.read(&bytes, at),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                    self.decoder.give_up_waiting(Instant::now());
                    if sooner == until {
                        return self.decoder.next();
                    }
                }
            }
        }
    }
}
