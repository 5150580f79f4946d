//! Some of the positions in a hand.

use std::ops::Range;

/// Bit 0 is the leftmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Positions(u16);

impl Positions {
    pub const fn only(position: usize) -> Self {
        Self(1 << position)
    }

    /// Where one of these cards may be, once some other card has gone from a hand of `size`.
    pub const fn less_an_unknown_card(self, size: usize) -> Self {
        Self((self.0 | self.0 >> 1) & Self::within(0..size - 1).0)
    }

    pub const fn within(range: Range<usize>) -> Self {
        Self(((1 << range.end) - 1) & !((1 << range.start) - 1))
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn has(self, position: usize) -> bool {
        self.0 >> position & 1 == 1
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// A habit that leaves no card to choose says nothing.
    pub const fn or_all_of(self, size: usize) -> Self {
        if self.0 == 0 { Self::within(0..size) } else { self }
    }

    /// The same cards, once the one at `position` has been taken out.
    pub const fn closed_over(self, position: usize) -> Self {
        let left = self.0 & Self::within(0..position).0;
        Self(left | self.0 >> (position + 1) << position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_gap_may_be_at_any_other_card() {
        for card in 0..6 {
            let gaps = (0..6).filter(|&gap| gap != card);
            let places = gaps.map(|gap| Positions::only(card).closed_over(gap));
            assert_eq!(
                Some(Positions::only(card).less_an_unknown_card(6)),
                places.reduce(Positions::and)
            );
        }
    }

    #[test]
    fn closing_a_gap_is_like_removing_from_a_list() {
        for bits in 0..64 {
            for gap in 0..6 {
                let mut listed: Vec<_> = (0..6).map(|place| Positions(bits).has(place)).collect();
                listed.remove(gap);
                let closed = Positions(bits).closed_over(gap);
                assert!(
                    (0..6).map(|place| closed.has(place)).eq(listed.into_iter().chain([false]))
                );
            }
        }
    }
}
