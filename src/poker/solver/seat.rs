//! The two players of a solve.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Out of position, which acts first on every street, or in position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SolverSeat {
    Oop,
    Ip,
}

impl SolverSeat {
    pub const BOTH: [Self; 2] = [Self::Oop, Self::Ip];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl<T> Index<SolverSeat> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, seat: SolverSeat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<SolverSeat> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, seat: SolverSeat) -> &mut T {
        &mut self[seat as usize]
    }
}
