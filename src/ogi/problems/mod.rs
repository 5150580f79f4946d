//! Problems of both kinds, a player's own [`slips`], and a [`timed_run`].

mod attempt;
mod best_move;
mod compose;
mod slips;
mod timed_run;

pub use self::attempt::{ProblemAttempt, WrongMove};
pub use self::best_move::BestMoveProblem;
pub use self::compose::compose_best_moves;
pub use self::slips::{Slip, SlipDeck};
pub use self::timed_run::TimedRun;
use super::rules::Position;
use super::tsume::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Mate(Puzzle),
    BestMove(&'static BestMoveProblem),
}

impl Problem {
    /// The mate problems come first.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let mates = Puzzle::built_in().iter().copied().map(Self::Mate);
        mates.chain(BestMoveProblem::built_in().iter().map(Self::BestMove))
    }

    pub fn position(&self) -> &Position {
        match self {
            Self::Mate(puzzle) => &puzzle.position,
            Self::BestMove(problem) => &problem.position,
        }
    }

    /// On the ladder's scale. A mate's is a guess, from its length and the checks to choose among.
    pub fn rating(&self) -> u16 {
        const FOR_A_PLY: u16 = 200;
        const FOR_A_CHECK: u16 = 25;
        const MOST_CHECKS: usize = 16;
        match self {
            Self::BestMove(problem) => problem.rating,
            Self::Mate(Puzzle { plies, position }) => {
                let moves = position.legal_moves();
                let checks = moves.iter().filter(|&&mv| position.after(mv).in_check());
                FOR_A_PLY * u16::from(*plies)
                    + FOR_A_CHECK * checks.take(MOST_CHECKS).count() as u16
            }
        }
    }
}
