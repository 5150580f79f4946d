//! The notes on several leagues, which are graded a few hands at a time, the latest league first.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::notebook::{Notebook, Subject};
use crate::poker::coach::{Career, CareerTotals, HandWinnings, Mistake, MistakeReview};
use crate::poker::pro::Pro;
use crate::store::steps::Loading;
use crate::store::{GameId, Home, Trouble};

/// Few, so that a hint or a CPU's move never waits long for the pool.
const HANDS_A_STEP: usize = 4;
const BETWEEN_WRITES: Duration = Duration::from_secs(3);

/// Hands are counted through all the leagues, from the earliest.
#[derive(Clone, Default)]
pub struct Findings {
    pub totals: CareerTotals,
    /// The sums before the first hand and after each.
    pub running: Arc<[HandWinnings]>,
    pub review: MistakeReview,
    /// Each league, and how many hands came before it.
    leagues: Arc<[(Option<GameId>, usize)]>,
}

impl Findings {
    pub fn hands(&self) -> usize {
        self.totals.hands() as usize
    }

    /// The league of a hand, and its place in that.
    pub fn origin_of(&self, hand: usize) -> (Option<&GameId>, usize) {
        let later = self.leagues.partition_point(|&(_, before)| before <= hand);
        let (id, before) = &self.leagues[later - 1];
        (id.as_ref(), hand - before)
    }
}

pub struct Dossier {
    home: Home,
    pro: Pro,
    /// The earliest first.
    notebooks: Vec<Notebook>,
    /// All but the review.
    counted: Findings,
    /// How many of the earliest leagues may still have hands to grade.
    ungraded: usize,
    written_at: Instant,
    troubles: Vec<Trouble>,
}

impl Dossier {
    /// `subjects` have the latest first. One that cannot be read is left out.
    pub fn open(subjects: Vec<Subject>, home: &Home, pro: Pro, loading: &Loading) -> Self {
        let open = |subject| Notebook::open(subject, home, loading);
        let opened: Vec<_> = subjects.into_par_iter().rev().map(open).collect();
        let mut notebooks = Vec::new();
        let mut troubles = Vec::new();
        let mut career = Career::default();
        let mut leagues = Vec::new();
        for notebook in opened {
            match notebook {
                Ok(mut notebook) => {
                    leagues.push((notebook.subject.id().cloned(), career.hands()));
                    career.extend(&notebook.notes.career);
                    troubles.append(&mut notebook.troubles);
                    notebooks.push(notebook);
                }
                Err(trouble) => troubles.push(trouble),
            }
        }
        let counted = Findings {
            totals: career.totals(),
            running: career.running().into(),
            review: MistakeReview::default(),
            leagues: leagues.into(),
        };
        Self {
            home: home.clone(),
            pro,
            ungraded: notebooks.len(),
            notebooks,
            counted,
            written_at: Instant::now(),
            troubles,
        }
    }

    pub fn findings(&self) -> Findings {
        let mut mistakes = Vec::new();
        for (notebook, &(_, before)) in self.notebooks.iter().zip(self.counted.leagues.iter()) {
            let placed =
                |mistake: &Mistake| Mistake { hand: before + mistake.hand, ..mistake.clone() };
            mistakes.extend(notebook.notes.mistakes.iter().map(placed));
        }
        Findings { review: MistakeReview::new(mistakes, self.graded()), ..self.counted.clone() }
    }

    pub fn graded(&self) -> usize {
        self.notebooks.iter().map(|notebook| notebook.notes.graded).sum()
    }

    /// Whether there was anything left to grade.
    pub fn step(&mut self, loading: &Loading) -> bool {
        let waiting = self.notebooks[..self.ungraded].iter().rposition(|it| !it.is_graded());
        let Some(place) = waiting else { return false };
        self.ungraded = place + 1;
        let notebook = &mut self.notebooks[place];
        if let Err(trouble) = notebook.grade(self.pro, HANDS_A_STEP, loading) {
            self.troubles.push(trouble);
            self.ungraded = place;
        } else if notebook.is_graded() || self.written_at.elapsed() > BETWEEN_WRITES {
            self.keep();
        }
        true
    }

    /// Writes the notes on the league that is being graded.
    pub fn keep(&mut self) {
        let Some(notebook) = self.notebooks[..self.ungraded].last_mut() else { return };
        notebook.write(&self.home);
        self.troubles.append(&mut notebook.troubles);
        self.written_at = Instant::now();
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }
}
