//! Sets of squares.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Side, Square};

/// A set of squares, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    const FILE_A: u64 = 0x0101_0101_0101_0101;

    pub const fn file(file: u8) -> Self {
        Self(Self::FILE_A << file)
    }

    /// The rank that is `rank` steps from the home rank of `side`.
    pub const fn rank_of(side: Side, rank: u8) -> Self {
        Self(0xff << (8 * Square::new(0, rank).seen_by(side).rank()))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn has(self, square: Square) -> bool {
        self.0 & square.bit().0 != 0
    }

    pub const fn first(self) -> Option<Square> {
        if self.any() { Some(Square::from_index(self.0.trailing_zeros() as usize)) } else { None }
    }

    /// Every square moved one rank towards the opponent of `side`.
    pub const fn forward(self, side: Side) -> Self {
        match side {
            Side::Sente => Self(self.0 << 8),
            Side::Gote => Self(self.0 >> 8),
        }
    }

    /// The whole of each file that the set touches.
    pub const fn whole_files(self) -> Self {
        let mut folded = self.0 | self.0 >> 32;
        folded |= folded >> 16;
        folded |= folded >> 8;
        Self((folded & 0xff) * Self::FILE_A)
    }
}

impl Square {
    /// The set of this square alone.
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

/// The squares of a [`Bitboard`], from a1 upwards.
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operator {
    ($operator:ident::$apply:ident, $assigning:ident::$assign:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            fn $apply(self, other: Self) -> Self {
                Self(self.0.$apply(other.0))
            }
        }

        impl $assigning for Bitboard {
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);
