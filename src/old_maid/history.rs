//! Where a seat has drawn and been drawn from. Everyone at the table can see this.

/// Counts by position from the left, over the whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub drawn: [u32; Self::POSITIONS],
    pub taken: [u32; Self::POSITIONS],
}

impl History {
    /// A hand without pairs has at most one card of each rank, and the joker.
    pub const POSITIONS: usize = 14;

    /// The position most often taken that a hand of `size` has; the leftmost of equals.
    pub fn favourite(&self, size: usize) -> usize {
        (0..size.min(Self::POSITIONS))
            .rev()
            .max_by_key(|&position| self.taken[position])
            .unwrap_or(0)
    }
}
