//! The review of a game of Ōgi, made in the background for as long as it is waited for.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::ogi::game::Game;
use crate::ogi::review::{GameReview, ScoredLine, other_line, settle};
use crate::task::{Task, Waker};

/// Each position is a task of its own, so that others' tasks come between.
pub struct OgiReviewTask {
    game: Arc<Game>,
    waker: Waker,
    most_at_once: usize,
    searched: Vec<Option<ScoredLine>>,
    under_way: VecDeque<Task<Option<ScoredLine>>>,
}

impl OgiReviewTask {
    pub fn of(game: &Game, is_hosted: bool, waker: &Waker) -> Self {
        Self {
            game: Arc::new(game.clone()),
            waker: Arc::clone(waker),
            most_at_once: if is_hosted { 1 } else { 2 * crate::cores() },
            searched: Vec::new(),
            under_way: VecDeque::new(),
        }
    }

    /// How much is done, from 0 to 1.
    pub fn fraction_done(&self) -> f64 {
        self.searched.len() as f64 / self.positions() as f64
    }

    /// Waits so long for one more position, and returns the review once it has them all.
    pub fn wait(&mut self, within: Duration) -> Option<GameReview> {
        self.start_more();
        let mut searched = self.under_way.front().and_then(|task| task.wait(within));
        while let Some(line) = searched {
            self.under_way.pop_front();
            self.searched.push(line);
            searched = self.under_way.front().and_then(Task::finished);
        }
        self.start_more();
        self.under_way.is_empty().then(|| settle(&self.game, self.searched.clone()))
    }

    fn positions(&self) -> usize {
        self.game.past().len() + 1
    }

    fn start_more(&mut self) {
        let end = self.positions().min(self.searched.len() + self.most_at_once);
        for ply in self.searched.len() + self.under_way.len()..end {
            let game = Arc::clone(&self.game);
            let search = move |stop: &_| other_line(&game, ply, stop);
            self.under_way.push_back(Task::spawn(&self.waker, search));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::review::review;
    use crate::ogi::rules::Position;

    #[test]
    fn on_a_host_it_takes_one_position_at_a_time_to_the_same_result() {
        let game = Game::new(Position::start()).followed_by(&["e2e4".parse().unwrap()]);
        let mut reviewing = OgiReviewTask::of(&game, true, &(Arc::new(|| {}) as Waker));
        assert_eq!(reviewing.wait(Duration::MAX), None);
        assert_eq!((reviewing.fraction_done(), reviewing.under_way.len()), (0.5, 1));
        assert_eq!(reviewing.wait(Duration::MAX), Some(review(&game, || {})));
    }
}
