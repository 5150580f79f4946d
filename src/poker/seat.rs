//! Seats, and sets of them.

use std::ops::{Index, IndexMut};

use super::TABLE;

/// A place at a table, counted from the button's left. The names are those of a table of six;
/// a hand history may have up to ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(u8);

impl Seat {
    pub const SB: Self = Self(0);
    pub const BB: Self = Self(1);
    pub const UTG: Self = Self(2);
    pub const MP: Self = Self(3);
    pub const CO: Self = Self(4);
    pub const BTN: Self = Self(5);
    pub const ALL: [Self; TABLE] = [Self::SB, Self::BB, Self::UTG, Self::MP, Self::CO, Self::BTN];
    /// The seats in the order that they act before the flop.
    pub const PREFLOP_ORDER: [Self; TABLE] =
        [Self::UTG, Self::MP, Self::CO, Self::BTN, Self::SB, Self::BB];

    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// As hand histories count, from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    pub const fn name(self) -> &'static str {
        ["SB", "BB", "UTG", "MP", "CO", "BTN"][self.index()]
    }

    /// Its name at a table of so many `seats`, from 2 to 10. Heads-up the button is the small blind too.
    pub fn name_among(self, seats: usize) -> &'static str {
        let names: &[&str] = match seats {
            2 => &["BB", "BTN"],
            3 => &["SB", "BB", "BTN"],
            4 => &["SB", "BB", "CO", "BTN"],
            5 => &["SB", "BB", "UTG", "CO", "BTN"],
            TABLE => return self.name(),
            7 => &["SB", "BB", "UTG", "LJ", "HJ", "CO", "BTN"],
            8 => &["SB", "BB", "UTG", "UTG1", "LJ", "HJ", "CO", "BTN"],
            9 => &["SB", "BB", "UTG", "UTG1", "UTG2", "LJ", "HJ", "CO", "BTN"],
            _ => &["SB", "BB", "UTG", "UTG1", "UTG2", "UTG3", "LJ", "HJ", "CO", "BTN"],
        };
        names[self.index()]
    }

    /// The seat of six that is most like this one of so many `seats`: the same blind, or as far from
    /// the button.
    pub fn as_one_of_six(self, seats: usize) -> Self {
        match (seats, self.index()) {
            (2, 0) => Self::BB,
            (2, _) => Self::BTN,
            (_, 0 | 1) => self,
            (_, index) => Self::new((index + TABLE).saturating_sub(seats)).max(Self::UTG),
        }
    }

    /// Its place in [`Self::PREFLOP_ORDER`].
    pub const fn preflop_turn(self) -> u8 {
        (self.0 + TABLE as u8 - Self::UTG.0) % TABLE as u8
    }

    pub const fn is_blind(self) -> bool {
        matches!(self, Self::SB | Self::BB)
    }

    /// A table of six, going round from this seat.
    pub fn clockwise(self) -> [Self; TABLE] {
        std::array::from_fn(|offset| Self::new((self.index() + offset) % TABLE))
    }
}

impl<T, const N: usize> Index<Seat> for [T; N] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T, const N: usize> IndexMut<Seat> for [T; N] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub const fn has(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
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

    /// The first member after `seat`, going round the table.
    #[inline]
    pub fn next_after(self, seat: Seat) -> Option<Seat> {
        let later = Self(self.0 >> seat.number() << seat.number());
        (if later.is_empty() { self } else { later }).iter().next()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let seat = Seat(left.trailing_zeros() as u8);
            left &= left - 1;
            Some(seat)
        })
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}
