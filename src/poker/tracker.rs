//! The statistics that a hand tracker shows: how often a player took each kind of chance.
//!
//! A chance counts only if the player had the decision, and the rules and the stacks allowed the action.

use serde::{Deserialize, Serialize};

use super::Chips;
use super::betting::{Action, Betting, MOST_SEATS, Street};
use super::hand::{Hand, HandCards, PlayedAction};
use super::seat::{Seat, Seats};
use super::view::PublicView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    /// Chose to put in chips before the flop.
    Vpip,
    /// Raised before the flop.
    Pfr,
    /// Raised when first in.
    Open,
    /// Only called, when coming in first from outside the blinds.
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
    /// Bet or raised by more than the pot, of those made after the flop with stacks deep enough.
    Overbet,
    /// Anyone at the table was all in.
    HandWithAnAllIn,
    /// Bet or raised, of all actions after the flop but checks.
    Aggression,
    /// Was paid something, of the showdowns.
    WonAtShowdown,
}

impl Statistic {
    /// In the order that they are shown.
    pub const ALL: [Self; 16] = [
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
        Self::Aggression,
        Self::Overbet,
        Self::WentToShowdown,
        Self::WonAtShowdown,
        Self::HandWithAnAllIn,
    ];
}

/// By statistic: how many chances were taken, and how many there were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<[u32; 2]>")]
pub struct StatTracker([[u32; 2]; Statistic::ALL.len()]);

/// What was stored before a statistic was added lacks it.
impl From<Vec<[u32; 2]>> for StatTracker {
    fn from(counts: Vec<[u32; 2]>) -> Self {
        Self(std::array::from_fn(|nth| counts.get(nth).copied().unwrap_or_default()))
    }
}

/// A [`StatTracker`] of one hand, in a byte for each statistic: four bits for each count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandStats(pub [u8; Statistic::ALL.len()]);

impl From<StatTracker> for HandStats {
    fn from(tracker: StatTracker) -> Self {
        Self(tracker.0.map(|[taken, chances]| (taken.min(15) * 16 + chances.min(15)) as u8))
    }
}

impl From<HandStats> for StatTracker {
    fn from(stats: HandStats) -> Self {
        Self(stats.0.map(|byte| [byte / 16, byte % 16].map(u32::from)))
    }
}

impl StatTracker {
    /// Each seat's, in one finished hand.
    pub fn of(hand: &Hand<impl HandCards>) -> [Self; MOST_SEATS] {
        let mut count = StatCounter::default();
        PublicView::new(hand).replay(|table, played| {
            count.note_all_ins(table.betting(), played);
            match played.spot.street {
                Street::Preflop => count.before_the_flop(played),
                _ => count.after_the_flop(table.betting(), played),
            }
        });
        count.at_the_end(hand)
    }

    /// That of a seat which really won `net`. That differs from what the cards win if the board was
    /// run twice, or there was a cash-out.
    pub fn of_a_seat(hand: &Hand<impl HandCards>, seat: Seat, net: Chips) -> Self {
        let mut tracker = Self::of(hand)[seat];
        let [taken, chances] = &mut tracker.0[Statistic::WonAtShowdown as usize];
        // Amounts may have been rounded by a chip on each street.
        *taken = *chances * u32::from(net + hand.put_in(seat) > Street::ALL.len() as Chips);
        tracker
    }

    pub fn merge(&mut self, other: &Self) {
        for (own, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = own.saturating_add(*other);
        }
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

/// The seats that count towards VPIP and PFR in one hand.
#[derive(Clone, Copy, Default)]
pub struct PreflopEntries {
    /// Those that had a decision, which a big blind that is given a walk has not.
    pub could_enter: Seats,
    pub entered: Seats,
    pub could_raise: Seats,
    pub raised: Seats,
}

impl PreflopEntries {
    /// `played` is an action before the flop.
    pub fn note(&mut self, played: &PlayedAction) {
        let seat = played.spot.seat;
        self.could_enter = self.could_enter.with(seat);
        if played.is_an_entry() {
            self.entered = self.entered.with(seat);
        }
        if played.could_raise {
            self.could_raise = self.could_raise.with(seat);
        }
        if played.is_a_raise() {
            self.raised = self.raised.with(seat);
        }
    }
}

#[derive(Default)]
struct StatCounter {
    trackers: [StatTracker; MOST_SEATS],
    entries: PreflopEntries,
    folded_before_the_flop: Seats,
    all_in: Seats,
    opener: Option<Seat>,
    /// The last to raise before the flop.
    aggressor: Option<Seat>,
    /// Whether they bet the flop, once they have had the chance.
    c_bet: Option<bool>,
}

impl StatCounter {
    /// A blind may take a whole stack, with no action.
    fn note_all_ins(&mut self, before: &Betting, played: &PlayedAction) {
        let is_all_in =
            |&seat: &Seat| before.stacks[seat] == 0 || (played.all_in && seat == played.spot.seat);
        self.all_in = before.live.iter().filter(is_all_in).chain(self.all_in.iter()).collect();
    }

    fn before_the_flop(&mut self, played: &PlayedAction) {
        let PlayedAction { spot, action, could_raise, .. } = *played;
        let tracker = &mut self.trackers[spot.seat];
        let raises = played.is_a_raise();
        let entered = self.entries.entered;
        if could_raise && entered.is_empty() {
            tracker.note(Statistic::Open, raises);
            if action != Action::Fold && spot.own_bet == 0 {
                tracker.note(Statistic::OpenLimp, !raises);
            }
        } else if could_raise && spot.raises == 1 && !entered.has(spot.seat) {
            tracker.note(Statistic::ThreeBet, raises);
        } else if spot.raises == 2 && self.opener == Some(spot.seat) {
            tracker.note(Statistic::FoldToThreeBet, action == Action::Fold);
            if could_raise {
                tracker.note(Statistic::FourBet, raises);
            }
        }
        self.entries.note(played);
        if action == Action::Fold {
            self.folded_before_the_flop = self.folded_before_the_flop.with(spot.seat);
        }
        if raises {
            self.opener = self.opener.or(Some(spot.seat));
            self.aggressor = Some(spot.seat);
        }
    }

    fn after_the_flop(&mut self, before: &Betting, played: &PlayedAction) {
        let PlayedAction { spot, action, could_raise, .. } = *played;
        let tracker = &mut self.trackers[spot.seat];
        let raises = played.is_a_raise();
        if raises || spot.to_call > 0 {
            tracker.note(Statistic::Aggression, raises);
        }
        let pot_raise = before.pot_raise(spot.seat, (1, 1));
        // Chips that nobody can match make no bet larger.
        if let Action::RaiseTo(to) = action
            && spot.own_bet + before.effective_stack(spot.seat) > pot_raise
        {
            tracker.note(Statistic::Overbet, to > pot_raise);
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
            if could_raise {
                tracker.note(Statistic::RaiseCBet, raises);
            }
        }
    }

    fn at_the_end(mut self, hand: &Hand<impl HandCards>) -> [StatTracker; MOST_SEATS] {
        let winnings = if hand.shown().is_empty() { [0; MOST_SEATS] } else { hand.winnings() };
        for seat in hand.setup.seats().iter() {
            let tracker = &mut self.trackers[seat];
            if self.entries.could_enter.has(seat) {
                tracker.note(Statistic::Vpip, self.entries.entered.has(seat));
            }
            if self.entries.could_raise.has(seat) {
                tracker.note(Statistic::Pfr, self.entries.raised.has(seat));
            }
            tracker.note(Statistic::HandWithAnAllIn, !self.all_in.is_empty());
            if hand.betting.street > Street::Preflop && !self.folded_before_the_flop.has(seat) {
                tracker.note(Statistic::WentToShowdown, hand.shown().has(seat));
            }
            if hand.shown().has(seat) {
                tracker.note(Statistic::WonAtShowdown, winnings[seat] > 0);
            }
        }
        self.trackers
    }
}
