//! What each seat was really paid, by a file's `finishing_stacks` or `winnings`.
//!
//! They may differ from what the actions pay by a rake, a cash-out or odd chips. PHH marks none of
//! these, so each is known by its size. Any other difference is an error.

use std::cell::LazyCell;

use super::amount::{Amount, Stack};
use super::outcome::ReplayOutcome;

/// Up to this share of a pot, a winner's shortfall is a rake, whatever its hand was worth.
const USUAL_RAKE: f64 = 0.06;
/// Nobody takes more than this from a pot that is all in.
const STEEPEST_RAKE: f64 = 0.125;
/// `winnings` that are short by more are not the pots that were collected, but perhaps net gains.
const MOST_RAKE_IN_WINNINGS: f64 = 0.25;
/// What a cash-out pays, as a share of what the hand was worth. Sites take a fee, and round its equity.
const LEAST_CASH_OUT: f64 = 0.5;
const MOST_CASH_OUT: f64 = 1.02;

/// What the actions leave one seat with.
pub struct Payout {
    pub start: Stack,
    /// Taken from the pots.
    pub won: Amount,
    pub net: Amount,
    /// Its bet that nobody matched.
    pub returned: Amount,
    /// Each pot that it shares with others, and how many they are in all.
    pub split_pots: Vec<(Amount, i64)>,
    /// Whether it was at a showdown with cards still to come, when a site may offer a cash-out.
    pub could_cash_out: bool,
}

impl Payout {
    fn stack(&self) -> Stack {
        self.start.map(|start| Amount(start.0 + self.net.0))
    }

    /// What is left over when its pots are shared out in chips of this size.
    fn odd_chips(&self, chip: Amount) -> i64 {
        self.split_pots.iter().map(|(pot, winners)| pot.0 % chip.0.saturating_mul(*winners)).sum()
    }

    /// How much less than the actions these `winnings` give it. Some sites count an uncalled bet
    /// among them.
    fn short_of(&self, winnings: Amount) -> i64 {
        let short = self.won.0 - winnings.0;
        if short < 0 && short + self.returned.0 >= 0 { short + self.returned.0 } else { short }
    }
}

/// A finished hand, before the file's own result is heard.
pub struct Settlement<'a> {
    pub payouts: Vec<Payout>,
    /// The smallest amount in use.
    pub chip: Amount,
    /// The largest chip in which every bet could have been made.
    pub denomination: Amount,
    /// By seat: what it could expect from the pots when the betting ended, if the cards are known.
    pub all_in_values: &'a dyn Fn() -> Option<Vec<Amount>>,
}

pub struct SettledHand {
    pub outcome: ReplayOutcome,
    /// The rake, as a share of the pots that it was taken from.
    pub rake_rate: f64,
    /// By seat: what the rake took from its winnings. It is empty for a hand that is not finished.
    pub rake_paid: Vec<Amount>,
}

impl Settlement<'_> {
    pub fn settle(
        &self,
        stacks: Option<&[Stack]>,
        winnings: Option<&[Amount]>,
    ) -> Result<SettledHand, String> {
        let by_winnings = winnings.map(|winnings| self.by_winnings(winnings));
        let Some(stacks) = stacks.filter(|stacks| stacks.iter().any(Option::is_some)) else {
            return by_winnings.unwrap_or_else(|| Ok(self.as_played()));
        };
        let by_stacks = self.by_stacks(stacks, winnings)?;
        if let Some(Ok(SettledHand {
            outcome: ReplayOutcome::Finished { rake: Some(rake), .. },
            ..
        })) = by_winnings
            && rake >= self.chip
            && by_stacks.outcome == self.as_played().outcome
        {
            return Err(format!(
                "its winnings show a rake of {rake}, but its finishing_stacks show none; remove the one that is wrong"
            ));
        }
        Ok(by_stacks)
    }

    /// `winnings` speak for the seats whose stacks are unknown.
    fn by_stacks(
        &self,
        stacks: &[Stack],
        winnings: Option<&[Amount]>,
    ) -> Result<SettledHand, String> {
        let short = |(seat, payout): (usize, &Payout)| match (payout.stack(), stacks[seat]) {
            (Some(found), Some(said)) => found.0 - said.0,
            _ => winnings.map_or(0, |winnings| payout.short_of(winnings[seat])),
        };
        let shortfalls: Vec<i64> = self.payouts.iter().enumerate().map(short).collect();
        self.explain(&shortfalls, 1.0).map_err(|seat| match (self.payouts[seat].stack(), stacks[seat]) {
            (Some(found), Some(said)) => format!(
                "finishing_stacks mismatch: the actions leave p{} with {found}, but the file says {said}",
                seat + 1
            ),
            _ => self.winnings_mismatch(seat, winnings.map_or(Amount(0), |it| it[seat])),
        })
    }

    fn by_winnings(&self, winnings: &[Amount]) -> Result<SettledHand, String> {
        let shortfalls: Vec<i64> = self
            .payouts
            .iter()
            .zip(winnings)
            .map(|(payout, &said)| payout.short_of(said))
            .collect();
        self.explain(&shortfalls, MOST_RAKE_IN_WINNINGS)
            .map_err(|seat| self.winnings_mismatch(seat, winnings[seat]))
    }

    fn winnings_mismatch(&self, seat: usize, said: Amount) -> String {
        let won = self.payouts[seat].won;
        format!(
            "winnings mismatch: p{} collects {won} before any rake, but the file says {said}",
            seat + 1
        )
    }

    /// The error is the first seat whose shortfall has no explanation.
    fn explain(&self, shortfalls: &[i64], most_rake: f64) -> Result<SettledHand, usize> {
        let cash_outs = self.cash_outs(shortfalls);
        let others = || (0..shortfalls.len()).filter(|&seat| cash_outs[seat].is_none());
        let rake: i64 = others().map(|seat| shortfalls[seat]).sum();
        // Files round split pots in their own ways, so they may be out by less than a chip.
        let is_near = |seat: usize| shortfalls[seat].abs() < self.chip.0;
        if others().all(is_near) && (rake <= 0 || others().any(|seat| shortfalls[seat] < 0)) {
            let kept = |(&short, cash_out): (&i64, &Option<Amount>)| cash_out.map_or(0, |_| short);
            let shortfalls: Vec<i64> = shortfalls.iter().zip(&cash_outs).map(kept).collect();
            return Ok(self.paying(&shortfalls, 0, cash_outs));
        }
        let is_explained = |seat: usize| {
            let (payout, short) = (&self.payouts[seat], shortfalls[seat]);
            let is_raked =
                rake > 0 && short >= 0 && short as f64 <= most_rake * payout.won.0 as f64;
            is_near(seat) || is_raked || (rake >= 0 && self.is_odd_chips(payout, short))
        };
        match others().find(|&seat| !is_explained(seat)) {
            Some(seat) => Err(seat),
            None => Ok(self.paying(shortfalls, rake, cash_outs)),
        }
    }

    /// PokerKit gives every odd chip to one winner, and a dealer cannot break the smallest on the table.
    fn is_odd_chips(&self, payout: &Payout, short: i64) -> bool {
        let is_in_whole_chips = (payout.won.0 - short) % self.denomination.0 == 0;
        short.abs() <= payout.odd_chips(self.chip)
            || (is_in_whole_chips && short.abs() <= payout.odd_chips(self.denomination))
    }

    /// A seat that cashes out is paid a little less than its hand is worth, whoever then wins.
    fn cash_outs(&self, shortfalls: &[i64]) -> Vec<Option<Amount>> {
        let values = LazyCell::new(self.all_in_values);
        let cash_out = |(seat, (payout, &short)): (usize, (&Payout, &i64))| {
            let paid = payout.won.0 - short;
            let is_within = |rake: f64| short >= 0 && short as f64 <= rake * payout.won.0 as f64;
            let is_usual = short.abs() < self.chip.0
                || is_within(USUAL_RAKE)
                || self.is_odd_chips(payout, short);
            if !payout.could_cash_out || paid <= 0 || is_usual {
                return None;
            }
            // It is offered only once the cards are face up.
            let share = paid as f64 / values.as_ref()?[seat].0 as f64;
            let is_too_short_for_a_rake = short > 0 && !is_within(STEEPEST_RAKE);
            let fits =
                share >= LEAST_CASH_OUT && (share <= MOST_CASH_OUT || is_too_short_for_a_rake);
            fits.then_some(Amount(paid))
        };
        self.payouts.iter().zip(shortfalls).enumerate().map(cash_out).collect()
    }

    fn as_played(&self) -> SettledHand {
        let seats = self.payouts.len();
        self.paying(&vec![0; seats], 0, vec![None; seats])
    }

    fn paying(&self, shortfalls: &[i64], rake: i64, cash_outs: Vec<Option<Amount>>) -> SettledHand {
        let seats = || self.payouts.iter().zip(shortfalls);
        let raked = self.payouts.iter().zip(&cash_outs).filter(|(_, cash_out)| cash_out.is_none());
        let raked: i64 = raked.map(|(payout, _)| payout.won.0).sum();
        let paid = |(&short, cash_out): (&i64, &Option<Amount>)| {
            Amount(if rake > 0 && cash_out.is_none() { short } else { 0 })
        };
        let rake_paid = shortfalls.iter().zip(&cash_outs).map(paid).collect();
        let outcome = ReplayOutcome::Finished {
            finishing_stacks: seats()
                .map(|(it, short)| Some(Amount(it.stack()?.0 - short)))
                .collect(),
            nets: seats().map(|(payout, short)| Amount(payout.net.0 - short)).collect(),
            rake: (rake > 0).then_some(Amount(rake)),
            cash_outs: cash_outs.iter().any(Option::is_some).then_some(cash_outs),
        };
        SettledHand { outcome, rake_rate: rake as f64 / raked.max(1) as f64, rake_paid }
    }
}
