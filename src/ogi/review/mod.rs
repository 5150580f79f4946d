//! The review of a game: how each position stood, and which moves were mistakes.
//!
//! The [`reviewer`] sweeps the game with a quick search, and has each move that seems to lose something
//! [`check`]ed by deeper ones. Only then does it get a [`severity`], and an [`explanation`] that names
//! a [`tactic`] in its lines.

mod check;
mod explanation;
mod reviewer;
mod scored_line;
mod severity;
mod tactic;

use rayon::prelude::*;

pub use self::check::check_move;
pub use self::explanation::Explanation;
pub use self::reviewer::{JobResult, Reviewer};
pub use self::scored_line::ScoredLine;
pub use self::severity::{Severity, standing};
pub use self::tactic::{MaterialGain, Motif, Tactic, TacticKind};
use super::game::Game;
use super::rules::Side;

/// A line shows so many plies, or as many more as its explanation needs.
const LINE_PLIES: usize = 5;

/// What the review makes of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// The move, and the best play after it.
    pub played: ScoredLine,
    pub best: ScoredLine,
    pub mistake: Option<MoveMistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveMistake {
    pub grade: Severity,
    pub explanation: Explanation,
}

impl MoveReview {
    /// Both lines go on from the end of `game`.
    pub fn of(game: &Game, played: ScoredLine, best: ScoredLine) -> Self {
        let Some(grade) = Severity::of(played.score, best.score) else {
            return Self::unmarked(played, best);
        };
        let explanation = Explanation::of(game, &played, &best);
        let is_a_gift = explanation.hangs_a_piece() && !played.is_winning();
        let grade = if is_a_gift { grade.max(Severity::Mistake) } else { grade };
        let [played_plies, best_plies] = explanation.plies_needed();
        Self {
            played: played.cut_to(played_plies.max(LINE_PLIES)),
            best: best.cut_to(best_plies.max(LINE_PLIES)),
            mistake: Some(MoveMistake { grade, explanation }),
        }
    }

    fn unmarked(played: ScoredLine, best: ScoredLine) -> Self {
        Self { played: played.cut_to(LINE_PLIES), best: best.cut_to(LINE_PLIES), mistake: None }
    }

    pub fn grade(&self) -> Option<Severity> {
        self.mistake.as_ref().map(|mistake| mistake.grade)
    }
}

impl MoveMistake {
    /// Its name in JSON.
    pub const fn mark(&self) -> &'static str {
        match self.explanation {
            Explanation::AllowsMate(_) => "allows_mate",
            Explanation::MissesMate(_) => "misses_mate",
            _ => self.grade.name(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameReview {
    /// One for each move.
    pub judgements: Vec<MoveReview>,
    /// Sente's expected result in each position, the first and the last included.
    pub chances: Vec<f32>,
}

impl GameReview {
    /// Each with the number of moves before it.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Severity)> + Clone {
        self.judgements.iter().enumerate().filter_map(|(ply, it)| Some((ply, it.grade()?)))
    }

    /// Those of one side in `game`, which is the game that it is of.
    pub fn mistakes_of(
        &self,
        side: Side,
        game: &Game,
    ) -> impl Iterator<Item = (usize, Severity)> + Clone {
        self.mistakes().filter(move |&(ply, _)| game.past()[ply].before.mover() == side)
    }

    pub fn grade_at(&self, ply: usize) -> Option<Severity> {
        self.judgements.get(ply)?.grade()
    }
}

/// On every core. `advanced` is told how much is done, from 0 to 1.
pub fn review(game: &Game, advanced: impl Fn(f64)) -> GameReview {
    /// Enough that no core waits long for the slowest of them.
    const JOBS_A_CORE: usize = 16;
    let mut reviewer = Reviewer::new(game);
    while !reviewer.is_done() {
        let jobs = std::iter::from_fn(|| reviewer.next_job());
        let jobs: Vec<_> = jobs.take(JOBS_A_CORE * rayon::current_num_threads()).collect();
        let results: Vec<_> = jobs.into_par_iter().with_max_len(1).map(|it| it.finish()).collect();
        results.into_iter().for_each(|result| reviewer.take(result));
        advanced(reviewer.fraction_done());
    }
    reviewer.review_so_far().unwrap_or_default()
}
