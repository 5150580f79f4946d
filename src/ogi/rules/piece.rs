//! Sides, pieces, and the pieces held in hand.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// Sente starts on ranks 1 and 2 and moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Sente,
    Gote,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Sente, Self::Gote];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn name(self) -> &'static str {
        ["sente", "gote"][self.index()]
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Sente => Self::Gote,
            Self::Gote => Self::Sente,
        }
    }
}

/// The kinds that can be held in hand come first, so that they index a [`Hand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Fu,
    Knight,
    Bishop,
    Rook,
    Princess,
    Tokin,
    King,
}

impl PieceKind {
    pub const ALL: [Self; 7] =
        [Self::Fu, Self::Knight, Self::Bishop, Self::Rook, Self::Princess, Self::Tokin, Self::King];
    pub const DROPPABLE: [Self; 5] =
        [Self::Fu, Self::Knight, Self::Bishop, Self::Rook, Self::Princess];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        ['F', 'N', 'B', 'R', 'I', 'T', 'K'][self.index()]
    }

    pub const fn kanji(self) -> char {
        ['歩', '桂', '角', '飛', '姫', 'と', '王'][self.index()]
    }

    pub const fn name(self) -> &'static str {
        ["fu", "knight", "bishop", "rook", "princess", "tokin", "king"][self.index()]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// What enters the capturer's hand.
    pub const fn demoted(self) -> Self {
        match self {
            Self::Tokin => Self::Fu,
            other => other,
        }
    }

    /// How many the set has, for both sides together. Fu and tokin share theirs.
    pub const fn in_set(self) -> u32 {
        [16, 4, 4, 4, 2, 16, 2][self.index()]
    }

    /// A rough worth in hundredths of a fu, for ordering captures and counting material.
    pub const fn worth(self) -> i32 {
        [100, 300, 300, 420, 680, 260, 0][self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: Side,
    pub kind: PieceKind,
}

impl Piece {
    pub const COUNT: usize = 14;

    pub const fn new(side: Side, kind: PieceKind) -> Self {
        Self { side, kind }
    }

    pub const fn index(self) -> usize {
        self.side.index() * 7 + self.kind.index()
    }

    /// Upper case for sente, lower case for gote.
    pub const fn letter(self) -> char {
        match self.side {
            Side::Sente => self.kind.letter(),
            Side::Gote => self.kind.letter().to_ascii_lowercase(),
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { Side::Sente } else { Side::Gote };
        Some(Self::new(side, PieceKind::from_letter(letter)?))
    }
}

/// The captured pieces that one side may drop: six bits of count for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand(u32);

impl Hand {
    const BITS: usize = 6;

    pub const fn count(self, kind: PieceKind) -> u32 {
        ((self.0 as u64 >> (Self::BITS * kind.index())) % (1 << Self::BITS)) as u32
    }

    pub const fn has(self, kind: PieceKind) -> bool {
        self.count(kind) > 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn add(&mut self, kind: PieceKind) {
        self.0 += 1 << (Self::BITS * kind.index());
    }

    pub(super) const fn remove(&mut self, kind: PieceKind) {
        self.0 -= 1 << (Self::BITS * kind.index());
    }

    pub(super) const fn packed(self) -> u64 {
        self.0 as u64
    }
}
