//! Decides what a review searches next, and puts the results together.
//!
//! A sweep searches each position for the best move other than the one played. The played move is
//! worth what the next position is, so the scores are settled from the end backwards, and what
//! happened later informs what came before. The moves that then seem to lose something are checked,
//! and what the checks find may cast doubt on earlier moves in turn.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::check::MoveCheck;
use super::{GameReview, MoveReview, ScoredLine, Severity, standing};
use crate::ogi::game::Game;
use crate::ogi::rules::Side;
use crate::ogi::search::Engine;

/// Nodes for each position. The first sweep brings most marks soon, and the second finds the deep ones.
const SWEEPS: [u64; 2] = [40_000, 150_000];
/// About how much of the time has gone as each sweep begins, as its checks begin, and at the end.
const TIMETABLE: [f64; 5] = [0.0, 0.1, 0.5, 0.85, 1.0];
const MEGABYTES: usize = 2;
/// A loss of standing that is too small for a mark, but may grow in a deeper search.
const SUSPICIOUS: f32 = 0.3;

/// Work for any thread. Each has the number of moves before its position.
pub enum ReviewJob {
    Sweep { ply: usize, game: Arc<Game>, nodes: u64 },
    Check(usize, Box<MoveCheck>),
}

pub enum JobResult {
    Swept(usize, Option<ScoredLine>),
    Checked(usize, MoveReview),
    GoesOn(ReviewJob),
}

impl ReviewJob {
    /// A check takes one step, so that other work can come between.
    pub fn run(self, stop: &AtomicBool) -> JobResult {
        match self {
            Self::Sweep { ply, game, nodes } => {
                let played = game.past().get(ply).map(|ply| ply.mv);
                let engine = &mut Engine::new(MEGABYTES, 1);
                let line = ScoredLine::best_except(played, &game.until(ply), engine, nodes, stop);
                JobResult::Swept(ply, line)
            }
            Self::Check(ply, check) => match check.step(stop) {
                ControlFlow::Break(review) => JobResult::Checked(ply, review),
                ControlFlow::Continue(check) => JobResult::GoesOn(Self::Check(ply, check.into())),
            },
        }
    }

    pub(super) fn finish(self) -> JobResult {
        let stop = AtomicBool::new(false);
        match self {
            Self::Check(ply, check) => JobResult::Checked(ply, check.finish(&stop)),
            sweep @ Self::Sweep { .. } => sweep.run(&stop),
        }
    }
}

/// The result is the same in whatever order the jobs come back.
pub struct Reviewer {
    game: Arc<Game>,
    /// The place among [`SWEEPS`] of the latest.
    sweep: usize,
    is_checking: bool,
    /// By position, the last included: the best line that does not begin with the played move.
    others: Vec<Option<ScoredLine>>,
    /// By move.
    checked: Vec<Option<MoveReview>>,
    waiting: VecDeque<ReviewJob>,
    /// Of the present batch of jobs.
    planned: usize,
    unfinished: usize,
    fraction_done: f64,
}

impl Reviewer {
    pub fn new(game: &Game) -> Self {
        let plies = game.past().len();
        let mut reviewer = Self {
            game: Arc::new(game.clone()),
            sweep: 0,
            is_checking: false,
            others: vec![None; plies + 1],
            checked: vec![None; plies],
            waiting: VecDeque::new(),
            planned: 0,
            unfinished: 0,
            fraction_done: 0.0,
        };
        reviewer.plan(reviewer.sweep_jobs());
        reviewer
    }

    /// None while the rest depend on those that are out.
    pub fn next_job(&mut self) -> Option<ReviewJob> {
        self.waiting.pop_front()
    }

    pub fn take(&mut self, result: JobResult) {
        match result {
            JobResult::GoesOn(job) => return self.waiting.push_front(job),
            JobResult::Swept(ply, line) => self.others[ply] = line,
            JobResult::Checked(ply, review) => self.checked[ply] = Some(review),
        }
        self.unfinished -= 1;
        let stage = 2 * self.sweep + usize::from(self.is_checking);
        let left = self.unfinished as f64 / self.planned as f64;
        let reached = TIMETABLE[stage + 1] - left * (TIMETABLE[stage + 1] - TIMETABLE[stage]);
        self.fraction_done = self.fraction_done.max(reached);
        if self.unfinished == 0 {
            self.plan_the_next_batch();
        }
    }

    pub fn is_done(&self) -> bool {
        self.unfinished == 0
    }

    pub fn fraction_done(&self) -> f64 {
        if self.is_done() { 1.0 } else { self.fraction_done }
    }

    /// None until every position has been searched. Later ones only add marks.
    pub fn review_so_far(&self) -> Option<GameReview> {
        (self.sweep > 0 || self.is_checking).then(|| self.settle())
    }

    fn plan_the_next_batch(&mut self) {
        self.is_checking = true;
        self.plan(self.check_jobs());
        if self.is_done() && self.sweep + 1 < SWEEPS.len() {
            (self.sweep, self.is_checking) = (self.sweep + 1, false);
            self.plan(self.sweep_jobs());
        }
    }

    fn plan(&mut self, jobs: VecDeque<ReviewJob>) {
        (self.planned, self.unfinished) = (jobs.len(), jobs.len());
        self.waiting = jobs;
    }

    fn is_checked(&self, ply: usize) -> bool {
        self.checked.get(ply).is_some_and(Option::is_some)
    }

    fn sweep_jobs(&self) -> VecDeque<ReviewJob> {
        let nodes = SWEEPS[self.sweep];
        let job = |ply| ReviewJob::Sweep { ply, game: Arc::clone(&self.game), nodes };
        (0..self.others.len()).filter(|&ply| !self.is_checked(ply)).map(job).collect()
    }

    fn check_jobs(&self) -> VecDeque<ReviewJob> {
        let mut jobs = VecDeque::new();
        for (ply, MoveReview { played, best, .. }) in self.settle().judgements.iter().enumerate() {
            let grade = Severity::of(played.score, best.score);
            let loss = standing(best.score) - standing(played.score);
            if !self.is_checked(ply) && (grade.is_some() || loss >= SUSPICIOUS) {
                let check =
                    MoveCheck::new(self.game.until(ply), played.moves[0], grade, self.sweep);
                jobs.push_back(ReviewJob::Check(ply, check.into()));
            }
        }
        jobs
    }

    fn settle(&self) -> GameReview {
        let for_sente = |line: &ScoredLine, mover| {
            let chance = line.score.expectation();
            if mover == Side::Sente { chance } else { 1.0 - chance }
        };
        let last = self.others.last().cloned().flatten();
        let mut next = last.expect("no move is left out of the last position's search");
        let mut chances = vec![for_sente(&next, self.game.position().mover())];
        let mut judgements = Vec::new();
        for (number, ply) in self.game.past().iter().enumerate().rev() {
            let judgement = self.checked[number].clone().unwrap_or_else(|| {
                let played = next.beginning_with(ply.mv);
                let best = played.or_better(self.others[number].as_ref());
                MoveReview::unmarked(played, best)
            });
            next = judgement.best.clone();
            chances.push(for_sente(&next, ply.before.mover()));
            judgements.push(judgement);
        }
        chances.reverse();
        judgements.reverse();
        GameReview { judgements, chances }
    }
}
