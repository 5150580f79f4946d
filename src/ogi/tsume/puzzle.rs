//! The built-in problems, and a player's attempt at one.

use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::MateSolver;
use crate::input::fold;
use crate::ogi::game::Game;
use crate::ogi::rules::{Illegal, Move, Origin, Position};

pub const LENGTHS: [u8; 4] = [1, 3, 5, 7];

/// One of the [`LENGTHS`], as a person types it.
pub fn read_length(typed: &str) -> Option<u8> {
    fold(typed).parse().ok().filter(|plies| LENGTHS.contains(plies))
}

const BUILT_IN: &str = include_str!("puzzles.txt");

static NEVER_STOPPED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub plies: u8,
    pub position: Position,
}

impl Puzzle {
    /// Another first move that mates within this many more plies makes a problem unsound.
    const SPARE_PLIES: u8 = 4;

    /// New ones go at the end, so that every problem keeps its number.
    pub fn built_in() -> &'static [Self] {
        static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let read = |line: &str| {
                let (plies, feen) = line.split_once(' ')?;
                Some(Puzzle { plies: plies.parse().ok()?, position: feen.parse().ok()? })
            };
            BUILT_IN.lines().filter_map(read).collect()
        });
        &PUZZLES
    }

    /// It reads no position, because every command asks as it starts.
    pub fn built_in_count() -> usize {
        BUILT_IN.lines().count()
    }

    /// Whether the length is right, and only one first move works.
    pub fn is_sound(&self, solver: &mut MateSolver<'_>) -> bool {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptError {
    Illegal(Illegal),
    NotCheck,
    /// The defence that holds.
    Refuted(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleHint {
    Piece(Origin),
    Move(Move),
}

impl PuzzleHint {
    /// First the piece that makes `mv`, and if asked again the move.
    pub fn after(last: Option<Self>, mv: Move) -> Self {
        if last.is_some() { Self::Move(mv) } else { Self::Piece(mv.origin()) }
    }
}

pub struct PuzzleAttempt {
    game: Game,
    plies_left: u8,
    /// For the next move.
    last_hint: Option<PuzzleHint>,
    solver: MateSolver<'static>,
}

impl PuzzleAttempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            game: Game::new(puzzle.position),
            plies_left: puzzle.plies,
            last_hint: None,
            solver: MateSolver::new(1, &NEVER_STOPPED),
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

    /// A right move. None once it is solved.
    pub fn answer(&mut self) -> Option<Move> {
        self.solver.mating_checks(self.game.position(), self.plies_left).first().copied()
    }

    pub fn hint(&mut self) -> Option<PuzzleHint> {
        let mv = self.answer()?;
        self.last_hint = Some(PuzzleHint::after(self.last_hint, mv));
        self.last_hint
    }

    /// Plays a check that keeps the mate, and the defender's best reply if there is one.
    pub fn play(&mut self, mv: Move) -> Result<(), AttemptError> {
        let next = self.game.position().try_move(mv).map_err(AttemptError::Illegal)?;
        if !next.in_check() {
            return Err(AttemptError::NotCheck);
        }
        let (reply, plies_left) =
            match self.solver.best_defence(&next, self.plies_left.saturating_sub(2)) {
                None => (None, 0),
                Some((reply, Some(plies))) => (Some(reply), plies),
                Some((reply, None)) => return Err(AttemptError::Refuted(reply)),
            };
        self.plies_left = plies_left;
        self.last_hint = None;
        [mv].into_iter()
            .chain(reply)
            .try_for_each(|mv| self.game.play(mv))
            .map_err(AttemptError::Illegal)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rayon::prelude::*;
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::ogi::rules::{PieceKind, Side};

    #[test]
    #[ignore = "slow"]
    fn every_built_in_problem_is_sound() {
        let is_unsound = |solver: &mut MateSolver<'_>, puzzle: &Puzzle| {
            (!puzzle.is_sound(solver)).then_some(*puzzle)
        };
        let checked = Puzzle::built_in()
            .par_iter()
            .map_init(|| MateSolver::new(8, &NEVER_STOPPED), is_unsound);
        assert_eq!(checked.flatten().collect::<Vec<_>>(), []);
    }

    #[test]
    fn the_problems_are_many_and_varied_and_the_first_120_keep_their_numbers() {
        let all = Puzzle::built_in();
        let positions: HashSet<_> = all.iter().map(|puzzle| puzzle.position.feen()).collect();
        assert_eq!([positions.len(), Puzzle::built_in_count()], [all.len(); 2]);
        let lacks_a_princess = |puzzle: &&Puzzle| {
            puzzle.position.pieces(Side::Sente, PieceKind::Princess).is_empty()
                && !puzzle.position.hand(Side::Sente).has(PieceKind::Princess)
        };
        assert!(all.len() >= 300 && 3 * all.iter().filter(lacks_a_princess).count() >= all.len());
        let first: String = all[..120].iter().map(|puzzle| format!("{puzzle}\n")).collect();
        assert_eq!(Sha256::digest(first)[..4], [153, 219, 52, 78]);
    }

    #[test]
    fn only_the_key_move_is_accepted_and_hints_lead_to_mate() {
        for puzzle in Puzzle::built_in().iter().step_by(23) {
            let moves = puzzle.position.legal_moves();
            assert_eq!(
                moves.iter().filter(|&&mv| PuzzleAttempt::new(puzzle).play(mv).is_ok()).count(),
                1,
                "{puzzle}"
            );
            let mut attempt = PuzzleAttempt::new(puzzle);
            while !attempt.is_solved() {
                let (first, Some(PuzzleHint::Move(mv))) = (attempt.hint(), attempt.hint()) else {
                    panic!("{puzzle}")
                };
                assert_eq!(first, Some(PuzzleHint::Piece(mv.origin())));
                attempt.play(mv).unwrap();
            }
            assert!(attempt.game().position().is_checkmate());
            assert_eq!(attempt.game().past().len(), usize::from(puzzle.plies));
        }
    }
}
