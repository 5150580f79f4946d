//! The sizes that the table offers with one key. The Pro chooses its own from among them.

use super::betting::{Betting, RaiseRange, Street};
use super::seat::Seat;
use super::{BIG_BLIND, Chips};

/// Presets are rounded down to this, which is as fine as anyone wants to read.
const TENTH: Chips = BIG_BLIND / 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// So many tenths of the bet that stands, which is the big blind until someone raises.
    Tenths(Chips),
    /// A numerator and a denominator.
    OfThePot(Chips, Chips),
    AllIn,
}

impl Preset {
    pub const SMALL_RAISE: Self = Self::Tenths(25);
    pub const MIDDLE_RAISE: Self = Self::Tenths(30);
    pub const LARGE_RAISE: Self = Self::Tenths(40);
    pub const THIRD: Self = Self::OfThePot(1, 3);
    pub const HALF: Self = Self::OfThePot(1, 2);
    pub const THREE_QUARTERS: Self = Self::OfThePot(3, 4);
    pub const POT: Self = Self::OfThePot(1, 1);
    /// The Pro's bets between two players, on the flop, the turn and the river.
    pub const HEADS_UP_BETS: [&[Self]; 3] = [
        &[Self::THIRD, Self::THREE_QUARTERS],
        &[Self::THIRD, Self::POT],
        &[Self::THIRD, Self::THREE_QUARTERS, Self::POT],
    ];

    /// In whole hundredths, as a solver's sizes are written.
    pub fn share_of_the_pot(self) -> Option<f64> {
        let Self::OfThePot(share, of) = self else { return None };
        Some((100 * share / of) as f64 / 100.0)
    }

    pub fn all_on(street: Street) -> [Self; 5] {
        let [small, middle, large] = match street {
            Street::Preflop => [Self::SMALL_RAISE, Self::MIDDLE_RAISE, Self::LARGE_RAISE],
            _ => [Self::THIRD, Self::HALF, Self::THREE_QUARTERS],
        };
        [small, middle, large, Self::POT, Self::AllIn]
    }

    /// What it has `seat` raise to, within `range`.
    pub fn amount(self, betting: &Betting, seat: Seat, range: RaiseRange) -> Chips {
        let exact = match self {
            Self::Tenths(tenths) => betting.bet * tenths / 10,
            Self::OfThePot(share, of) => betting.pot_raise(seat, (share, of)),
            Self::AllIn => return range.most,
        };
        range.clamp(exact / TENTH * TENTH)
    }
}
