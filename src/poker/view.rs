//! What a seat may know of a hand. This is the one place that decides.

use super::betting::{Betting, RaiseRange};
use super::hand::{Hand, Played, Spot};
use super::seat::Seat;
use super::strength::{Category, Holding};
use crate::cards::Card;

/// A hand as someone without a seat sees it.
#[derive(Clone, Copy)]
pub struct Onlooker<'a>(&'a Hand);

impl<'a> Onlooker<'a> {
    pub fn new(hand: &'a Hand) -> Self {
        Self(hand)
    }

    pub fn betting(self) -> &'a Betting {
        &self.0.betting
    }

    pub fn log(self) -> &'a [Played] {
        &self.0.log
    }

    pub fn board(self) -> &'a [Card] {
        self.0.board()
    }

    pub fn spot(self, seat: Seat) -> Spot {
        self.0.spot(seat)
    }

    /// A seat's cards, if it has shown them.
    pub fn shown(self, seat: Seat) -> Option<[Card; 2]> {
        self.0.shown().has(seat).then(|| self.0.deal.hole(seat))
    }
}

/// A hand as one seat sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: Onlooker<'a>,
    pub seat: Seat,
    pub hole: [Card; 2],
}

impl<'a> View<'a> {
    pub fn new(hand: &'a Hand, seat: Seat) -> Self {
        Self { table: Onlooker(hand), seat, hole: hand.deal.hole(seat) }
    }

    pub fn spot(&self) -> Spot {
        self.table.spot(self.seat)
    }

    pub fn raise_range(&self) -> Option<RaiseRange> {
        self.table.betting().raise_range(self.seat).ok()
    }

    /// The share of the pot, after calling, that the call would be: the equity needed to break even.
    pub fn pot_odds(&self) -> Option<f64> {
        let (betting, to_call) = (self.table.betting(), self.spot().to_call);
        // Chips above what this seat can match are not its to win.
        let reach = betting.stakes[self.seat] + to_call;
        let winnable: i64 = betting.stakes.iter().map(|&stake| stake.min(reach)).sum();
        (to_call > 0).then(|| to_call as f64 / (winnable + to_call) as f64)
    }
}

pub fn made_hand(hole: [Card; 2], board: &[Card]) -> Category {
    Holding::of(board).with(&hole).strength().category()
}
