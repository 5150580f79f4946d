//! Sorts a site's payments into forced bets, actions and winnings.

use super::heading::Heading;
use crate::poker::history::amount::Amount;
use crate::poker::history::record::{Payments, RecordedAction, Stakes};
use crate::poker::seat::Seat;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Payment {
    Ante,
    SmallBlind,
    BigBlind,
    /// A live big blind and a dead small one, by a player who has missed them.
    BothBlinds,
    MissedBlind,
    Straddle,
    Call,
    Bet,
    /// The amount is the total for the street.
    Raise,
    Collect,
    CashOut,
    CashOutRisk,
}

pub struct Ledger {
    pub stakes: Stakes,
    pub payments: Payments,
    has_a_big_blind: bool,
    has_a_dead_blind: bool,
}

impl Ledger {
    pub fn new(seats: usize, heading: &Heading<'_>) -> Self {
        let zeros = || vec![Amount(0); seats];
        let stakes = Stakes {
            antes: zeros(),
            blinds: zeros(),
            small_blind: heading.small_blind,
            big_blind: heading.big_blind,
            min_bet: heading.big_blind,
            allows_idle_raises: true,
            cap: heading.cap,
            ..Stakes::default()
        };
        let payments =
            Payments { collected: zeros(), cash_outs: vec![None; seats], ..Payments::default() };
        Self { stakes, payments, has_a_big_blind: false, has_a_dead_blind: false }
    }

    /// Returns the action that it is, if it is one.
    pub fn enter(
        &mut self,
        seat: Seat,
        payment: Payment,
        amount: Amount,
    ) -> Option<RecordedAction> {
        let (index, stakes) = (seat.index(), &mut self.stakes);
        let small_blinds_seat = usize::from(stakes.blinds.len() == 2);
        let cash_out = &mut self.payments.cash_outs[index];
        match payment {
            Payment::Call => return Some(RecordedAction::Call(seat, Some(amount))),
            Payment::Bet | Payment::Raise => return Some(RecordedAction::RaiseTo(seat, amount)),
            Payment::Ante => stakes.antes[index] += amount,
            Payment::SmallBlind if index == small_blinds_seat => stakes.blinds[index] = amount,
            Payment::SmallBlind | Payment::MissedBlind => self.post_dead(index, amount),
            Payment::BigBlind if self.has_a_big_blind => stakes.blinds[index] = -amount,
            Payment::BigBlind => self.post_the_big_blind(index, amount),
            Payment::BothBlinds => {
                let dead = stakes.small_blind.min(amount);
                stakes.blinds[index] = dead - amount;
                self.post_dead(index, dead);
            }
            Payment::Straddle => stakes.blinds[index] = amount,
            Payment::Collect => self.payments.collected[index] += amount,
            Payment::CashOut => *cash_out.get_or_insert_default() += amount,
            Payment::CashOutRisk => *cash_out.get_or_insert_default() += -amount,
        }
        None
    }

    /// A player who is short of the ante wins only a matching part of the others'. A dead blind is
    /// among the antes too, and must not be given back as one that nobody matched.
    pub fn are_antes_trimmed(&self) -> bool {
        !self.has_a_dead_blind && self.stakes.antes.iter().any(|ante| ante.0 > 0)
    }

    fn post_the_big_blind(&mut self, seat: usize, amount: Amount) {
        self.has_a_big_blind = true;
        self.stakes.blinds[seat] = amount;
        if amount < self.stakes.big_blind {
            // The rules take no more than the stack, and see from the whole blind who acts first.
            self.stakes.blinds[seat] = self.stakes.big_blind;
            self.stakes.opening_bet = self.stakes.big_blind;
        }
    }

    /// Nobody has to match it.
    fn post_dead(&mut self, seat: usize, amount: Amount) {
        self.stakes.antes[seat] += amount;
        self.has_a_dead_blind = true;
    }
}
