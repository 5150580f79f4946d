//! The engine's opinion of an analysis board, which deepens for as long as it is asked for.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::locked;
use crate::ogi::analysis::best_lines;
use crate::ogi::game::Game;
use crate::ogi::search::{Engine, SearchReport};
use crate::task::{Task, Waker};

/// Nodes for each line. Every round is a task of its own, so that others' tasks come between.
const ROUNDS: [u64; 7] = [4_000, 15_000, 60_000, 200_000, 600_000, 2_000_000, 6_000_000];
const ROUNDS_ON_A_HOST: usize = 4;
const MEGABYTES: usize = 4;

pub struct LiveAnalysis {
    engine: Arc<Mutex<Engine>>,
    waker: Waker,
    rounds: &'static [u64],
    game: Game,
    finished_rounds: usize,
    task: Option<Task<Vec<SearchReport>>>,
    lines: Vec<SearchReport>,
}

impl LiveAnalysis {
    pub fn new(game: &Game, is_hosted: bool, waker: &Waker) -> Self {
        Self {
            engine: Arc::new(Mutex::new(Engine::new(MEGABYTES, 1))),
            waker: Arc::clone(waker),
            rounds: if is_hosted { &ROUNDS[..ROUNDS_ON_A_HOST] } else { &ROUNDS },
            game: game.clone(),
            finished_rounds: 0,
            task: None,
            lines: Vec::new(),
        }
    }

    /// The best first.
    pub fn lines(&self) -> &[SearchReport] {
        &self.lines
    }

    pub fn finished_rounds(&self) -> usize {
        self.finished_rounds
    }

    pub fn is_thinking(&self) -> bool {
        self.finished_rounds < self.rounds.len() && !self.game.is_over()
    }

    /// Starts afresh, unless that is the game that it has. Returns whether it was another.
    pub fn turn_to(&mut self, game: &Game) -> bool {
        let is_another = !game.is_the_same_as(&self.game);
        if is_another {
            self.game = game.clone();
            self.finished_rounds = 0;
            self.task = None;
            self.lines.clear();
        }
        is_another
    }

    /// Takes in a round that has ended, and sets the next one going.
    pub fn think_on(&mut self) {
        self.collect(Duration::ZERO);
        self.start_a_round();
    }

    /// Stops until it is next asked to think.
    pub fn rest(&mut self) {
        self.task = None;
    }

    fn collect(&mut self, within: Duration) {
        if let Some(lines) = self.task.as_ref().and_then(|task| task.wait(within)) {
            self.lines = lines;
            self.finished_rounds += 1;
            self.task = None;
        }
    }

    fn start_a_round(&mut self) {
        if self.task.is_none() && self.is_thinking() {
            let engine = Arc::clone(&self.engine);
            let game = self.game.clone();
            let nodes = self.rounds[self.finished_rounds];
            let round = move |stop: &_| best_lines(&mut locked(&engine), &game, nodes, stop);
            self.task = Some(Task::spawn(&self.waker, round));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::search::Score;

    #[test]
    fn it_has_three_different_lines_and_thinks_only_when_asked() {
        let game = Game::new("k7/8/F1N5/8/8/8/8/1R5K / J/j".parse().unwrap());
        let mut analysis = LiveAnalysis::new(&game, true, &(Arc::new(|| {}) as Waker));
        assert!(analysis.task.is_none());
        analysis.think_on();
        analysis.collect(Duration::MAX);
        let [first, second, third] = analysis.lines() else { panic!() };
        assert_eq!((first.score, first.line.len()), (Score::Mate(1), 1));
        assert!(first.best() != second.best() && second.best() != third.best());

        analysis.think_on();
        analysis.rest();
        assert!(analysis.task.is_none() && analysis.is_thinking());
        assert!(!analysis.turn_to(&game) && analysis.lines().len() == 3);
        assert!(analysis.turn_to(&game.followed_by(&["a6a7".parse().unwrap()])));
        assert!(analysis.lines().is_empty() && !analysis.is_thinking());
    }
}
