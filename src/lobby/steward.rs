//! The thread that moves one shared room on, and sees it to its end.

use std::collections::HashSet;
use std::mem::discriminant;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::log::Log;
use crate::room::{Driven, SharedRoom, Waker};

/// Between two spells of work, so that the room's links get their turn at it.
const BREATH: Duration = Duration::from_micros(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Ended,
    /// By a fault, or by going round in circles. Its save stays.
    Stopped,
}

/// Rung by a room whenever there may be more to do.
pub struct Bell {
    pub ring: Waker,
    rung: Receiver<()>,
}

impl Bell {
    pub fn new() -> Self {
        let (sender, rung) = sync_channel(1);
        Self { ring: Arc::new(move || _ = sender.try_send(())), rung }
    }
}

pub struct Steward {
    is_dismissed: Arc<AtomicBool>,
    ring: Waker,
    thread: JoinHandle<()>,
}

impl Steward {
    /// The room's links are told of its fate only after `conclude` has returned.
    pub fn start(
        room: Arc<dyn SharedRoom>,
        bell: Bell,
        log: Log,
        conclude: impl FnOnce(Fate) + Send + 'static,
    ) -> Self {
        let is_dismissed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_dismissed);
        let ring = Arc::clone(&bell.ring);
        let thread = std::thread::spawn(move || {
            let fate = catch_unwind(AssertUnwindSafe(|| drive(&*room, &bell, &flag, &log)));
            match fate.unwrap_or(Some(Fate::Stopped)) {
                Some(fate) => {
                    conclude(fate);
                    room.close();
                }
                None => {
                    room.secure();
                    room.take_troubles().iter().for_each(|trouble| log.trouble(trouble));
                }
            }
        });
        Self { is_dismissed, ring, thread }
    }

    /// Returns once the room is saved as it stands.
    pub fn dismiss(self) {
        self.is_dismissed.store(true, Relaxed);
        (self.ring)();
        let _ = self.thread.join();
    }
}

/// None if it was dismissed first.
fn drive(room: &dyn SharedRoom, bell: &Bell, is_dismissed: &AtomicBool, log: &Log) -> Option<Fate> {
    let mut logged = HashSet::new();
    while !is_dismissed.load(Relaxed) {
        let driven = room.drive();
        for trouble in room.take_troubles() {
            if logged.insert(discriminant(&trouble.problem)) {
                log.trouble(&trouble);
            }
        }
        match driven {
            Driven::Ended => return Some(Fate::Ended),
            Driven::Halted => return Some(Fate::Stopped),
            Driven::Resting(Some(Duration::ZERO)) => std::thread::sleep(BREATH),
            Driven::Resting(rest) => _ = bell.rung.recv_timeout(rest.unwrap_or(Duration::MAX)),
        }
    }
    None
}
