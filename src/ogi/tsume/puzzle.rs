//! The built-in problems, and a player's attempt at one.

use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use super::Solver;
use crate::ogi::game::Game;
use crate::ogi::rules::{Illegal, Move, Position};

pub const LENGTHS: [u8; 4] = [1, 3, 5, 7];

static NEVER_STOPPED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub plies: u8,
    pub position: Position,
}

impl Puzzle {
    /// Another first move that mates within this many more plies makes a problem unsound.
    const SPARE_PLIES: u8 = 4;

    /// Shortest first.
    pub fn built_in() -> &'static [Self] {
        static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let read = |line: &str| {
                let (plies, feen) = line.split_once(' ')?;
                Some(Puzzle { plies: plies.parse().ok()?, position: feen.parse().ok()? })
            };
            include_str!("puzzles.txt").lines().filter_map(read).collect()
        });
        &PUZZLES
    }

    /// Whether the length is right, and only one first move works.
    pub fn is_sound(&self, solver: &mut Solver<'_>) -> bool {
        solver.shortest(&self.position, self.plies) == Some(self.plies)
            && solver.mating_checks(&self.position, self.plies + Self::SPARE_PLIES).len() == 1
    }
}

/// A line of `puzzles.txt`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.plies, self.position.feen())
    }
}

/// Why a move does not solve the problem. The attempt stays as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setback {
    Illegal(Illegal),
    NotCheck,
    /// The defence that holds, in PMN.
    Refuted(String),
}

pub struct Attempt {
    game: Game,
    plies_left: u8,
    solver: Solver<'static>,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            game: Game::new(puzzle.position),
            plies_left: puzzle.plies,
            solver: Solver::new(1, &NEVER_STOPPED),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plies_left(&self) -> u8 {
        self.plies_left
    }

    pub fn is_solved(&self) -> bool {
        self.plies_left == 0
    }

    pub fn hint(&mut self) -> Option<Move> {
        self.solver.mating_checks(self.game.position(), self.plies_left).first().copied()
    }

    /// Plays a check that keeps the mate, and the defender's best reply if there is one.
    pub fn play(&mut self, mv: Move) -> Result<(), Setback> {
        let next = self.game.position().try_move(mv).map_err(Setback::Illegal)?;
        if !next.in_check() {
            return Err(Setback::NotCheck);
        }
        let (reply, plies_left) =
            match self.solver.best_defence(&next, self.plies_left.saturating_sub(2)) {
                None => (None, 0),
                Some((reply, Some(plies))) => (Some(reply), plies),
                Some((reply, None)) => return Err(Setback::Refuted(next.pmn(reply))),
            };
        self.plies_left = plies_left;
        [mv].into_iter()
            .chain(reply)
            .try_for_each(|mv| self.game.play(mv))
            .map_err(Setback::Illegal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_problem_is_sound() {
        let mut solver = Solver::new(8, &NEVER_STOPPED);
        for puzzle in Puzzle::built_in() {
            assert!(puzzle.is_sound(&mut solver), "{puzzle}");
        }
        let counts = LENGTHS
            .map(|plies| Puzzle::built_in().iter().filter(|puzzle| puzzle.plies == plies).count());
        assert_eq!(counts, [30; 4]);
    }

    #[test]
    fn only_the_key_move_is_accepted_and_hints_lead_to_mate() {
        for puzzle in Puzzle::built_in().iter().step_by(7) {
            let moves = puzzle.position.legal_moves();
            assert_eq!(
                moves.iter().filter(|&&mv| Attempt::new(puzzle).play(mv).is_ok()).count(),
                1,
                "{puzzle}"
            );
            let mut attempt = Attempt::new(puzzle);
            while !attempt.is_solved() {
                let mv = attempt.hint().unwrap();
                attempt.play(mv).unwrap();
            }
            assert!(attempt.game().position().is_checkmate());
            assert_eq!(attempt.game().past().len(), usize::from(puzzle.plies));
        }
    }
}
