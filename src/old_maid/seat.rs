//! A place at the table.

use std::ops::{Index, IndexMut};

/// The library's public events and views number seats with `usize`, which is its [`Self::index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(usize);

impl Seat {
    pub const FIRST: Self = Self(0);

    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    pub const fn index(self) -> usize {
        self.0
    }

    /// Every seat of a table of `seats`.
    pub fn all(seats: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..seats).map(Self)
    }

    /// The seat `places` further round a table of `seats`.
    pub const fn after(self, places: usize, seats: usize) -> Self {
        Self((self.0 + places) % seats)
    }

    /// Every seat of a table of `seats`, going round from this one.
    pub fn round_from(self, seats: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..seats).map(move |places| self.after(places, seats))
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}
