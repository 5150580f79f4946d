//! A move, in sixteen bits.

use super::{PieceKind, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Board(Square),
    Hand(PieceKind),
}

/// A move or a drop. Promotion is implied, and castling is the king's move of two files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(u16);

impl Move {
    const DROP: u16 = 1 << 12;

    pub const fn board(from: Square, to: Square) -> Self {
        Self((from.index() << 6 | to.index()) as u16)
    }

    pub const fn drop(kind: PieceKind, to: Square) -> Self {
        Self(Self::DROP | (kind.index() << 6 | to.index()) as u16)
    }

    pub const fn new(origin: Origin, to: Square) -> Self {
        match origin {
            Origin::Board(from) => Self::board(from, to),
            Origin::Hand(kind) => Self::drop(kind, to),
        }
    }

    pub const fn origin(self) -> Origin {
        let code = (self.0 >> 6) as usize % 64;
        if self.is_drop() {
            Origin::Hand(PieceKind::ALL[code % PieceKind::ALL.len()])
        } else {
            Origin::Board(Square::from_index(code))
        }
    }

    pub const fn to(self) -> Square {
        Square::from_index(self.0 as usize)
    }

    pub const fn is_drop(self) -> bool {
        self.0 & Self::DROP != 0
    }

    /// Never 0, which would be a move from a1 to a1.
    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn from_bits(bits: u16) -> Option<Self> {
        if bits == 0 { None } else { Some(Self(bits)) }
    }
}

/// The two ways to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    Short,
    Long,
}

impl Wing {
    pub const BOTH: [Self; 2] = [Self::Short, Self::Long];

    pub const fn king_from(side: Side) -> Square {
        Square::new(4, 0).seen_by(side)
    }

    pub const fn king_to(self, side: Side) -> Square {
        self.square(side, [6, 2])
    }

    pub const fn rook_from(self, side: Side) -> Square {
        self.square(side, [7, 0])
    }

    pub const fn rook_to(self, side: Side) -> Square {
        self.square(side, [5, 3])
    }

    pub const fn castle(self, side: Side) -> Move {
        Move::board(Self::king_from(side), self.king_to(side))
    }

    /// The wing that `mv` castles on, given that the king of `side` makes it.
    pub fn of(mv: Move, side: Side) -> Option<Self> {
        Self::BOTH.into_iter().find(|wing| wing.castle(side) == mv)
    }

    const fn square(self, side: Side, files: [u8; 2]) -> Square {
        Square::new(files[self as usize], 0).seen_by(side)
    }
}
