//! A review that goes on in the background, and shows what it has found so far.

use std::panic::resume_unwind;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::career_review::{CareerFindings, CareerReview, Review};
use super::league_source::LeagueSource;
use super::real_hands::RealHands;
use super::real_hands_review::RealHandsReview;
use crate::locked;
use crate::poker::coach::CareerTotals;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, Home};
use crate::task::{JobLength, OWNER, Waker, on_the_pool};

const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

#[derive(Default)]
struct WorkerState {
    is_stopped: AtomicBool,
    load_progress: LoadProgress,
    /// Only the latest are kept.
    findings: Mutex<Option<CareerFindings>>,
}

/// Dropping it stops the work, and keeps what has been done.
pub struct CareerReviewTask {
    state: Arc<WorkerState>,
    /// The worker hangs up when it is done.
    file_errors: Receiver<FileError>,
    worker: Option<JoinHandle<Box<dyn Review>>>,
    /// What the last worker handed back.
    set_aside: Option<Box<dyn Review>>,
    waker: Waker,
    /// None until the leagues have been read.
    pub findings: Option<CareerFindings>,
    unseen_errors: Vec<FileError>,
}

impl CareerReviewTask {
    /// `sources` have the latest first.
    pub fn start(sources: Vec<LeagueSource>, home: &Home, waker: &Waker) -> Self {
        let home = home.clone();
        Self::working_on(move |load_progress| Box::new(open(sources, &home, load_progress)), waker)
    }

    pub fn of_real_hands(hands: Arc<RealHands>, waker: &Waker) -> Self {
        let open = |_: &LoadProgress| -> Box<dyn Review> {
            // The page will want them, and they would wait behind the grading.
            CareerTotals::of_the_pro();
            Box::new(RealHandsReview::open(hands))
        };
        Self::working_on(open, waker)
    }

    fn working_on(
        career_review: impl FnOnce(&LoadProgress) -> Box<dyn Review> + Send + 'static,
        waker: &Waker,
    ) -> Self {
        let state = Arc::new(WorkerState::default());
        let (sender, file_errors) = channel();
        let worker = ReviewWorker {
            state: Arc::clone(&state),
            file_errors: sender,
            waker: Arc::clone(waker),
        };
        let owner = OWNER.get();
        let work = move || {
            OWNER.set(owner);
            let career_review = career_review(&worker.state.load_progress);
            worker.run(career_review)
        };
        Self {
            state,
            file_errors,
            worker: Some(std::thread::spawn(work)),
            set_aside: None,
            waker: Arc::clone(waker),
            findings: None,
            unseen_errors: Vec::new(),
        }
    }

    /// Takes in the worker's news, and says whether the findings have changed.
    pub fn update(&mut self) -> bool {
        loop {
            match self.file_errors.try_recv() {
                Ok(file_error) => self.unseen_errors.push(file_error),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.join();
                    break;
                }
            }
        }
        let Some(latest) = locked(&self.state.findings).take() else { return false };
        self.findings = Some(latest);
        true
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_some()
    }

    /// It ends with the hands that it has begun.
    pub fn stop(&self) {
        self.state.is_stopped.store(true, Relaxed);
    }

    /// Whether it has hands that are not graded yet.
    pub fn is_partial(&self) -> bool {
        self.findings.as_ref().is_none_or(|findings| findings.review.graded < findings.hands())
    }

    /// Goes on from where it was stopped.
    pub fn go_on(&mut self) {
        if self.is_partial()
            && let Some(career_review) = self.set_aside.take()
        {
            let findings = self.findings.take();
            *self = Self::working_on(|_| career_review, &self.waker);
            self.findings = findings;
        }
    }

    pub fn stop_or_go_on(&mut self) {
        if self.is_working() { self.stop() } else { self.go_on() }
    }

    pub fn take_file_errors(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.unseen_errors)
    }

    fn join(&mut self) {
        if let Some(worker) = self.worker.take() {
            self.set_aside = Some(worker.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
    }
}

impl Drop for CareerReviewTask {
    fn drop(&mut self) {
        self.stop();
        self.state.load_progress.stop();
        if let Some(worker) = self.worker.take() {
            let _ = worker.join();
        }
    }
}

fn open(sources: Vec<LeagueSource>, home: &Home, load_progress: &LoadProgress) -> CareerReview {
    std::thread::scope(|scope| {
        // Not on the pool, where a thread that is making it could take up a job that waits for it.
        scope.spawn(CareerTotals::of_the_pro);
        on_the_pool(JobLength::Long, || CareerReview::open(sources, home, load_progress))
    })
}

struct ReviewWorker {
    state: Arc<WorkerState>,
    file_errors: Sender<FileError>,
    waker: Waker,
}

impl ReviewWorker {
    fn run(self, mut career_review: Box<dyn Review>) -> Box<dyn Review> {
        self.report(&mut *career_review);
        let before = career_review.graded();
        let mut reported_at = Instant::now();
        while self.step(&mut *career_review) {
            if reported_at.elapsed() > BETWEEN_REPORTS {
                self.report(&mut *career_review);
                reported_at = Instant::now();
            }
        }
        if career_review.graded() != before {
            career_review.keep();
        }
        self.report(&mut *career_review);
        drop(self.file_errors);
        (self.waker)();
        career_review
    }

    fn step(&self, career_review: &mut dyn Review) -> bool {
        !self.state.is_stopped.load(Relaxed)
            && career_review.step_in_the_background(&self.state.load_progress)
    }

    fn report(&self, career_review: &mut dyn Review) {
        for file_error in career_review.take_file_errors() {
            let _ = self.file_errors.send(file_error);
        }
        *locked(&self.state.findings) = Some(career_review.findings());
        (self.waker)();
    }
}
