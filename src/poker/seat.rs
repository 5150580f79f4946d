//! Seats, and sets of them. Seat 0 is the first to the button's left.

use super::TABLE;

pub const SB: usize = 0;
pub const BB: usize = 1;
pub const BTN: usize = 5;
pub const NAMES: [&str; TABLE] = ["SB", "BB", "UTG", "MP", "CO", "BTN"];
/// The seats in the order that they act before the flop.
pub const PREFLOP_ORDER: [usize; TABLE] = [2, 3, 4, BTN, SB, BB];

pub const fn is_blind(seat: usize) -> bool {
    seat <= BB
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub const fn has(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub const fn with(self, seat: usize) -> Self {
        Self(self.0 | 1 << seat)
    }

    pub const fn without(self, seat: usize) -> Self {
        Self(self.0 & !(1 << seat))
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The first member at or after `seat`, going round the table.
    pub fn next_from(self, seat: usize) -> Option<usize> {
        let later = Self(self.0 >> seat << seat);
        (if later.is_empty() { self } else { later }).iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let seat = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(seat)
        })
    }
}

impl FromIterator<usize> for Seats {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}
