//! What any number of real hands add up to, in money and in big blinds.

use std::collections::BTreeMap;

use super::account::Accounts;
use super::filter::HandSubset;
use super::played_at::PlayedAt;
use super::summary::HandSummary;
use crate::poker::coach::{CareerTotals, HandWinnings, WinRate};
use crate::poker::history::Amount;
use crate::poker::{Chips, in_blinds};
use crate::statistics::Moments;

/// More than any screen has columns.
const RUNNING_POINTS: usize = 600;
/// No hand wins more, and sums of so many cannot overflow.
const MOST_CHIPS: Chips = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Won,
    Expected,
    AtShowdown,
    InOtherPots,
    Rake,
}

impl Figure {
    pub const ALL: [Self; 5] =
        [Self::Won, Self::Expected, Self::AtShowdown, Self::InOtherPots, Self::Rake];

    /// The hands that make it, or that make it differ from what was won.
    pub fn hands(self) -> HandSubset {
        match self {
            Self::Won => HandSubset::All,
            Self::Expected => HandSubset::AllIns,
            Self::AtShowdown => HandSubset::Showdowns,
            Self::InOtherPots => HandSubset::OtherPots,
            Self::Rake => HandSubset::Raked,
        }
    }

    fn in_one(self, hand: &HandSummary) -> Amount {
        match self {
            Self::Expected => hand.all_in_net.unwrap_or(hand.net),
            Self::Rake => hand.rake,
            _ if self.hands().has(hand) => hand.net,
            _ => Amount(0),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Total {
    /// By currency, since none is ever converted.
    pub money: BTreeMap<String, Amount>,
    /// How many hands are behind it.
    pub hands: usize,
    chips: Moments,
}

impl Total {
    pub fn big_blinds(&self) -> f64 {
        in_blinds(self.chips.sum())
    }

    /// Over all the hands, whether or not they are behind it.
    pub fn rate(&self) -> WinRate {
        WinRate::of(self.chips)
    }
}

#[derive(Clone, Debug, Default)]
pub struct TrackerTotals {
    pub career: CareerTotals,
    /// In the order of [`Figure::ALL`].
    pub figures: [Total; Figure::ALL.len()],
    /// The sums in chips at even steps, from before the first hand to after the last.
    pub running: Vec<HandWinnings>,
    /// Of the first and the last hand that have a date.
    pub dates: Option<[PlayedAt; 2]>,
}

impl TrackerTotals {
    /// `hands` are in the order played.
    pub fn of<'a>(
        hands: impl ExactSizeIterator<Item = &'a HandSummary>,
        accounts: &Accounts,
    ) -> Self {
        let scales: Vec<_> = accounts.all.iter().map(|account| account.stake.scale()).collect();
        let mut money = vec![None; scales.len()];
        let (count, mut sum) = (hands.len(), HandWinnings::default());
        let mut totals = Self { running: vec![sum], ..Self::default() };
        for (nth, hand) in (1..).zip(hands) {
            let amounts = Figure::ALL.map(|figure| figure.in_one(hand));
            let chips = amounts.map(|amount| {
                scales[hand.account as usize].chips(amount).clamp(-MOST_CHIPS, MOST_CHIPS)
            });
            let own_money =
                money[hand.account as usize].get_or_insert([Amount(0); Figure::ALL.len()]);
            for (index, figure) in Figure::ALL.into_iter().enumerate() {
                own_money[index] += amounts[index];
                totals.figures[index].chips.add(chips[index]);
                totals.figures[index].hands += usize::from(figure.hands().has(hand));
            }
            let [won, expected, ..] = chips;
            totals.career.add_counted(
                hand.position,
                &hand.stats.into(),
                HandWinnings { won, expected },
            );
            sum = HandWinnings { won: sum.won + won, expected: sum.expected + expected };
            if nth % count.div_ceil(RUNNING_POINTS) == 0 || nth == count {
                totals.running.push(sum);
            }
            if hand.time != PlayedAt::default() {
                totals.dates.get_or_insert([hand.time; 2])[1] = hand.time;
            }
        }
        for (account, amounts) in accounts.all.iter().zip(money) {
            for (total, amount) in totals.figures.iter_mut().zip(amounts.into_iter().flatten()) {
                *total.money.entry(account.stake.currency.clone()).or_default() += amount;
            }
        }
        totals
    }

    pub fn hands(&self) -> usize {
        self.career.hands() as usize
    }
}
