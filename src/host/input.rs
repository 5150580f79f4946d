//! Carries what a client sends to its session, through a small queue.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{SyncSender, TrySendError};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::lobby::{DisconnectReason, Presence};
use crate::locked;
use crate::ui::screen::{Delivery, Input};

/// How much a client may send before the host has asked for more.
pub const WINDOW: u32 = 32 << 10;
/// How far ahead of its session a client may be.
const MOST_AHEAD: usize = 256 << 10;
const BYTES_IN_A_DELIVERY: usize = 1 << 10;
pub const MOST_DELIVERIES: usize = MOST_AHEAD / BYTES_IN_A_DELIVERY;
/// A connection sends nothing while it waits, and its session may be waiting for that in turn.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(5);

/// The connection's end of the queue.
pub enum InputSender {
    Keys(SyncSender<Delivery>),
    Script(ScriptInput),
}

impl InputSender {
    /// Waits a little while a terminal's queue is full. False if the client is to be dropped.
    pub async fn send(&self, bytes: &[u8]) -> bool {
        match self {
            Self::Script(pipe) => pipe.push(bytes),
            Self::Keys(inbox) => {
                let at = Instant::now();
                for part in bytes.chunks(BYTES_IN_A_DELIVERY) {
                    if !deliver(inbox, Delivery::Bytes(part.to_vec(), at)).await {
                        return false;
                    }
                }
                true
            }
        }
    }

    /// The client will send no more.
    pub async fn end(&self) {
        match self {
            Self::Script(pipe) => pipe.change(|queue| queue.has_ended = true),
            Self::Keys(inbox) => _ = deliver(inbox, Delivery::Input(Input::Quit)).await,
        }
    }

    /// Makes the session look round, at a new window or at its dismissal.
    pub fn wake(&self) {
        match self {
            Self::Script(pipe) => pipe.change(|_| {}),
            Self::Keys(inbox) => _ = inbox.try_send(Delivery::Input(Input::Wake)),
        }
    }

    /// Whether the client should be asked for no more, ever. A script cannot be made to wait and
    /// then go on: a connection that waits sends nothing either, and SSH's window, once shut,
    /// cannot be reopened through `russh`.
    pub fn stops_asking(&self) -> bool {
        let Self::Script(pipe) = self else { return false };
        let mut queue = locked(&pipe.0.queue);
        queue.is_shut |= queue.bytes.len() >= MOST_AHEAD;
        queue.is_shut
    }
}

async fn deliver(inbox: &SyncSender<Delivery>, mut delivery: Delivery) -> bool {
    let started = Instant::now();
    while let Err(TrySendError::Full(returned)) = inbox.try_send(delivery) {
        if started.elapsed() >= LONGEST_WAIT {
            return false;
        }
        delivery = returned;
        sleep(RETRY).await;
    }
    true
}

/// A script's input, which both ends hold.
#[derive(Clone)]
pub struct ScriptInput(Arc<ScriptState>);

struct ScriptState {
    queue: Mutex<Queue>,
    changed: Condvar,
    presence: Arc<Presence>,
}

#[derive(Default)]
struct Queue {
    bytes: VecDeque<u8>,
    has_ended: bool,
    is_shut: bool,
}

impl ScriptInput {
    pub fn new(presence: Arc<Presence>) -> Self {
        Self(Arc::new(ScriptState { queue: Mutex::default(), changed: Condvar::new(), presence }))
    }

    fn change<T>(&self, change: impl FnOnce(&mut Queue) -> T) -> T {
        let outcome = change(&mut locked(&self.0.queue));
        self.0.changed.notify_all();
        outcome
    }

    /// False if the client has sent more than it was asked for.
    fn push(&self, bytes: &[u8]) -> bool {
        self.change(|queue| {
            let has_room = queue.bytes.len() + bytes.len() <= MOST_AHEAD + 3 * WINDOW as usize;
            if has_room {
                queue.bytes.reserve_exact(bytes.len());
                queue.bytes.extend(bytes);
            }
            has_room
        })
    }
}

impl Read for ScriptInput {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let ScriptState { queue, changed, presence } = &*self.0;
        let may_get_more = |queue: &mut Queue| {
            queue.bytes.is_empty()
                && !queue.has_ended
                && !queue.is_shut
                && presence.disconnect_reason().is_none()
        };
        let mut queue =
            changed.wait_while(locked(queue), may_get_more).unwrap_or_else(PoisonError::into_inner);
        if queue.bytes.is_empty() && !queue.has_ended {
            presence.disconnect(DisconnectReason::TooFarAhead);
            // An end would pass half a line off as a whole one.
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        queue.bytes.read(into)
    }
}
