//! The thread that moves one shared room on, and sees it to its end.

use std::collections::HashSet;
use std::mem::discriminant;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::log::HostLog;
use crate::room::{DriveOutcome, SharedRoom};
use crate::task::Waker;

/// Between two spells of work, so that the room's links get their turn at it.
const BETWEEN_SLICES: Duration = Duration::from_micros(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DriverExit {
    Ended,
    /// By a fault, or by going round in circles. Its save stays.
    Stopped,
}

/// Rung by a room whenever there may be more to do.
pub struct Wakeup {
    pub waker: Waker,
    receiver: Receiver<()>,
}

impl Wakeup {
    pub fn new() -> Self {
        let (sender, receiver) = sync_channel(1);
        Self { waker: Arc::new(move || _ = sender.try_send(())), receiver }
    }
}

pub struct RoomDriver {
    is_stopped: Arc<AtomicBool>,
    waker: Waker,
    thread: JoinHandle<()>,
}

impl RoomDriver {
    /// The room's links are told of its fate only after `conclude` has returned. `may_close` is asked
    /// at each rest, and if it has closed the room, the thread just ends.
    pub fn start(
        room: Arc<dyn SharedRoom>,
        wakeup: Wakeup,
        log: HostLog,
        may_close: impl Fn(&dyn SharedRoom) -> bool + Send + 'static,
        conclude: impl FnOnce(DriverExit) + Send + 'static,
    ) -> Self {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_stopped);
        let waker = Arc::clone(&wakeup.waker);
        let thread = std::thread::spawn(move || {
            let exit =
                catch_unwind(AssertUnwindSafe(|| drive(&*room, &wakeup, &flag, &may_close, &log)));
            match exit.unwrap_or(Some(DriverExit::Stopped)) {
                Some(exit) => {
                    conclude(exit);
                    room.close();
                }
                None => {
                    room.secure();
                    room.take_file_errors()
                        .iter()
                        .for_each(|file_error| log.file_error(file_error));
                }
            }
        });
        Self { is_stopped, waker, thread }
    }

    /// Returns once the room is saved as it stands.
    pub fn stop(self) {
        self.is_stopped.store(true, Relaxed);
        (self.waker)();
        let _ = self.thread.join();
    }
}

/// None if it was dismissed or closed first.
fn drive(
    room: &dyn SharedRoom,
    wakeup: &Wakeup,
    is_stopped: &AtomicBool,
    may_close: &dyn Fn(&dyn SharedRoom) -> bool,
    log: &HostLog,
) -> Option<DriverExit> {
    let mut logged = HashSet::new();
    while !is_stopped.load(Relaxed) {
        let driven = room.drive();
        for file_error in room.take_file_errors() {
            if logged.insert(discriminant(&file_error.problem)) {
                log.file_error(&file_error);
            }
        }
        match driven {
            DriveOutcome::Ended => return Some(DriverExit::Ended),
            DriveOutcome::Halted => return Some(DriverExit::Stopped),
            DriveOutcome::Resting(Some(Duration::ZERO)) => std::thread::sleep(BETWEEN_SLICES),
            DriveOutcome::Resting(_) if may_close(room) => break,
            DriveOutcome::Resting(rest) => {
                _ = wakeup.receiver.recv_timeout(rest.unwrap_or(Duration::MAX))
            }
        }
    }
    None
}
