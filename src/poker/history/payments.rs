//! Checks the payments that a site lists against what the rules give.

use super::amount::Amount;
use super::outcome::ReplayOutcome;
use super::record::{Payments, RecordedHand};
use super::settlement::{Payout, SettledHand};
use crate::poker::seat::Seat;

/// `by_board` has what each seat would get if that board were the only one. `chip` is the smallest
/// amount that was bet.
pub fn settle(
    hand: &RecordedHand,
    stated: &Payments,
    by_board: &[Vec<Payout>],
    chip: Amount,
) -> Result<SettledHand, String> {
    let payouts = &by_board[0];
    let pot: Amount = payouts.iter().map(|payout| payout.won).sum();
    let collected: Amount = stated.collected.iter().copied().sum();
    let has_a_cash_out = stated.cash_outs.iter().any(Option::is_some);
    // A site's totals are now and then a cent out. It may keep the pot of someone who cashed out.
    let unpaid = pot - collected - stated.fees;
    if (pot - stated.pot).0.abs() > Amount::CENT.0 {
        return Err(format!("its bets make a pot of {pot}, but it says {}", stated.pot));
    } else if unpaid < -Amount::CENT || (unpaid > Amount::CENT && !has_a_cash_out) {
        let fees = stated.fees;
        return Err(format!("{collected} is collected and {fees} raked, from a pot of {pot}"));
    }
    let mut paid = Vec::new();
    for (seat, &collected) in (0..).map(Seat::new).zip(&stated.collected) {
        let odd_chips = |payout: &Payout| chip.times(payout.split_pots.len() as i64);
        let most: Amount = by_board.iter().map(|it| it[seat].won + odd_chips(&it[seat])).sum();
        let boards = by_board.len() as i64;
        if collected.0 > most.0 / boards + chip.0 * (boards - 1) + Amount::CENT.0 {
            let player = hand.actor(seat);
            return Err(format!(
                "{player} collects {collected}, which is more than their cards win"
            ));
        }
        paid.push(collected + stated.cash_outs[seat].unwrap_or_default());
    }
    let net = |(payout, &paid): (&Payout, &Amount)| payout.net - payout.won + paid;
    let nets: Vec<_> = payouts.iter().zip(&paid).map(net).collect();
    let rake = if has_a_cash_out { stated.fees } else { pot - collected };
    let cash_outs = stated.cash_outs.iter().zip(&paid).map(|(it, &paid)| it.map(|_| paid));
    let outcome = ReplayOutcome::Finished {
        finishing_stacks: hand
            .stacks
            .iter()
            .zip(&nets)
            .map(|(it, &net)| Some((*it)? + net))
            .collect(),
        nets,
        rake: (rake.0 > 0).then_some(rake),
        cash_outs: has_a_cash_out.then(|| cash_outs.collect()),
    };
    let share =
        |own: &Amount| Amount((rake.0 as f64 * own.0 as f64 / collected.0.max(1) as f64) as i64);
    let rake_paid = stated.collected.iter().map(share).collect();
    Ok(SettledHand { rake_paid, outcome, rake_rate: rake.0.max(0) as f64 / pot.0.max(1) as f64 })
}
