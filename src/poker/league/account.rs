//! What the league counts for each entrant.

use serde::{Deserialize, Serialize};

use super::seating::SeatsHad;
use crate::poker::Chips;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Account {
    /// Chips won less chips lost, over finished hands.
    pub net: Chips,
    pub hands: u64,
    pub(super) stack: Chips,
    pub(super) seats: SeatsHad,
    /// How often it has been dealt or has acted.
    pub(super) turns: u64,
}

/// A save may have ten thousand accounts, so it leaves out the fields' names.
type Row = (Chips, u64, Chips, SeatsHad, u64);

impl From<Account> for Row {
    fn from(Account { net, hands, stack, seats, turns }: Account) -> Self {
        (net, hands, stack, seats, turns)
    }
}

impl From<Row> for Account {
    fn from((net, hands, stack, seats, turns): Row) -> Self {
        Self { net, hands, stack, seats, turns }
    }
}
