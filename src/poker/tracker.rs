//! The statistics that a hand tracker shows: how often a player took each kind of chance.

use serde::{Deserialize, Serialize};

use super::TABLE;
use super::betting::{Action, Street};
use super::hand::{Cards, Hand, Played};
use super::seat::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    /// Chose to put in chips before the flop.
    Vpip,
    /// Raised before the flop.
    Pfr,
    /// Raised when first in, outside the blinds.
    Open,
    /// Only called, when coming in there.
    OpenLimp,
    ThreeBet,
    /// These two are of the opener's answer.
    FoldToThreeBet,
    FourBet,
    /// Bet the flop as the last to raise before it.
    CBet,
    FoldToCBet,
    RaiseCBet,
    /// Bet the flop into the last to raise before it.
    DonkBet,
    /// Of the flops seen.
    WentToShowdown,
    /// Bet or raised by more than the pot, of those made after the flop.
    Overbet,
    /// Anyone at the table was all in.
    HandWithAnAllIn,
}

impl Statistic {
    pub const ALL: [Self; 14] = [
        Self::Vpip,
        Self::Pfr,
        Self::Open,
        Self::OpenLimp,
        Self::ThreeBet,
        Self::FoldToThreeBet,
        Self::FourBet,
        Self::CBet,
        Self::FoldToCBet,
        Self::RaiseCBet,
        Self::DonkBet,
        Self::WentToShowdown,
        Self::Overbet,
        Self::HandWithAnAllIn,
    ];
}

/// By statistic: how many chances were taken, and how many there were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tracker([[u32; 2]; Statistic::ALL.len()]);

impl Tracker {
    /// Each seat's, in one finished hand.
    pub fn of(hand: &Hand<impl Cards>) -> [Self; TABLE] {
        let mut count = Count::default();
        for played in &hand.log {
            match played.spot.street {
                Street::Preflop => count.before_the_flop(played),
                _ => count.after_the_flop(played),
            }
            if played.all_in {
                count.all_in = count.all_in.with(played.spot.seat);
            }
        }
        count.at_the_end(hand)
    }

    pub fn merge(&mut self, other: &Self) {
        for (own, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = own.saturating_add(*other);
        }
    }

    pub fn hands(&self) -> u32 {
        self.chances(Statistic::Vpip)
    }

    pub fn taken(&self, statistic: Statistic) -> u32 {
        self.0[statistic as usize][0]
    }

    pub fn chances(&self, statistic: Statistic) -> u32 {
        self.0[statistic as usize][1]
    }

    /// None where there was no chance.
    pub fn share(&self, statistic: Statistic) -> Option<f64> {
        let [taken, chances] = self.0[statistic as usize];
        (chances > 0).then(|| f64::from(taken) / f64::from(chances))
    }

    fn note(&mut self, statistic: Statistic, was_taken: bool) {
        let [taken, chances] = &mut self.0[statistic as usize];
        *taken += u32::from(was_taken);
        *chances += 1;
    }
}

#[derive(Default)]
struct Count {
    trackers: [Tracker; TABLE],
    entered: Seats,
    raised: Seats,
    folded_before_the_flop: Seats,
    all_in: Seats,
    opener: Option<Seat>,
    /// The last to raise before the flop.
    aggressor: Option<Seat>,
    /// Whether they bet the flop, once they have had the chance.
    c_bet: Option<bool>,
}

impl Count {
    fn before_the_flop(&mut self, played: &Played) {
        let Played { spot, action, .. } = *played;
        let tracker = &mut self.trackers[spot.seat];
        let raises = played.is_a_raise();
        if self.entered.is_empty() && !spot.seat.is_blind() {
            tracker.note(Statistic::Open, raises);
            if action != Action::Fold {
                tracker.note(Statistic::OpenLimp, !raises);
            }
        } else if spot.raises == 1 && !self.entered.has(spot.seat) {
            tracker.note(Statistic::ThreeBet, raises);
        } else if spot.raises == 2 && self.opener == Some(spot.seat) {
            tracker.note(Statistic::FoldToThreeBet, action == Action::Fold);
            tracker.note(Statistic::FourBet, raises);
        }
        if action == Action::Fold {
            self.folded_before_the_flop = self.folded_before_the_flop.with(spot.seat);
        } else if played.is_an_entry() {
            self.entered = self.entered.with(spot.seat);
        }
        if raises {
            self.raised = self.raised.with(spot.seat);
            self.opener = self.opener.or(Some(spot.seat));
            self.aggressor = Some(spot.seat);
        }
    }

    fn after_the_flop(&mut self, played: &Played) {
        let Played { spot, action, .. } = *played;
        let tracker = &mut self.trackers[spot.seat];
        let raises = played.is_a_raise();
        if let Action::RaiseTo(to) = action {
            tracker.note(Statistic::Overbet, to - spot.bet > spot.pot + spot.to_call);
        }
        let Some(aggressor) = self.aggressor.filter(|_| spot.street == Street::Flop) else {
            return;
        };
        let is_to_come = self.c_bet.is_none()
            && !self.all_in.has(aggressor)
            && !self.folded_before_the_flop.has(aggressor);
        if spot.raises == 0 && spot.seat == aggressor {
            self.c_bet = Some(raises);
            tracker.note(Statistic::CBet, raises);
        } else if spot.raises == 0 && is_to_come {
            tracker.note(Statistic::DonkBet, raises);
        } else if spot.raises == 1 && self.c_bet == Some(true) {
            tracker.note(Statistic::FoldToCBet, action == Action::Fold);
            tracker.note(Statistic::RaiseCBet, raises);
        }
    }

    fn at_the_end(mut self, hand: &Hand<impl Cards>) -> [Tracker; TABLE] {
        for seat in Seat::ALL {
            let tracker = &mut self.trackers[seat];
            tracker.note(Statistic::Vpip, self.entered.has(seat));
            tracker.note(Statistic::Pfr, self.raised.has(seat));
            tracker.note(Statistic::HandWithAnAllIn, !self.all_in.is_empty());
            if hand.betting.street > Street::Preflop && !self.folded_before_the_flop.has(seat) {
                tracker.note(Statistic::WentToShowdown, hand.shown().has(seat));
            }
        }
        self.trackers
    }
}
