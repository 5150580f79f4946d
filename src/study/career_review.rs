//! The notes on several leagues, which are graded a few hands at a time, the latest league first.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::league_grader::LeagueGrader;
use super::league_source::LeagueSource;
use crate::locked;
use crate::poker::coach::{Career, CareerTotals, HandWinnings, Mistake, MistakeReview};
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, GameId, Home};
use crate::task::{JobLength, on_the_pool};

/// Few, so that a hint or a CPU's move never waits long for the pool.
const HANDS_A_STEP: usize = 4;
const BETWEEN_WRITES: Duration = Duration::from_secs(3);

/// Hands are counted through all the leagues, from the earliest.
#[derive(Clone, Default)]
pub struct CareerFindings {
    pub totals: CareerTotals,
    /// The sums before the first hand and after each.
    pub running: Arc<[HandWinnings]>,
    pub review: MistakeReview,
    /// Each league, and how many hands came before it.
    leagues: Arc<[(Option<GameId>, usize)]>,
}

impl CareerFindings {
    /// For hands whose totals are kept elsewhere.
    pub fn of_a_review(review: MistakeReview) -> Self {
        Self { review, ..Self::default() }
    }

    pub fn hands(&self) -> usize {
        self.review.hands.max(self.totals.hands() as usize)
    }

    /// The league of a hand, and its place in that.
    pub fn origin_of(&self, hand: usize) -> (Option<&GameId>, usize) {
        let later = self.leagues.partition_point(|&(_, before)| before <= hand);
        let (id, before) = &self.leagues[later - 1];
        (id.as_ref(), hand - before)
    }
}

/// Grading that goes a step at a time.
pub trait Review: Send {
    /// Whether there was anything left to grade.
    fn step(&mut self, load_progress: &LoadProgress) -> bool;

    /// The same, without taking more than its share of the machine.
    fn step_in_the_background(&mut self, load_progress: &LoadProgress) -> bool {
        self.step(load_progress)
    }

    /// Writes what has been done since the last time.
    fn keep(&mut self);

    fn graded(&self) -> usize;

    fn findings(&self) -> CareerFindings;

    fn take_file_errors(&mut self) -> Vec<FileError>;
}

pub struct CareerReview {
    home: Home,
    /// The earliest first.
    graders: Vec<LeagueGrader>,
    /// All but the review.
    counted: CareerFindings,
    /// How many of the earliest leagues may still have hands to grade.
    ungraded: usize,
    written_at: Instant,
    file_errors: Vec<FileError>,
}

impl CareerReview {
    /// `sources` have the latest first. One that cannot be read is left out.
    pub fn open(sources: Vec<LeagueSource>, home: &Home, load_progress: &LoadProgress) -> Self {
        let open = |source| LeagueGrader::open(source, home, load_progress);
        let opened: Vec<_> = sources.into_par_iter().rev().map(open).collect();
        let mut graders = Vec::new();
        let mut file_errors = Vec::new();
        let mut career = Career::default();
        let mut leagues = Vec::new();
        for grader in opened {
            match grader {
                Ok(mut grader) => {
                    leagues.push((grader.source.id().cloned(), career.hands()));
                    career.extend(&grader.notes.career);
                    file_errors.append(&mut grader.file_errors);
                    graders.push(grader);
                }
                Err(file_error) => file_errors.push(file_error),
            }
        }
        let counted = CareerFindings {
            totals: career.totals(),
            running: career.running().into(),
            review: MistakeReview::default(),
            leagues: leagues.into(),
        };
        Self {
            home: home.clone(),
            ungraded: graders.len(),
            graders,
            counted,
            written_at: Instant::now(),
            file_errors,
        }
    }
}

impl Review for CareerReview {
    fn findings(&self) -> CareerFindings {
        let mut mistakes = Vec::new();
        for (grader, &(_, before)) in self.graders.iter().zip(self.counted.leagues.iter()) {
            let placed =
                |mistake: &Mistake| Mistake { hand: before + mistake.hand, ..mistake.clone() };
            mistakes.extend(grader.notes.mistakes.iter().map(placed));
        }
        CareerFindings {
            review: MistakeReview::new(mistakes, self.graded()),
            ..self.counted.clone()
        }
    }

    fn graded(&self) -> usize {
        self.graders.iter().map(|grader| grader.notes.graded).sum()
    }

    fn step(&mut self, load_progress: &LoadProgress) -> bool {
        let waiting = self.graders[..self.ungraded].iter().rposition(|it| !it.is_graded());
        let Some(place) = waiting else { return false };
        self.ungraded = place + 1;
        let grader = &mut self.graders[place];
        if let Err(file_error) = grader.grade(HANDS_A_STEP, load_progress) {
            self.file_errors.push(file_error);
            self.ungraded = place;
        } else if grader.is_graded() || self.written_at.elapsed() > BETWEEN_WRITES {
            self.keep();
        }
        true
    }

    /// Reviews take turns, so that however many visitors have one, the pool has room for their games.
    fn step_in_the_background(&mut self, load_progress: &LoadProgress) -> bool {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = locked(&TURN);
        on_the_pool(JobLength::Long, || self.step(load_progress))
    }

    fn keep(&mut self) {
        let Some(grader) = self.graders[..self.ungraded].last_mut() else { return };
        grader.write(&self.home);
        self.file_errors.append(&mut grader.file_errors);
        self.written_at = Instant::now();
    }

    fn take_file_errors(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.file_errors)
    }
}
