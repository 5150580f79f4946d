//! The notes on one league, with the hands that they are about and the file that keeps them.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::league_source::{Hands, LeagueSource};
use crate::poker::coach::{COACH, Career, Mistake, mistakes_in};
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, FileProblem, Home};

/// Raise it when a change to the statistics or to all-in expectation makes the careers in existing
/// notes wrong. They are then counted again, and keep their grades.
const COUNTING: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
pub struct LeagueNotes {
    /// When the league was last played, if it was not finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    as_of: Option<jiff::Timestamp>,
    /// The [`COUNTING`] with which the career was made.
    #[serde(default)]
    counting: u32,
    pub career: Career,
    /// The [`COACH`] who made the grades.
    #[serde(default)]
    coach: u32,
    /// How many of the first hands have been graded.
    pub graded: usize,
    pub mistakes: Vec<Mistake>,
}

impl LeagueNotes {
    fn without_outdated_grades(self) -> Self {
        if self.coach == COACH {
            self
        } else {
            Self { coach: COACH, graded: 0, mistakes: Vec::new(), ..self }
        }
    }

    fn adds_up(&self) -> bool {
        let is_sound = |mistake: &Mistake| mistake.hand < self.graded && mistake.is_possible();
        self.graded <= self.career.hands() && self.mistakes.iter().all(is_sound)
    }
}

pub struct LeagueGrader {
    pub source: LeagueSource,
    pub notes: LeagueNotes,
    /// Only while it is being graded.
    hands: Option<Hands>,
    /// A file that cannot be read is left as it is.
    may_be_written: bool,
    pub file_errors: Vec<FileError>,
}

impl LeagueGrader {
    /// The league itself is read only if its notes are missing or out of date.
    pub fn open(
        source: LeagueSource,
        home: &Home,
        load_progress: &LoadProgress,
    ) -> Result<Self, FileError> {
        let mut grader = Self {
            source,
            notes: LeagueNotes { coach: COACH, ..LeagueNotes::default() },
            hands: None,
            may_be_written: true,
            file_errors: Vec::new(),
        };
        match grader.read(home) {
            Ok(Some(notes)) => {
                let is_current = notes.as_of == grader.source.as_of() && notes.counting == COUNTING;
                grader.notes = notes.without_outdated_grades();
                if is_current && grader.fits_its_report() {
                    return Ok(grader);
                }
            }
            Ok(None) => {}
            Err(file_error) => {
                grader.may_be_written = false;
                grader.file_errors.push(file_error);
            }
        }
        grader.count(&grader.source.hands(load_progress)?);
        grader.write(home);
        Ok(grader)
    }

    fn fits_its_report(&self) -> bool {
        match &self.source {
            LeagueSource::JustPlayed(_, report) => report.hands.len() == self.notes.career.hands(),
            LeagueSource::Library(_) => true,
        }
    }

    fn read(&self, home: &Home) -> Result<Option<LeagueNotes>, FileError> {
        let Some(id) = self.source.id() else { return Ok(None) };
        let notes: Option<LeagueNotes> = home.coach_notes().read(id, self.source.player())?;
        if notes.as_ref().is_some_and(|notes| !notes.adds_up()) {
            let path = home.coach_notes().path(id, self.source.player());
            return Err(FileProblem::damaged(1, "its mistakes do not fit its hands").with(&path));
        }
        Ok(notes)
    }

    /// A league only gains hands, so the grades so far still hold.
    fn count(&mut self, hands: &Hands) {
        self.notes.as_of = self.source.as_of();
        self.notes.counting = COUNTING;
        self.notes.career = Career::of((0..hands.count).map(&hands.nth));
        self.notes.graded = self.notes.graded.min(hands.count);
        self.notes.mistakes.retain(|mistake| mistake.hand < hands.count);
    }

    pub fn write(&mut self, home: &Home) {
        if self.may_be_written
            && let Some(id) = self.source.id()
            && let Err(file_error) = home.coach_notes().write(id, self.source.player(), &self.notes)
        {
            self.file_errors.push(file_error);
        }
    }

    pub fn is_graded(&self) -> bool {
        self.notes.graded == self.notes.career.hands()
    }

    /// Grades at most `count` more hands.
    pub fn grade(&mut self, count: usize, load_progress: &LoadProgress) -> Result<(), FileError> {
        let hands = match self.hands.take() {
            Some(hands) => hands,
            None => self.source.hands(load_progress)?,
        };
        if hands.count < self.notes.career.hands() {
            self.count(&hands);
        }
        let next = self.notes.graded..self.notes.career.hands().min(self.notes.graded + count);
        self.notes.graded = next.end;
        let graded =
            next.into_par_iter().flat_map_iter(|nth| mistakes_in(&(hands.nth)(nth).0, nth));
        self.notes.mistakes.par_extend(graded);
        if !self.is_graded() {
            self.hands = Some(hands);
        }
        Ok(())
    }
}
