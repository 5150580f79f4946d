//! The figures by which players are compared.

use serde::Serialize;

use super::betting::Street;
use super::hand::Hand;
use super::seat::Seat;
use super::tracker::PreflopEntries;
use super::{BIG_BLIND, TABLE};
use crate::statistics::Moments;

/// Sums over the hands of one player or one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RateTotals {
    nets: Moments,
    could_enter: u64,
    entered: u64,
    could_raise: u64,
    raised: u64,
}

/// How a poker player did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rates {
    /// Big blinds won in an average hundred hands.
    pub bb_per_100: f64,
    /// Half the width of the 95% interval of `bb_per_100`. It is infinite after one hand.
    pub ci95: f64,
    /// The share of hands in which it chose to put in chips before the flop, from 0 to 1. A hand in
    /// which it had no decision is left out.
    pub vpip: f64,
    /// The share of hands in which it raised before the flop, from 0 to 1, of those in which it could.
    pub pfr: f64,
}

impl Rates {
    /// The same, with the win rate from `winnings` over so many hands at a time.
    pub(super) fn winning(self, winnings: Moments, hands: u64) -> Self {
        let per_100 = 100.0 / (BIG_BLIND as f64 * hands as f64);
        Self { bb_per_100: winnings.mean() * per_100, ci95: winnings.ci95() * per_100, ..self }
    }
}

impl RateTotals {
    /// Each seat's figures in one finished hand.
    pub fn of(hand: &Hand) -> [Self; TABLE] {
        let mut entries = PreflopEntries::default();
        for played in hand.log.iter().take_while(|played| played.spot.street == Street::Preflop) {
            entries.note(played);
        }
        let nets = hand.nets();
        Seat::ALL.map(|seat| {
            let mut figures = Self {
                could_enter: entries.could_enter.has(seat).into(),
                entered: entries.entered.has(seat).into(),
                could_raise: entries.could_raise.has(seat).into(),
                raised: entries.raised.has(seat).into(),
                ..Self::default()
            };
            figures.nets.add(nets[seat]);
            figures
        })
    }

    pub fn merge(&mut self, other: Self) {
        self.nets.merge(other.nets);
        self.could_enter += other.could_enter;
        self.entered += other.entered;
        self.could_raise += other.could_raise;
        self.raised += other.raised;
    }

    pub fn total(all: &[Self]) -> Self {
        let mut total = Self::default();
        all.iter().for_each(|&figures| total.merge(figures));
        total
    }

    pub fn hands(self) -> u64 {
        self.nets.count()
    }

    /// VPIP and PFR. None where there was no chance.
    pub fn shares(self) -> [Option<f64>; 2] {
        [(self.entered, self.could_enter), (self.raised, self.could_raise)]
            .map(|(taken, chances)| (chances > 0).then(|| taken as f64 / chances as f64))
    }

    pub fn rates(self) -> Rates {
        let [vpip, pfr] = self.shares().map(Option::unwrap_or_default);
        Rates { bb_per_100: 0.0, ci95: 0.0, vpip, pfr }.winning(self.nets, 1)
    }
}
