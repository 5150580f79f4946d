//! Work on a shared pool of threads, so that input is still answered.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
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

/// How many tasks are running or waiting.
static UNDER_WAY: AtomicU32 = AtomicU32::new(0);

/// Lets every other thread run before this one. Elsewhere than on Linux it would slow them all.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(15);
}

/// Makes the pool use only the time that rooms and screens leave.
pub fn make_tasks_give_way() {
    POOL.spawn_broadcast(|_| give_way());
}

/// How many tasks are running or waiting, for each thread.
pub fn backlog() -> u32 {
    UNDER_WAY.load(Relaxed).div_ceil(POOL.current_num_threads() as u32)
}

/// How long a task may run, if every one that is under way is to be done within `time`.
pub fn fair_share_of(time: Duration) -> Duration {
    time / backlog().max(1)
}

/// Waits for `work` to take its turn among the tasks.
pub fn on_the_pool<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    POOL.install(work)
}

fn queue(job: impl FnOnce() + Send + 'static) {
    UNDER_WAY.fetch_add(1, Relaxed);
    POOL.spawn_fifo(move || {
        job();
        UNDER_WAY.fetch_sub(1, Relaxed);
    });
}

/// Dropping a task asks it to stop. A panic in it is a panic in whoever asks for its result.
pub struct Task<T> {
    result: Receiver<std::thread::Result<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let stop = Arc::new(AtomicBool::new(false));
        let task = Self { result, stop: Arc::clone(&stop) };
        let waker = Arc::clone(waker);
        queue(move || {
            if stop.load(Relaxed) {
                return;
            }
            let result = catch_unwind(AssertUnwindSafe(|| work(&stop)));
            if sender.send(result).is_ok() {
                waker();
            }
        });
        task
    }

    /// The result is given once.
    pub fn wait(&self, within: Duration) -> Option<T> {
        let result = self.result.recv_timeout(within).ok()?;
        Some(result.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    pub fn finished(&self) -> Option<T> {
        self.wait(Duration::ZERO)
    }
}

/// The result of a task, once it has come.
pub struct Pending<T> {
    task: Task<T>,
    result: Option<T>,
}

impl<T: Send + 'static> Pending<T> {
    pub fn start(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self { task: Task::spawn(waker, |_| work()), result: None }
    }

    /// Takes in the result, if it comes within that time.
    pub fn wait(&mut self, within: Duration) {
        if self.result.is_none() {
            self.result = self.task.wait(within);
        }
    }

    pub fn get(&self) -> Option<&T> {
        self.result.as_ref()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
