//! Work on another thread, so that input is still answered.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};

/// Tells a front end that there is something new to look at.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Dropping a task asks it to stop.
pub struct Task<T> {
    result: Receiver<T>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let (stop, waker) = (Arc::new(AtomicBool::new(false)), Arc::clone(waker));
        let task = Self { result, stop: Arc::clone(&stop) };
        std::thread::spawn(move || {
            if sender.send(work(&stop)).is_ok() {
                waker();
            }
        });
        task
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
