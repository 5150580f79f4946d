//! A pool of threads at which jobs take fair turns.

use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::time::Instant;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::fair_queue::{FairQueue, Owner};
use crate::locked;

type Start = Box<dyn FnOnce(Turn) + Send>;

pub struct Pool {
    pub threads: ThreadPool,
    queue: Mutex<FairQueue<Start>>,
}

/// The right to keep one of the threads busy. Its owner is charged for the time when it is dropped.
struct Turn {
    pool: &'static Pool,
    owner: Owner,
    began: Instant,
}

impl Pool {
    /// It has at least two threads, so that a load need not wait for a CPU's move.
    pub fn new() -> Self {
        let threads = ThreadPoolBuilder::new().num_threads(crate::cores().max(2)).build();
        let threads = threads.expect("the system can start a few threads");
        Self { threads, queue: Mutex::new(FairQueue::new()) }
    }

    /// How many jobs are running or waiting, for each thread.
    pub fn backlog(&self) -> usize {
        let queue = locked(&self.queue);
        (queue.running() + queue.waiting()).div_ceil(self.threads.current_num_threads())
    }

    pub fn spawn(&'static self, owner: Owner, job: impl FnOnce() + Send + 'static) {
        self.queue_up(owner, move |turn| {
            self.threads.spawn_fifo(move || {
                job();
                drop(turn);
            });
        });
    }

    /// Waits for a turn, unless this is one of the pool's threads, which has one already.
    pub fn run<T: Send>(&'static self, owner: Owner, job: impl FnOnce() -> T + Send) -> T {
        let _turn = self.threads.current_thread_index().is_none().then(|| {
            let (sender, turns) = channel();
            self.queue_up(owner, move |turn| _ = sender.send(turn));
            turns.recv()
        });
        self.threads.install(job)
    }

    fn queue_up(&'static self, owner: Owner, start: impl FnOnce(Turn) + Send + 'static) {
        locked(&self.queue).push(owner, Box::new(start));
        self.start_the_next();
    }

    fn start_the_next(&'static self) {
        let mut queue = locked(&self.queue);
        if queue.running() < self.threads.current_num_threads()
            && let Some((owner, start)) = queue.pop()
        {
            drop(queue);
            start(Turn { pool: self, owner, began: Instant::now() });
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        locked(&self.pool.queue).finish(self.owner, self.began.elapsed());
        self.pool.start_the_next();
    }
}
