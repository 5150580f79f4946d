//! What a replay comes to, and whether the file's own `finishing_stacks` bear it out.

use serde::Serialize;

use super::Amount;
use super::amount::Stack;

/// Where a hand stands after its last action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Finished {
        finishing_stacks: Vec<Stack>,
        nets: Vec<Amount>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rake: Option<Amount>,
    },
    /// With nobody to act, the hand is waiting for cards to be dealt or shown.
    Unfinished {
        to_act: Option<String>,
        call: Option<Amount>,
        min_raise_to: Option<Amount>,
        /// None also for an unknown stack, which has no most.
        max_raise_to: Option<Amount>,
    },
}

/// What the actions leave one seat with.
pub struct Payout {
    pub start: Stack,
    /// Taken from the pots.
    pub won: Amount,
    pub net: Amount,
}

impl Payout {
    fn stack(&self) -> Stack {
        self.start.map(|start| Amount(start.0 + self.net.0))
    }
}

/// Files round split pots in their own ways, so they may be out by less than a `chip`.
pub fn settle(
    mut payouts: Vec<Payout>,
    stated: Option<&[Stack]>,
    chip: Amount,
) -> Result<Outcome, String> {
    let mut rake = None;
    if let Some(stated) = stated {
        let shortfalls = shortfalls(&payouts, stated);
        rake = rake_in(&shortfalls, chip);
        for (index, (payout, short)) in payouts.iter_mut().zip(shortfalls).enumerate() {
            let is_raked = rake.is_some() && (0..=payout.won.0).contains(&short);
            if !is_raked
                && short.abs() >= chip.0
                && let (Some(found), Some(said)) = (payout.stack(), stated[index])
            {
                return Err(format!(
                    "finishing_stacks mismatch: the actions leave p{} with {found}, but the file says {said}",
                    index + 1
                ));
            }
            if rake.is_some() {
                payout.net.0 -= short;
            }
        }
    }
    Ok(Outcome::Finished {
        finishing_stacks: payouts.iter().map(Payout::stack).collect(),
        nets: payouts.iter().map(|payout| payout.net).collect(),
        rake,
    })
}

/// How much less than the actions the file gives each seat; nothing where either is unknown.
fn shortfalls(payouts: &[Payout], stated: &[Stack]) -> Vec<i64> {
    let short = |(payout, said): (&Payout, &Stack)| Some(payout.stack()?.0 - (*said)?.0);
    payouts.iter().zip(stated).map(|pair| short(pair).unwrap_or(0)).collect()
}

/// The chips that left the table, unless that is only the rounding of a split pot.
fn rake_in(shortfalls: &[i64], chip: Amount) -> Option<Amount> {
    let total: i64 = shortfalls.iter().sum();
    let is_rounding =
        shortfalls.iter().any(|&short| short < 0) && shortfalls.iter().all(|&short| short < chip.0);
    if total > 0 && !is_rounding { Some(Amount(total)) } else { None }
}
