//! The review of a game of Ōgi, made in the background for as long as it is looked at.

use std::sync::Arc;

use crate::ogi::game::Game;
use crate::ogi::review::{GameReview, JobResult, Reviewer};
use crate::task::{Task, Waker};

/// Each search is a task of its own, so that others' tasks come between.
pub struct OgiReviewTask {
    pub game: Game,
    reviewer: Reviewer,
    review: Option<GameReview>,
    waker: Waker,
    most_at_once: usize,
    under_way: Vec<Task<JobResult>>,
}

impl OgiReviewTask {
    pub fn of(game: &Game, is_hosted: bool, waker: &Waker) -> Self {
        Self {
            game: game.clone(),
            reviewer: Reviewer::new(game),
            review: None,
            waker: Arc::clone(waker),
            most_at_once: if is_hosted { 1 } else { crate::cores() + 1 },
            under_way: Vec::new(),
        }
    }

    /// How much is done, from 0 to 1. None once all is.
    pub fn progress(&self) -> Option<f64> {
        (!self.reviewer.is_done()).then(|| self.reviewer.fraction_done())
    }

    /// With the marks that have been confirmed so far.
    pub fn review(&self) -> Option<&GameReview> {
        self.review.as_ref()
    }

    /// Takes in the searches that have ended, and starts more.
    pub fn work_on(&mut self) {
        let before = self.under_way.len();
        self.under_way.retain(|task| {
            let Some(result) = task.finished() else { return true };
            self.reviewer.take(result);
            false
        });
        if self.under_way.len() < before {
            self.review = self.reviewer.review_so_far();
        }
        while self.under_way.len() < self.most_at_once
            && let Some(job) = self.reviewer.next_job()
        {
            self.under_way.push(Task::spawn(&self.waker, |stop| job.run(stop)));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;
    use crate::ogi::review::review;
    use crate::ogi::rules::Position;

    #[test]
    fn on_a_host_it_takes_one_search_at_a_time_and_marks_come_before_the_end() {
        let moves = ["d1c3", "g8f6", "c3d5"].map(|mv| mv.parse().unwrap());
        let game = Game::new(Position::start()).followed_by(&moves);
        let (sender, wakes) = channel();
        let waker: Waker = Arc::new(move || _ = sender.send(()));
        let mut task = OgiReviewTask::of(&game, true, &waker);
        let mut has_an_early_mark = false;
        task.work_on();
        while task.progress().is_some() {
            assert_eq!(task.under_way.len(), 1);
            has_an_early_mark |= task.review().is_some_and(|it| it.grade_at(2).is_some());
            wakes.recv().unwrap();
            task.work_on();
        }
        assert!(has_an_early_mark);
        assert_eq!(task.review(), Some(&review(&game, |_| {})));
    }
}
