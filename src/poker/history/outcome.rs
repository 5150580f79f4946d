//! What a replay comes to.

use serde::Serialize;

use super::Amount;
use super::amount::Stack;

/// Where a hand stands after its last action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum ReplayOutcome {
    Finished {
        finishing_stacks: Vec<Stack>,
        nets: Vec<Amount>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rake: Option<Amount>,
        /// What each seat that cashed out was paid, in place of its share of the pots.
        #[serde(skip_serializing_if = "Option::is_none")]
        cash_outs: Option<Vec<Option<Amount>>>,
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
