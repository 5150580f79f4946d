//! A solve that runs in the background, shows snapshots of itself, and saves them as it goes.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::solve_limits::{SolveLimits, SolveRefusal, SolverPermit};
use crate::locked;
use crate::name::Name;
use crate::poker::solver::{
    Solution, SolveConfig, SolveError, Solver, SolverInput, Threads, check_granted,
};
use crate::store::FileError;
use crate::store::solves::{SavedSolve, SolveProgress, SolveRequest, Solves};
use crate::task::{Waker, give_way};

const SAVE_EVERY: Duration = Duration::from_secs(2);

/// The threads of solves that were left, which have yet to save their last iterations.
static LEFT: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// Waits until every solve that was left has been saved.
pub fn finish_solves() {
    let threads = std::mem::take(&mut *locked(&LEFT));
    threads.into_iter().for_each(|thread| _ = thread.join());
}

pub fn are_solves_being_saved() -> bool {
    locked(&LEFT).iter().any(|thread| !thread.is_finished())
}

pub struct Snapshot {
    pub solution: Solution,
    pub progress: SolveProgress,
}

/// Where a session's snapshots are saved.
#[derive(Clone)]
pub struct SaveTarget {
    pub solves: Solves,
    pub name: Option<Name>,
    /// A visitor who is over their quota saves nothing unasked.
    pub has_space: bool,
}

/// What the session and its thread share.
struct Shared {
    /// It is held while the file is written.
    place: Mutex<SaveTarget>,
    latest: Mutex<Option<Arc<Snapshot>>>,
    failure: Mutex<Option<SolveError>>,
    not_saved: Mutex<Option<FileError>>,
    iterations: AtomicU32,
    /// Whether the file at `place` is this solve's.
    is_saved: AtomicBool,
    is_running: AtomicBool,
    should_stop: AtomicBool,
}

pub struct SolveSession {
    pub request: SolveRequest,
    pub limits: SolveLimits,
    /// What it is saved as.
    pub name: Option<Name>,
    /// The last snapshot from before anything was locked, unless the solve has been reopened since.
    pub without_locks: Option<Arc<Snapshot>>,
    shared: Arc<Shared>,
    /// It returns its solver, with which the next one goes on.
    thread: Option<JoinHandle<Option<Solver>>>,
    waker: Waker,
    permit: Arc<SolverPermit>,
}

impl Shared {
    fn new(place: SaveTarget, latest: Option<Snapshot>) -> Arc<Self> {
        Arc::new(Self {
            place: Mutex::new(place),
            iterations: AtomicU32::new(latest.as_ref().map_or(0, |it| it.progress.iterations)),
            is_saved: AtomicBool::new(latest.is_some()),
            latest: Mutex::new(latest.map(Arc::new)),
            failure: Mutex::default(),
            not_saved: Mutex::default(),
            is_running: AtomicBool::new(false),
            should_stop: AtomicBool::new(false),
        })
    }

    fn latest(&self) -> Option<Arc<Snapshot>> {
        locked(&self.latest).clone()
    }

    fn save(&self, place: &SaveTarget, request: &SolveRequest) -> Result<(), FileError> {
        let Some(latest) = self.latest() else { return Ok(()) };
        place.solves.save(place.name.as_ref(), request, latest.progress, &latest.solution)?;
        self.is_saved.store(true, Relaxed);
        Ok(())
    }
}

impl SolveSession {
    pub fn start(
        request: SolveRequest,
        place: SaveTarget,
        limits: SolveLimits,
        waker: &Waker,
    ) -> Result<Self, SolveRefusal> {
        let mut session = Self::new(request, place, None, limits, waker)?;
        session.run(session.request.accuracy)?;
        Ok(session)
    }

    pub fn reopen(
        saved: SavedSolve,
        place: SaveTarget,
        limits: SolveLimits,
        waker: &Waker,
    ) -> Result<Self, SolveRefusal> {
        let SavedSolve { header, solution } = saved;
        let latest = Snapshot { solution, progress: header.progress };
        Self::new(header.request, place, Some(latest), limits, waker)
    }

    fn new(
        request: SolveRequest,
        place: SaveTarget,
        latest: Option<Snapshot>,
        limits: SolveLimits,
        waker: &Waker,
    ) -> Result<Self, SolveRefusal> {
        Ok(Self {
            request,
            limits,
            name: place.name.clone(),
            shared: Shared::new(place, latest),
            without_locks: None,
            thread: None,
            waker: Arc::clone(waker),
            permit: Arc::new(limits.take_a_permit()?),
        })
    }

    /// The least exploitable so far.
    pub fn latest(&self) -> Option<Arc<Snapshot>> {
        self.shared.latest()
    }

    pub fn is_running(&self) -> bool {
        self.shared.is_running.load(Relaxed)
    }

    pub fn iterations(&self) -> u32 {
        self.shared.iterations.load(Relaxed)
    }

    pub fn fraction_done(&self) -> f64 {
        self.latest().map_or(0.0, |it| self.request.fraction_done_at(it.progress.exploitability))
    }

    pub fn failure(&self) -> Option<SolveError> {
        locked(&self.shared.failure).clone()
    }

    pub fn take_file_error(&self) -> Option<FileError> {
        locked(&self.shared.not_saved).take()
    }

    pub fn stop(&self) {
        self.shared.should_stop.store(true, Relaxed);
    }

    /// Goes on to the accuracy that was asked for, or to half of what it has if that is reached.
    pub fn go_on(&mut self) -> Result<(), SolveRefusal> {
        let reached = self
            .latest()
            .map(|it| it.progress.exploitability)
            .filter(|&it| it <= self.request.accuracy);
        self.run(reached.map_or(self.request.accuracy, |reached| reached / 2.0))
    }

    /// Solves afresh with other locks. That is another solve, so it no longer has this one's name.
    pub fn solve_again(&mut self, config: SolveConfig) -> Result<(), SolveRefusal> {
        let input = self.limits.check(&config)?;
        if self.request.config.locks.is_empty() {
            self.without_locks = self.latest();
            self.request.values_without_locks = self.latest().map(|it| it.progress.values);
        }
        self.request.config = config;
        self.stop();
        self.name = None;
        let place = SaveTarget { name: None, ..locked(&self.shared.place).clone() };
        self.shared = Shared::new(place, None);
        self.spawn(input);
        Ok(())
    }

    /// From now on it is saved under `name`.
    pub fn save_as(&mut self, name: Name) -> Result<(), FileError> {
        let mut place = locked(&self.shared.place);
        let named = SaveTarget { name: Some(name), has_space: true, ..place.clone() };
        let was_the_unnamed_one = place.name.is_none() && self.shared.is_saved.load(Relaxed);
        self.shared.save(&named, &self.request)?;
        if was_the_unnamed_one {
            // A copy that stays behind does no harm.
            let _ = Solves::delete(&place.solves.path(None));
        }
        *place = named;
        self.name.clone_from(&place.name);
        Ok(())
    }

    /// `accuracy` is a share of the pot.
    pub fn run(&mut self, accuracy: f64) -> Result<(), SolveRefusal> {
        let mut request = self.request.clone();
        request.aim_for(accuracy.max(self.limits.finest_accuracy()));
        let input = self.limits.check(&request.config)?;
        self.request = request;
        self.spawn(input);
        Ok(())
    }

    fn spawn(&mut self, input: SolverInput) {
        self.shared.should_stop.store(false, Relaxed);
        self.shared.is_running.store(true, Relaxed);
        *locked(&self.shared.failure) = None;
        let run = Run {
            request: self.request.clone(),
            limits: self.limits,
            shared: Arc::clone(&self.shared),
            waker: Arc::clone(&self.waker),
        };
        let (before, permit) = (self.thread.take(), Arc::clone(&self.permit));
        self.thread = Some(std::thread::spawn(move || {
            // The last solver's memory is given back before a new one takes any.
            let solver = before.and_then(|thread| thread.join().ok().flatten());
            let solver = solver.filter(|solver| *solver.solution.config() == input.config);
            let solver = match run.limits.threads() {
                Threads::All => rayon::scope(|_| run.solve(solver, input)),
                Threads::One => {
                    give_way();
                    run.solve(solver, input)
                }
            };
            let solver = solver.map_err(|cause| *locked(&run.shared.failure) = Some(cause)).ok();
            run.shared.is_running.store(false, Relaxed);
            (run.waker)();
            drop(permit);
            solver
        }));
    }
}

impl Drop for SolveSession {
    fn drop(&mut self) {
        self.stop();
        if let Some(thread) = self.thread.take() {
            let mut left = locked(&LEFT);
            left.retain(|thread| !thread.is_finished());
            left.push(std::thread::spawn(move || _ = thread.join()));
        }
    }
}

/// The work of one thread.
struct Run {
    request: SolveRequest,
    limits: SolveLimits,
    shared: Arc<Shared>,
    waker: Waker,
}

impl Run {
    fn solve(&self, solver: Option<Solver>, input: SolverInput) -> Result<Solver, SolveError> {
        let mut solver = solver.map_or_else(|| self.new_solver(input), Ok)?;
        let last = solver.solution.iterations + self.limits.most_iterations();
        let mut exploitability = self.shared.latest().map_or(1.0, |it| it.progress.exploitability);
        let mut saved_at = Instant::now();
        loop {
            let must_stop = |solver: &Solver| {
                self.shared.should_stop.load(Relaxed) || solver.solution.iterations >= last
            };
            // Someone is watching, so it measures sooner than it needs to.
            let planned = solver.iterations_before_measuring(exploitability, self.request.accuracy);
            for _ in 0..planned.min(2 + solver.solution.iterations / 2) {
                solver.iterate();
                self.shared.iterations.store(solver.solution.iterations, Relaxed);
                if must_stop(&solver) {
                    break;
                }
            }
            exploitability = self.show(&solver)?;
            let is_over = exploitability <= self.request.accuracy || must_stop(&solver);
            if is_over || saved_at.elapsed() >= SAVE_EVERY {
                self.save();
                saved_at = Instant::now();
            }
            if is_over {
                return Ok(solver);
            }
        }
    }

    fn new_solver(&self, input: SolverInput) -> Result<Solver, SolveError> {
        check_granted(self.limits.bytes_for(&input))?;
        let mut solver = Solver::new(input, self.limits.threads())?;
        if let Some(latest) = self.shared.latest() {
            solver.take_up(&latest.solution);
        }
        Ok(solver)
    }

    /// Takes a snapshot, and shows it if it is the best yet. Returns its exploitability.
    fn show(&self, solver: &Solver) -> Result<f64, SolveError> {
        let solution = solver.solution.snapshot()?;
        let progress = SolveProgress::of(&solution, solution.exploitability());
        let mut latest = locked(&self.shared.latest);
        if latest
            .as_ref()
            .is_none_or(|best| progress.exploitability <= best.progress.exploitability)
        {
            *latest = Some(Arc::new(Snapshot { solution, progress }));
            (self.waker)();
        }
        Ok(progress.exploitability)
    }

    fn save(&self) {
        let place = locked(&self.shared.place);
        if place.has_space
            && let Err(file_error) = self.shared.save(&place, &self.request)
        {
            *locked(&self.shared.not_saved) = Some(file_error);
        }
    }
}
