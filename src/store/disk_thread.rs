//! The one thread that syncs and condenses saves in play, so that no step waits for the disk.

use std::io;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

use crate::locked;

type DiskWork = Box<dyn FnOnce() + Send>;

/// A save has only a few jobs waiting at a time, so this is room for hundreds of them.
const MOST_WAITING: usize = 4096;

static QUEUE: LazyLock<SyncSender<DiskWork>> = LazyLock::new(|| {
    let (queue, waiting) = sync_channel::<DiskWork>(MOST_WAITING);
    std::thread::spawn(move || {
        for work in waiting {
            work();
        }
    });
    queue
});

/// Work is done in the order in which it was given.
pub fn in_background(work: impl FnOnce() + Send + 'static) {
    // Sending fails only after a panic on the thread, which each `DiskJob` reports.
    let _ = QUEUE.send(Box::new(work));
}

/// Work whose outcome is wanted.
pub struct DiskJob<T>(Receiver<io::Result<T>>);

impl<T: Send + 'static> DiskJob<T> {
    pub fn start(work: impl FnOnce() -> io::Result<T> + Send + 'static) -> Self {
        let (sender, outcome) = sync_channel(1);
        in_background(move || {
            let _ = sender.send(work());
        });
        Self(outcome)
    }

    /// The outcome, if the work is done. It is given once.
    pub fn poll(&self) -> Option<io::Result<T>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Empty) => None,
            Err(stopped) => Some(Err(io::Error::other(stopped))),
        }
    }

    pub fn wait(&self) -> io::Result<T> {
        self.0.recv().map_err(io::Error::other)?
    }
}

/// One save's syncs. A request takes the place of one that has not begun.
#[derive(Clone, Default)]
pub struct Syncer(Arc<Mutex<Syncs>>);

#[derive(Default)]
struct Syncs {
    waiting: Option<Box<dyn FnOnce() -> io::Result<()> + Send>>,
    error: Option<io::Error>,
}

impl Syncer {
    pub fn request(&self, sync: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let earlier = self.syncs().waiting.replace(Box::new(sync));
        if earlier.is_none() {
            let syncer = self.clone();
            in_background(move || syncer.run());
        }
    }

    /// The error of a sync that has failed since this was last asked.
    pub fn check(&self) -> io::Result<()> {
        self.syncs().error.take().map_or(Ok(()), Err)
    }

    /// [`Self::check`], once every sync requested so far is done.
    pub fn wait(&self) -> io::Result<()> {
        let syncer = self.clone();
        DiskJob::start(move || syncer.check()).wait()
    }

    fn run(&self) {
        let Some(sync) = self.syncs().waiting.take() else { return };
        if let Err(error) = sync() {
            self.syncs().error = Some(error);
        }
    }

    fn syncs(&self) -> MutexGuard<'_, Syncs> {
        locked(&self.0)
    }
}
