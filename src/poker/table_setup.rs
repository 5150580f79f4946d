//! What is fixed before a hand's cards are dealt: the seats, their stacks, the stakes and the rake.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::betting::{Betting, ForcedBets, MOST_SEATS};
use super::seat::{Seat, Seats};
use super::{BIG_BLIND, Chips, SMALL_BLIND, TABLE};

/// The sizes of table that the coach judges.
pub const SEAT_COUNTS: RangeInclusive<usize> = 2..=9;

/// What the house takes from a hand that sees a flop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableRake {
    /// In hundredths of a percent of the pot.
    pub basis_points: u16,
    pub cap: Option<Chips>,
}

impl TableRake {
    pub fn of(self, pot: f32) -> f32 {
        let share = pot * f32::from(self.basis_points) / 10_000.0;
        self.cap.map_or(share, |cap| share.min(cap as f32))
    }
}

/// The big blind is always [`BIG_BLIND`] chips.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableSetup {
    /// From the button's left.
    pub stacks: ArrayVec<Chips, MOST_SEATS>,
    pub forced: ForcedBets,
    /// It guides decisions. The rules pay out whole pots.
    pub rake: TableRake,
}

/// A table of the league.
impl From<[Chips; TABLE]> for TableSetup {
    #[inline]
    fn from(stacks: [Chips; TABLE]) -> Self {
        Self::with_blinds(&stacks)
    }
}

impl TableSetup {
    /// Whether it has the seats and the stakes of a league's tables.
    pub fn is_of_a_league(&self) -> bool {
        self.stacks.len() == TABLE && *self == Self::with_blinds(&self.stacks)
    }

    /// With the two usual blinds, and no rake. Heads-up the button posts the small one.
    #[inline]
    pub fn with_blinds(stacks: &[Chips]) -> Self {
        let mut forced = ForcedBets { min_bet: BIG_BLIND, ..ForcedBets::default() };
        forced.blinds[..2].copy_from_slice(&[SMALL_BLIND, BIG_BLIND]);
        if stacks.len() == 2 {
            forced.blinds.swap(0, 1);
        }
        Self { stacks: stacks.iter().copied().collect(), forced, rake: TableRake::default() }
    }

    pub fn seats(&self) -> Seats {
        Seats::first(self.stacks.len())
    }

    pub fn big_blind(&self) -> Seat {
        if self.stacks.len() == 2 || self.lacks_a_small_blind() { Seat::new(0) } else { Seat::BB }
    }

    /// That happens when its player has just left.
    fn lacks_a_small_blind(&self) -> bool {
        (3..MOST_SEATS).contains(&self.stacks.len()) && self.forced.blinds[Seat::BB] <= 0
    }

    /// `seat` and the number of seats, as they would be with a small blind.
    fn with_a_small_blind(&self, seat: Seat) -> (Seat, usize) {
        let missing = usize::from(self.lacks_a_small_blind());
        (Seat::new(seat.index() + missing), self.stacks.len() + missing)
    }

    /// The seat of six that is most like `seat`.
    pub fn position_of(&self, seat: Seat) -> Seat {
        let (seat, seats) = self.with_a_small_blind(seat);
        seat.as_one_of_six(seats)
    }

    /// The largest blind, if it is more than the big one.
    pub fn straddle(&self) -> Option<Chips> {
        self.forced.blinds.into_iter().max().filter(|&blind| blind > BIG_BLIND)
    }

    pub fn stack(&self, seat: Seat) -> Chips {
        self.stacks[seat.index()]
    }

    /// The betting once the forced bets are in.
    #[inline]
    pub fn betting(&self) -> Betting {
        Betting::new(&self.stacks, &self.forced)
    }

    pub fn name_of(&self, seat: Seat) -> &'static str {
        let (seat, seats) = self.with_a_small_blind(seat);
        seat.name_among(seats)
    }

    /// The seats in the order that they act before the flop.
    pub fn preflop_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let seats = self.stacks.len();
        let last_blind = self.seats().iter().max_by_key(|&seat| self.forced.blinds[seat]);
        let first = last_blind.map_or(0, Seat::number);
        (first..first + seats).map(move |index| Seat::new(index % seats))
    }
}
