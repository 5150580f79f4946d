//! The figures by which players are compared.

use serde::Serialize;

use super::betting::{Action, Street};
use super::hand::Hand;
use super::seat::{Seat, Seats};
use super::{BIG_BLIND, TABLE};
use crate::statistics::Moments;

/// Sums over the hands of one player or one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    nets: Moments,
    entered: u64,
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
    /// The share of hands in which it chose to put in chips before the flop, from 0 to 1.
    pub vpip: f64,
    /// The share of hands in which it raised before the flop, from 0 to 1.
    pub pfr: f64,
}

impl Figures {
    /// Each seat's figures in one finished hand.
    pub fn of(hand: &Hand) -> [Self; TABLE] {
        let (mut entered, mut raised) = (Seats::NONE, Seats::NONE);
        for played in hand.log.iter().take_while(|played| played.spot.street == Street::Preflop) {
            let seat = played.spot.seat;
            match played.action {
                Action::RaiseTo(_) => {
                    entered = entered.with(seat);
                    raised = raised.with(seat);
                }
                Action::Call if played.spot.to_call > 0 => entered = entered.with(seat),
                Action::Call | Action::Fold => {}
            }
        }
        let nets = hand.nets();
        Seat::ALL.map(|seat| {
            let mut figures = Self {
                entered: entered.has(seat).into(),
                raised: raised.has(seat).into(),
                ..Self::default()
            };
            figures.nets.add(nets[seat]);
            figures
        })
    }

    pub fn merge(&mut self, other: Self) {
        self.nets.merge(other.nets);
        self.entered += other.entered;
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

    pub fn rates(self) -> Rates {
        let (hands, per_100) = (self.hands().max(1) as f64, 100.0 / BIG_BLIND as f64);
        Rates {
            bb_per_100: self.nets.mean() * per_100,
            ci95: self.nets.ci95() * per_100,
            vpip: self.entered as f64 / hands,
            pfr: self.raised as f64 / hands,
        }
    }
}
