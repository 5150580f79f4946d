//! The 64 squares.

use std::fmt;

use super::Side;

/// A square, numbered from a1 along each rank to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Only the low six bits of `index` count.
    pub const fn from_index(index: usize) -> Self {
        Self((index % 64) as u8)
    }

    /// `file` and `rank` count from 0.
    pub const fn new(file: u8, rank: u8) -> Self {
        Self::from_index((rank * 8 + file) as usize)
    }

    /// The square in a column and row of a diagram, counted from its top left, with `bottom` nearest.
    pub const fn on_screen(column: u8, row: u8, bottom: Side) -> Self {
        match bottom {
            Side::Sente => Self::new(column, 7 - row),
            Side::Gote => Self::new(7 - column, row),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// Reads a name such as `e4`.
    pub fn parse(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// The remainder tells the compiler that table lookups need no bounds check.
    pub const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    pub const fn rank(self) -> u8 {
        self.0 / 8 % 8
    }

    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// The square that lies so many files and ranks away, if it is on the board.
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let file = self.file() as i8 + files;
        let rank = self.rank() as i8 + ranks;
        if file >= 0 && file < 8 && rank >= 0 && rank < 8 {
            Some(Self::new(file as u8, rank as u8))
        } else {
            None
        }
    }

    /// The square as `side` sees it: gote's home rank becomes the first.
    pub const fn seen_by(self, side: Side) -> Self {
        Self(self.0 ^ (56 * side as u8))
    }

    pub const fn mirrored(self) -> Self {
        Self(self.0 ^ 7)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank() + 1)
    }
}
