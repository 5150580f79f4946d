//! Positions from the engine's games in which one move is far better than any other.

use std::fmt;
use std::sync::LazyLock;

use crate::ogi::rules::{Move, Position};

const BUILT_IN: &str = include_str!("best-moves.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMoveProblem {
    /// That of the lowest rung from which all find the answer.
    pub rating: u16,
    pub position: Position,
    /// The answer, and the play that shows what it wins.
    pub line: Vec<Move>,
}

impl BestMoveProblem {
    /// New ones go at the end, so that every problem keeps its number.
    pub fn built_in() -> &'static [Self] {
        static PROBLEMS: LazyLock<Vec<BestMoveProblem>> = LazyLock::new(|| {
            let read = |line| BestMoveProblem::read(line).expect("a test reads every problem");
            BUILT_IN.lines().map(read).collect()
        });
        &PROBLEMS
    }

    fn read(line: &str) -> Option<Self> {
        let (rating, rest) = line.split_once(' ')?;
        let (feen, moves) = rest.split_once(" moves ")?;
        let line = moves.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        Some(Self { rating: rating.parse().ok()?, position: feen.parse().ok()?, line })
    }

    pub fn answer(&self) -> Move {
        self.line[0]
    }
}

/// A line of `best-moves.txt`.
impl fmt::Display for BestMoveProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} moves", self.rating, self.position.feen())?;
        self.line.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}
