//! A player's attempt at a problem of either kind.

use super::{BestMoveProblem, Problem};
use crate::ogi::analysis::quick_reply;
use crate::ogi::game::Game;
use crate::ogi::rules::Move;
use crate::ogi::tsume::{AttemptError, PuzzleAttempt, PuzzleHint};

/// Why a move does not solve the problem. The attempt stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongMove {
    NoMate(AttemptError),
    /// With the engine's reply, unless the move ends the game.
    NotTheBest(Option<Move>),
}

pub enum ProblemAttempt {
    Mate(PuzzleAttempt),
    BestMove { problem: &'static BestMoveProblem, game: Game, last_hint: Option<PuzzleHint> },
}

impl ProblemAttempt {
    pub fn new(problem: Problem) -> Self {
        match problem {
            Problem::Mate(puzzle) => Self::Mate(PuzzleAttempt::new(&puzzle)),
            Problem::BestMove(problem) => {
                Self::BestMove { problem, game: Game::new(problem.position), last_hint: None }
            }
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Mate(attempt) => attempt.game(),
            Self::BestMove { game, .. } => game,
        }
    }

    /// A right move. None once it is solved.
    pub fn answer(&mut self) -> Option<Move> {
        match self {
            _ if self.is_solved() => None,
            Self::Mate(attempt) => attempt.answer(),
            Self::BestMove { problem, .. } => Some(problem.answer()),
        }
    }

    pub fn is_solved(&self) -> bool {
        match self {
            Self::Mate(attempt) => attempt.is_solved(),
            Self::BestMove { game, .. } => !game.past().is_empty(),
        }
    }

    pub fn hint(&mut self) -> Option<PuzzleHint> {
        match self {
            Self::Mate(attempt) => attempt.hint(),
            Self::BestMove { problem, last_hint, .. } => {
                Some(*last_hint.insert(PuzzleHint::after(*last_hint, problem.answer())))
            }
        }
    }

    /// `mv` is legal.
    pub fn play(&mut self, mv: Move) -> Result<(), WrongMove> {
        match self {
            Self::Mate(attempt) => attempt.play(mv).map_err(WrongMove::NoMate),
            Self::BestMove { problem, game, .. } => {
                let tried = game.clone().followed_by(&[mv]);
                if mv != problem.answer() {
                    return Err(WrongMove::NotTheBest(quick_reply(&tried)));
                }
                *game = tried;
                Ok(())
            }
        }
    }
}
