//! Who gets which seat, so that over their own hands everyone has each equally often.

use serde::{Deserialize, Serialize};

use crate::poker::TABLE;
use crate::poker::seat::Seat;

/// By seat: how many more times an entrant has had it than the one that they have had least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct SeatCounts([u8; TABLE]);

impl SeatCounts {
    pub fn note(&mut self, seat: Seat) {
        self.0[seat] = self.0[seat].saturating_add(1);
        let least = self.0.into_iter().min().unwrap_or(0);
        self.0 = self.0.map(|count| count - least);
    }
}

/// Set in the stored number. An account without it has a hand's number there, which says nothing of seats.
const HOLDS_SEATS: u64 = 1 << (8 * TABLE);

impl From<u64> for SeatCounts {
    fn from(packed: u64) -> Self {
        let counts = if packed & HOLDS_SEATS == 0 { 0 } else { packed };
        Self(std::array::from_fn(|seat| counts.to_le_bytes()[seat]))
    }
}

impl From<SeatCounts> for u64 {
    fn from(had: SeatCounts) -> Self {
        HOLDS_SEATS
            | had.0.into_iter().rev().fold(0, |packed, count| packed << 8 | u64::from(count))
    }
}

/// For each seat, which of the six takes it: the way in which they have had their seats least.
/// Ties go by their order.
pub fn fairest(players: [SeatCounts; TABLE]) -> [usize; TABLE] {
    const EVERYONE: usize = (1 << TABLE) - 1;
    // For each set of players: the least cost of putting them in the first seats, and who is last.
    let mut best = [(0u32, 0); EVERYONE + 1];
    for set in 1..=EVERYONE {
        let seat = set.count_ones() as usize - 1;
        let with_last = |player: usize| {
            // Squaring puts first whoever is furthest from their share.
            (best[set ^ 1 << player].0 + u32::from(players[player].0[seat]).pow(2), player)
        };
        let members = (0..TABLE).filter(|player| set >> player & 1 == 1);
        best[set] = members.map(with_last).min().unwrap_or_default();
    }
    let mut seated = [0; TABLE];
    let mut set = EVERYONE;
    for player in seated.iter_mut().rev() {
        *player = best[set].1;
        set ^= 1 << *player;
    }
    seated
}
