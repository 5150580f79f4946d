//! A review that goes on in the background, and shows what it has found so far.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::dossier::{Dossier, Findings};
use super::notebook::Subject;
use crate::locked;
use crate::poker::coach::CareerTotals;
use crate::poker::pro::Pro;
use crate::room::task::{Waker, on_the_pool};
use crate::store::steps::Loading;
use crate::store::{Home, Trouble};

const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Desk {
    is_stopped: AtomicBool,
    loading: Loading,
    /// Only the latest are kept.
    findings: Mutex<Option<Findings>>,
}

/// Dropping it stops the work, and keeps what has been done.
pub struct Coaching {
    desk: Arc<Desk>,
    /// The worker hangs up when it is done.
    troubles: Receiver<Trouble>,
    worker: Option<JoinHandle<Dossier>>,
    /// What the last worker handed back.
    set_aside: Option<Dossier>,
    waker: Waker,
    /// None until the leagues have been read.
    pub findings: Option<Findings>,
    unseen_troubles: Vec<Trouble>,
}

impl Coaching {
    /// `subjects` have the latest first.
    pub fn start(subjects: Vec<Subject>, home: &Home, waker: &Waker) -> Self {
        let home = home.clone();
        Self::working_on(move |loading| open(subjects, &home, loading), waker)
    }

    fn working_on(
        dossier: impl FnOnce(&Loading) -> Dossier + Send + 'static,
        waker: &Waker,
    ) -> Self {
        let desk = Arc::new(Desk::default());
        let (sender, troubles) = channel();
        let worker = Worker { desk: Arc::clone(&desk), troubles: sender, waker: Arc::clone(waker) };
        let work = move || {
            let dossier = dossier(&worker.desk.loading);
            worker.run(dossier)
        };
        Self {
            desk,
            troubles,
            worker: Some(std::thread::spawn(work)),
            set_aside: None,
            waker: Arc::clone(waker),
            findings: None,
            unseen_troubles: Vec::new(),
        }
    }

    /// Takes in the worker's news, and says whether the findings have changed.
    pub fn update(&mut self) -> bool {
        loop {
            match self.troubles.try_recv() {
                Ok(trouble) => self.unseen_troubles.push(trouble),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => break self.join(),
            }
        }
        let latest = locked(&self.desk.findings).take();
        latest.map(|findings| self.findings = Some(findings)).is_some()
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_some()
    }

    /// It ends with the hands that it has begun.
    pub fn stop(&self) {
        self.desk.is_stopped.store(true, Relaxed);
    }

    /// Whether it has hands that are not graded yet.
    pub fn is_partial(&self) -> bool {
        self.findings.as_ref().is_none_or(|findings| findings.review.hands < findings.hands())
    }

    /// Goes on from where it was stopped.
    pub fn go_on(&mut self) {
        if self.is_partial()
            && let Some(dossier) = self.set_aside.take()
        {
            let findings = self.findings.take();
            *self = Self::working_on(|_| dossier, &self.waker);
            self.findings = findings;
        }
    }

    pub fn stop_or_go_on(&mut self) {
        if self.is_working() { self.stop() } else { self.go_on() }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.unseen_troubles)
    }

    fn join(&mut self) {
        if let Some(worker) = self.worker.take() {
            self.set_aside = Some(worker.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
    }
}

impl Drop for Coaching {
    fn drop(&mut self) {
        self.stop();
        self.desk.loading.stop();
        self.worker.take().map(JoinHandle::join);
    }
}

fn open(subjects: Vec<Subject>, home: &Home, loading: &Loading) -> Dossier {
    std::thread::scope(|scope| {
        // Not on the pool, where a thread that is making it could take up a job that waits for it.
        scope.spawn(CareerTotals::of_the_pro);
        on_the_pool(|| Dossier::open(subjects, home, Pro::default(), loading))
    })
}

struct Worker {
    desk: Arc<Desk>,
    troubles: Sender<Trouble>,
    waker: Waker,
}

impl Worker {
    fn run(self, mut dossier: Dossier) -> Dossier {
        self.report(&mut dossier);
        let before = dossier.graded();
        let mut reported_at = Instant::now();
        while self.step(&mut dossier) {
            if reported_at.elapsed() > BETWEEN_REPORTS {
                self.report(&mut dossier);
                reported_at = Instant::now();
            }
        }
        if dossier.graded() != before {
            dossier.keep();
        }
        self.report(&mut dossier);
        drop(self.troubles);
        (self.waker)();
        dossier
    }

    /// Reviews take turns, so that however many visitors have one, the pool has room for their games.
    fn step(&self, dossier: &mut Dossier) -> bool {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = locked(&TURN);
        !self.desk.is_stopped.load(Relaxed) && on_the_pool(|| dossier.step(&self.desk.loading))
    }

    fn report(&self, dossier: &mut Dossier) {
        for trouble in dossier.take_troubles() {
            let _ = self.troubles.send(trouble);
        }
        *locked(&self.desk.findings) = Some(dossier.findings());
        (self.waker)();
    }
}
