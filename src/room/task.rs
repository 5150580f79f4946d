//! Work on a shared pool of threads, so that input is still answered.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, LazyLock};

use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Tells a front end that there is something new to look at.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// At least two threads, so that a hint or a load need not wait for a CPU's move.
static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    let builder = ThreadPoolBuilder::new().num_threads(crate::cores().max(2));
    builder.build().expect("the system can start a few threads")
});

/// Dropping a task asks it to stop.
pub struct Task<T> {
    result: Receiver<T>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let stop = Arc::new(AtomicBool::new(false));
        let task = Self { result, stop: Arc::clone(&stop) };
        let waker = Arc::clone(waker);
        POOL.spawn_fifo(move || {
            if !stop.load(Relaxed) && sender.send(work(&stop)).is_ok() {
                waker();
            }
        });
        task
    }

    pub fn wait(&self, within: Duration) -> Option<T> {
        self.result.recv_timeout(within).ok()
    }

    pub fn finished(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
