//! A sequence of moves, and the endings that depend on it.

use super::rules::{Illegal, Move, Position, Side};

/// Plies without a capture or a fu move that draw the game.
pub const QUIET_LIMIT: u32 = 100;
/// Plies in all that draw the game.
pub const PLY_CAP: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Ongoing,
    NoMove,
    Checkmate,
    Stalemate,
    Repetition,
    MoveLimit,
    MoveCap,
}

impl GameStatus {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ongoing => "ongoing",
            Self::NoMove => "nomove",
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::Repetition => "repetition",
            Self::MoveLimit => "movelimit",
            Self::MoveCap => "movecap",
        }
    }
}

/// Plies played: since the last capture or fu move, and in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlyCounters {
    pub quiet: u32,
    pub plies: u32,
}

impl PlyCounters {
    pub fn after(self, position: &Position, mv: Move) -> Self {
        let quiet = if position.makes_progress(mv) { 0 } else { self.quiet + 1 };
        Self { quiet, plies: self.plies + 1 }
    }
}

/// A position that the game has left, and the move that left it.
#[derive(Clone, Copy, Debug)]
pub struct Ply {
    pub before: Position,
    pub mv: Move,
    counters: PlyCounters,
}

#[derive(Clone, Debug)]
pub struct Game {
    past: Vec<Ply>,
    position: Position,
    counters: PlyCounters,
}

impl Game {
    pub fn new(position: Position) -> Self {
        Self::continuing(position, PlyCounters::default())
    }

    pub fn continuing(position: Position, counters: PlyCounters) -> Self {
        Self { past: Vec::new(), position, counters }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn counters(&self) -> PlyCounters {
        self.counters
    }

    pub fn past(&self) -> &[Ply] {
        &self.past
    }

    pub fn start(&self) -> &Position {
        self.past.first().map_or(&self.position, |ply| &ply.before)
    }

    /// Whether both have the same moves from the same position.
    pub(crate) fn is_the_same_as(&self, other: &Self) -> bool {
        self.start() == other.start() && self.moves() == other.moves()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.past.iter().map(|ply| ply.mv).collect()
    }

    /// With as many of `moves` as are legal.
    pub fn followed_by(mut self, moves: &[Move]) -> Self {
        let _ = moves.iter().try_for_each(|&mv| self.play(mv));
        self
    }

    /// The same, but no further than the game's end.
    pub fn followed_until_over(mut self, moves: &[Move]) -> Self {
        for &mv in moves {
            if self.is_over() || self.play(mv).is_err() {
                break;
            }
        }
        self
    }

    /// The game as it stood after its first `plies` moves.
    pub fn until(&self, plies: usize) -> Self {
        let mut game = self.clone();
        game.take_back_to(plies);
        game
    }

    pub fn take_back_to(&mut self, plies: usize) {
        while self.past.len() > plies {
            self.take_back();
        }
    }

    /// Plays `mv` if the position allows it. Whether the game has ended is the caller's concern.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let next = self.position.try_move(mv)?;
        self.past.push(Ply { before: self.position, mv, counters: self.counters });
        self.counters = self.counters.after(&self.position, mv);
        self.position = next;
        Ok(())
    }

    pub fn take_back(&mut self) -> Option<Move> {
        let ply = self.past.pop()?;
        self.position = ply.before;
        self.counters = ply.counters;
        Some(ply.mv)
    }

    pub fn status(&self) -> GameStatus {
        let position = &self.position;
        if position.count_moves() == 0 {
            match (position.has_any_motion(), position.in_check()) {
                (false, _) => GameStatus::NoMove,
                (true, true) => GameStatus::Checkmate,
                (true, false) => GameStatus::Stalemate,
            }
        } else if self.past.iter().filter(|ply| ply.before == *position).count() >= 2 {
            GameStatus::Repetition
        } else if self.counters.quiet >= QUIET_LIMIT {
            GameStatus::MoveLimit
        } else if self.counters.plies >= PLY_CAP {
            GameStatus::MoveCap
        } else {
            GameStatus::Ongoing
        }
    }

    pub fn is_over(&self) -> bool {
        self.status() != GameStatus::Ongoing
    }

    /// The side that has given mate.
    pub fn winner(&self) -> Option<Side> {
        (self.status() == GameStatus::Checkmate).then(|| !self.position.mover())
    }
}
