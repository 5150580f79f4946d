//! Work on shared pools of threads, so that input is still answered.

mod fair_queue;
mod pool;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

pub use self::fair_queue::Owner;
use self::pool::Pool;

/// Tells a front end that there is something new to look at.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Each has a pool of its own, so that a short job never waits for a long one to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobLength {
    /// A few tenths of a second at most, during which a player waits.
    Short,
    Long,
}

thread_local! {
    /// Whom the jobs that this thread starts are for.
    pub static OWNER: Cell<Owner> = Cell::default();
}

impl JobLength {
    fn pool(self) -> &'static Pool {
        static POOLS: [LazyLock<Pool>; 2] = [const { LazyLock::new(Pool::new) }; 2];
        &POOLS[self as usize]
    }
}

/// Elsewhere than on Linux it would slow every thread.
fn lower_priority(_by: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_by);
}

/// Lets every other thread run before this one.
pub fn give_way() {
    lower_priority(19);
}

/// Makes short jobs give way to rooms and screens, and long ones to all three.
pub fn make_tasks_give_way() {
    JobLength::Short.pool().threads.spawn_broadcast(|_| lower_priority(4));
    JobLength::Long.pool().threads.spawn_broadcast(|_| give_way());
}

/// How many long jobs are running or waiting, for each thread.
pub fn backlog() -> u32 {
    JobLength::Long.pool().backlog() as u32
}

/// How long a job may run, if every one that is under way is to be done within `time`.
pub fn fair_share_of(time: Duration) -> Duration {
    time / backlog().max(1)
}

/// Waits for `work` to take its turn among the tasks.
pub fn on_the_pool<T: Send>(length: JobLength, work: impl FnOnce() -> T + Send) -> T {
    length.pool().run(OWNER.get(), work)
}

/// Dropping a task asks it to stop. A panic in it is a panic in whoever asks for its result.
pub struct Task<T> {
    result: Receiver<std::thread::Result<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        Self::spawn_as(JobLength::Long, waker, work)
    }

    pub fn spawn_as(
        length: JobLength,
        waker: &Waker,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let stop = Arc::new(AtomicBool::new(false));
        let task = Self { result, stop: Arc::clone(&stop) };
        let waker = Arc::clone(waker);
        length.pool().spawn(OWNER.get(), move || {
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
