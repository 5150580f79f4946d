//! The number by which someone is known from hand to hand.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::TABLE;

/// A human or an NPC in a league or a simulation, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Entrant(u16);

/// Who sits in each seat.
pub type Lineup = [Entrant; TABLE];

/// Where six who stay together sit for the hand with this number.
pub fn rotation(number: u64) -> Lineup {
    std::array::from_fn(|seat| Entrant::new((seat + (number % TABLE as u64) as usize) % TABLE))
}

impl Entrant {
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every entrant in a field of `count`.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }
}

impl<T> Index<Entrant> for Vec<T> {
    type Output = T;

    fn index(&self, entrant: Entrant) -> &T {
        &self[entrant.index()]
    }
}

impl<T> IndexMut<Entrant> for Vec<T> {
    fn index_mut(&mut self, entrant: Entrant) -> &mut T {
        &mut self[entrant.index()]
    }
}
