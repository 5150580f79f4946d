//! What the league counts for each entrant.

use serde::{Deserialize, Serialize};

use super::seat_rotation::SeatCounts;
use crate::poker::Chips;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredAccount", into = "StoredAccount")]
pub struct Account {
    /// Chips won less chips lost, over finished hands.
    pub net: Chips,
    pub hands: u64,
    pub(super) stack: Chips,
    pub(super) seats: SeatCounts,
    /// How often it has been dealt or has acted.
    pub(super) turns: u64,
}

/// A save may have ten thousand accounts, so it leaves out the fields' names.
type StoredAccount = (Chips, u64, Chips, SeatCounts, u64);

impl From<Account> for StoredAccount {
    fn from(Account { net, hands, stack, seats, turns }: Account) -> Self {
        (net, hands, stack, seats, turns)
    }
}

impl From<StoredAccount> for Account {
    fn from((net, hands, stack, seats, turns): StoredAccount) -> Self {
        Self { net, hands, stack, seats, turns }
    }
}
