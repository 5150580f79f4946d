//! What a player has seen of each opponent, in the hands that they were dealt together.

use std::collections::BTreeMap;

use crate::poker::TABLE;
use crate::poker::betting::MOST_SEATS;
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::seat::Seat;
use crate::poker::tracker::{StatTracker, Statistic};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpponentStats {
    pub hands: u32,
    /// For VPIP and for PFR: how many chances were taken, and how many there were.
    counts: [(u32, u32); 2],
}

impl OpponentStats {
    /// VPIP and PFR. None where there was no chance.
    pub fn shares(self) -> [Option<f64>; 2] {
        self.counts
            .map(|(taken, chances)| (chances > 0).then(|| f64::from(taken) / f64::from(chances)))
    }
}

#[derive(Default)]
pub struct StatsByOpponent(BTreeMap<Entrant, OpponentStats>);

impl StatsByOpponent {
    /// `trackers` are of one hand.
    pub fn meet(&mut self, lineup: &Lineup, trackers: &[StatTracker; MOST_SEATS]) {
        for seat in Seat::ALL {
            let habits = self.0.entry(lineup[seat]).or_default();
            habits.hands += 1;
            for ((taken, chances), statistic) in
                habits.counts.iter_mut().zip([Statistic::Vpip, Statistic::Pfr])
            {
                *taken += trackers[seat].taken(statistic);
                *chances += trackers[seat].chances(statistic);
            }
        }
    }

    pub fn at(&self, lineup: &Lineup) -> [OpponentStats; TABLE] {
        lineup.map(|entrant| self.0.get(&entrant).copied().unwrap_or_default())
    }
}
