//! What a player has seen of each opponent, in the hands that they were dealt together.

use std::collections::BTreeMap;

use crate::poker::TABLE;
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::seat::Seat;
use crate::poker::tracker::{Statistic, Tracker};

/// Counts of hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub hands: u32,
    /// Chose to put in chips before the flop.
    pub entered: u32,
    /// Raised before it.
    pub raised: u32,
}

#[derive(Default)]
pub struct Acquaintances(BTreeMap<Entrant, Habits>);

impl Acquaintances {
    /// `trackers` are of one hand.
    pub fn meet(&mut self, lineup: &Lineup, trackers: &[Tracker; TABLE]) {
        for seat in Seat::ALL {
            let habits = self.0.entry(lineup[seat]).or_default();
            habits.hands += 1;
            habits.entered += trackers[seat].taken(Statistic::Vpip);
            habits.raised += trackers[seat].taken(Statistic::Pfr);
        }
    }

    pub fn at(&self, lineup: &Lineup) -> [Habits; TABLE] {
        lineup.map(|entrant| self.0.get(&entrant).copied().unwrap_or_default())
    }
}
