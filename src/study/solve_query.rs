//! A question to a solve, which is answered in the background and again as the solve improves.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};
use std::time::Duration;

use super::solve_session::Snapshot;
use crate::poker::solver::{Solution, SolveError};
use crate::task::{Task, Waker};

/// Most answers come within this, and need no word of the wait.
const QUICK_ANSWER: Duration = Duration::from_millis(20);

pub struct SolveQuery<Question, Answer> {
    question: Option<Question>,
    /// The one that was last asked.
    snapshot: Weak<Snapshot>,
    task: Option<Task<Result<Answer, SolveError>>>,
    /// It may be from an earlier snapshot, but is never to an earlier question.
    pub answer: Option<Result<Answer, SolveError>>,
}

impl<Question, Answer> Default for SolveQuery<Question, Answer> {
    fn default() -> Self {
        Self { question: None, snapshot: Weak::new(), task: None, answer: None }
    }
}

impl<Question: Clone + PartialEq + Send + 'static, Answer: Send + 'static>
    SolveQuery<Question, Answer>
{
    /// Takes in an answer that has come, and asks again if the question or the snapshot is new.
    pub fn follow(
        &mut self,
        question: &Question,
        snapshot: Option<&Arc<Snapshot>>,
        waker: &Waker,
        work: fn(&Solution, &Question, &AtomicBool) -> Result<Answer, SolveError>,
    ) {
        let is_new = self.question.as_ref() != Some(question);
        if is_new || snapshot.is_none() {
            *self = Self { question: Some(question.clone()), ..Self::default() };
        }
        self.collect(Duration::ZERO);
        if let Some(snapshot) = snapshot
            && self.task.is_none()
            && !self.snapshot.ptr_eq(&Arc::downgrade(snapshot))
        {
            self.snapshot = Arc::downgrade(snapshot);
            let (snapshot, question) = (Arc::clone(snapshot), question.clone());
            self.task =
                Some(Task::spawn(waker, move |stop| work(&snapshot.solution, &question, stop)));
            self.collect(if is_new { QUICK_ANSWER } else { Duration::ZERO });
        }
    }

    /// Whether an answer from the latest snapshot is still to come.
    pub fn is_waiting(&self) -> bool {
        self.task.is_some()
    }

    fn collect(&mut self, within: Duration) {
        if let Some(answer) = self.task.as_ref().and_then(|task| task.wait(within)) {
            (self.answer, self.task) = (Some(answer), None);
        }
    }
}
