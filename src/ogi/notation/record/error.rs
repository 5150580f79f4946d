//! Why some text is no game.

use crate::ogi::game::{GameStatus, PLY_CAP};
use crate::ogi::notation::{FeenError, MoveError};

/// In bytes, the text of one game with its comments and side lines.
pub const LONGEST_RECORD: usize = 1 << 20;
/// How many side lines may lie one within another. Every move of the longest game may begin one.
pub const DEEPEST_SIDE_LINE: usize = PLY_CAP as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// From 1.
    pub line: usize,
    pub flaw: RecordErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordErrorKind {
    Position(FeenError),
    UnknownHandicap(String),
    /// These two have the move's number and its text.
    Move(usize, String, MoveError),
    AfterTheEnd(usize, String, GameStatus),
    /// The moves' numbers go on after a result.
    AfterTheResult,
    /// These two have the bracket.
    Unclosed(char),
    Unopened(char),
    /// It may begin a comment, or stand between two moves.
    AmbiguousSemicolon,
    TooLong,
    TooDeep,
    /// It has more moves or comments than a study holds.
    TooLargeForAStudy,
    /// Where only one was wanted.
    SecondGame,
}
