//! What a player has won and done, over any number of hands.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::poker::all_in_ev::{NetResult, expected_nets};
use crate::poker::betting::MOST_SEATS;
use crate::poker::npc::{Kind, Npc};
use crate::poker::seat::Seat;
use crate::poker::sim::{Forfeit, Simulation};
use crate::poker::tracker::StatTracker;
use crate::poker::view::SeenHand;
use crate::poker::{BIG_BLIND, Chips, TABLE};
use crate::random::Seed;
use crate::statistics::Moments;

const YARDSTICK_HANDS: u64 = 30_000;

/// What one hand won, and what it would have won on average if it was all in before the last card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[Chips; 2]")]
pub struct HandWinnings {
    pub won: Chips,
    pub expected: Chips,
}

impl From<[i32; 2]> for HandWinnings {
    fn from([won, expected]: [i32; 2]) -> Self {
        Self { won: won.into(), expected: expected.into() }
    }
}

impl From<HandWinnings> for [Chips; 2] {
    fn from(takings: HandWinnings) -> Self {
        [takings.won, takings.expected]
    }
}

impl HandWinnings {
    /// The rake is taken from what was expected too, whoever paid it this time.
    pub fn of(hand: &SeenHand, seat: Seat, result: NetResult) -> Self {
        let expected =
            if hand.shown().has(seat) { expected_nets(hand, result.rake_rate) } else { None };
        Self { won: result.net, expected: expected.map_or(result.net, |nets| nets[seat]) }
    }
}

/// Sums, whose size does not grow with the hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CareerTotals {
    won: Moments,
    expected: Moments,
    pub by_seat: [StatTracker; TABLE],
}

impl CareerTotals {
    pub fn add(&mut self, hand: &SeenHand, seat: Seat, takings: HandWinnings) {
        let stats = StatTracker::of_a_seat(hand, seat, takings.won);
        self.add_counted(hand.setup.position_of(seat), &stats, takings);
    }

    pub fn add_counted(&mut self, position: Seat, stats: &StatTracker, takings: HandWinnings) {
        self.add_takings(takings);
        self.by_seat[position].merge(stats);
    }

    fn add_takings(&mut self, takings: HandWinnings) {
        self.won.add(takings.won);
        self.expected.add(takings.expected);
    }

    pub fn hands(&self) -> u64 {
        self.won.count()
    }

    pub fn win_rate(&self) -> WinRate {
        WinRate::of(self.won)
    }

    /// The same, with the luck of all-ins taken out.
    pub fn expected_rate(&self) -> WinRate {
        WinRate::of(self.expected)
    }

    pub fn in_all_seats(&self) -> StatTracker {
        let mut total = StatTracker::default();
        self.by_seat.iter().for_each(|tracker| total.merge(tracker));
        total
    }

    /// What the Pro does at a table of its own kind. It has no winnings.
    pub fn of_the_pro() -> &'static Self {
        static TOTALS: LazyLock<CareerTotals> = LazyLock::new(|| {
            let mut totals = CareerTotals::default();
            let count = |hands: Vec<[StatTracker; MOST_SEATS]>| {
                hands.iter().for_each(|by_seat| totals.add_trackers(by_seat));
                Ok::<_, Forfeit>(())
            };
            let pros = || [Kind::Pro; TABLE].map(Npc::new);
            let played = Simulation::new(YARDSTICK_HANDS, Seed(0)).run(
                pros,
                |_, it| StatTracker::of(&it),
                count,
            );
            played.expect("a strategy always acts");
            totals
        });
        &TOTALS
    }

    fn add_trackers(&mut self, by_seat: &[StatTracker]) {
        self.by_seat.iter_mut().zip(by_seat).for_each(|(total, tracker)| total.merge(tracker));
    }
}

/// In big blinds a hundred hands.
pub struct WinRate {
    pub mean: f64,
    /// Half the width of the 95% interval.
    pub ci95: f64,
}

impl WinRate {
    pub fn of(chips: Moments) -> Self {
        let per_100 = |figure: f64| 100.0 * figure / BIG_BLIND as f64;
        Self { mean: per_100(chips.mean()), ci95: per_100(chips.ci95()) }
    }
}

/// A player's hands, in the order played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    takings: Vec<HandWinnings>,
    by_seat: [StatTracker; TABLE],
}

impl Career {
    /// Each hand is seen from the player's seat, and comes with what they won.
    pub fn of(hands: impl IntoIterator<Item = (SeenHand, NetResult)>) -> Self {
        let mut career = Self::default();
        for (hand, result) in hands {
            let Some(seat) = hand.own_view().map(|view| view.seat) else { continue };
            career.takings.push(HandWinnings::of(&hand, seat, result));
            career.by_seat[hand.setup.position_of(seat)]
                .merge(&StatTracker::of_a_seat(&hand, seat, result.net));
        }
        career
    }

    pub fn extend(&mut self, later: &Self) {
        self.takings.extend(&later.takings);
        self.by_seat.iter_mut().zip(&later.by_seat).for_each(|(own, other)| own.merge(other));
    }

    pub fn hands(&self) -> usize {
        self.takings.len()
    }

    pub fn totals(&self) -> CareerTotals {
        let mut totals = CareerTotals { by_seat: self.by_seat, ..CareerTotals::default() };
        self.takings.iter().for_each(|&takings| totals.add_takings(takings));
        totals
    }

    /// The sums before the first hand, and after each.
    pub fn running(&self) -> Vec<HandWinnings> {
        let mut sums = vec![HandWinnings::default()];
        for takings in &self.takings {
            let last = sums[sums.len() - 1];
            sums.push(HandWinnings {
                won: last.won + takings.won,
                expected: last.expected + takings.expected,
            });
        }
        sums
    }
}
