//! Grades a player's real hands, the largest pots first.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::career_review::{CareerFindings, Review};
use super::real_hands::{Origin, RealHands};
use crate::poker::coach::{Mistake, MistakeReview, mistakes_in};
use crate::store::FileError;
use crate::store::imports::GradedHand;
use crate::store::step_log::LoadProgress;

const BETWEEN_WRITES: Duration = Duration::from_secs(3);
/// A step waits no longer for a hand, so that the review can be left at once.
const LONGEST_STEP: Duration = Duration::from_millis(50);

/// A hand's place, and its mistakes.
type Graded = (usize, Result<Vec<Mistake>, FileError>);

pub struct RealHandsReview {
    hands: Arc<RealHands>,
    /// The next one is last.
    waiting: Vec<usize>,
    under_way: usize,
    results: (Sender<Graded>, Receiver<Graded>),
    mistakes: Vec<Mistake>,
    /// By import: the grades that are still to be written.
    unkept: Vec<Vec<GradedHand>>,
    written_at: Instant,
    file_errors: Vec<FileError>,
}

impl RealHandsReview {
    pub fn open(hands: Arc<RealHands>) -> Self {
        let (mut stored, mut file_errors) = (HashMap::new(), Vec::new());
        for (index, import) in (0..).zip(&hands.imports) {
            let (grades, file_error) = import.grades().read();
            stored.extend(grades.into_iter().map(|it| (Origin::Stored(index, it.0), it.1)));
            file_errors.extend(file_error);
        }
        let (mut waiting, mut mistakes) = (Vec::new(), Vec::new());
        for (place, (_, origin)) in hands.rows.iter().enumerate() {
            match stored.remove(origin) {
                Some(found) => {
                    mistakes.extend(found.into_iter().map(|it| Mistake { hand: place, ..it }))
                }
                None => waiting.push(place),
            }
        }
        waiting.sort_by_cached_key(|&place| hands.summary(place).pot);
        Self {
            unkept: vec![Vec::new(); hands.imports.len()],
            hands,
            waiting,
            under_way: 0,
            results: channel(),
            mistakes,
            written_at: Instant::now(),
            file_errors,
        }
    }

    /// On rayon's own pool, which leaves the tasks' pool free for whatever the player opens meanwhile.
    fn begin(&mut self, place: usize) {
        let (hands, results) = (Arc::clone(&self.hands), self.results.0.clone());
        self.under_way += 1;
        rayon::spawn(move || {
            let mistakes = hands.hand(place).map(|tracked| mistakes_in(&tracked.hand, place));
            let _ = results.send((place, mistakes));
        });
    }

    fn note(&mut self, (place, mistakes): Graded) {
        self.under_way -= 1;
        match mistakes {
            Ok(mistakes) => {
                if let Origin::Stored(import, place) = self.hands.rows[place].1 {
                    self.unkept[import as usize].push(GradedHand(place, mistakes.clone()));
                }
                self.mistakes.extend(mistakes);
            }
            Err(file_error) => self.file_errors.push(file_error),
        }
    }
}

impl Review for RealHandsReview {
    fn step(&mut self, _: &LoadProgress) -> bool {
        while self.under_way < rayon::current_num_threads()
            && let Some(place) = self.waiting.pop()
        {
            self.begin(place);
        }
        if self.under_way == 0 {
            return false;
        }
        if let Ok(graded) = self.results.1.recv_timeout(LONGEST_STEP) {
            self.note(graded);
        }
        if self.written_at.elapsed() > BETWEEN_WRITES {
            self.keep();
        }
        true
    }

    fn keep(&mut self) {
        for (import, grades) in self.hands.imports.iter().zip(&mut self.unkept) {
            self.file_errors.extend(import.grades().add(&std::mem::take(grades)).err());
        }
        self.written_at = Instant::now();
    }

    fn graded(&self) -> usize {
        self.hands.count() - self.waiting.len() - self.under_way
    }

    /// The large pots come first, so costs are spread over all the hands, and only grow.
    fn findings(&self) -> CareerFindings {
        let review = MistakeReview::new(self.mistakes.clone(), self.hands.count());
        CareerFindings::of_a_review(MistakeReview { graded: self.graded(), ..review })
    }

    fn take_file_errors(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.file_errors)
    }
}
