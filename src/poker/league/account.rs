//! What the league counts for each entrant.

use serde::{Deserialize, Serialize};

use crate::poker::Chips;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Account {
    /// Chips won less chips lost, over finished hands.
    pub net: Chips,
    pub hands: u64,
    pub(super) stack: Chips,
    /// The number of the last hand in which it was the big blind.
    pub(super) last_big_blind: u64,
    /// How often it has been dealt or has acted.
    pub(super) turns: u64,
}

/// A save may have ten thousand accounts, so it leaves out the fields' names.
type Row = (Chips, u64, Chips, u64, u64);

impl From<Account> for Row {
    fn from(Account { net, hands, stack, last_big_blind, turns }: Account) -> Self {
        (net, hands, stack, last_big_blind, turns)
    }
}

impl From<Row> for Account {
    fn from((net, hands, stack, last_big_blind, turns): Row) -> Self {
        Self { net, hands, stack, last_big_blind, turns }
    }
}
