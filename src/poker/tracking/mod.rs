//! The hands that someone really played, as a tracker keeps them.
//!
//! Each is a [`hand`] that can be replayed and graded, and a [`summary`] that is small enough to hold
//! by the million. A [`filter`] chooses among summaries, and [`totals`] adds them up.

mod account;
mod filter;
mod hand;
mod played_at;
mod summary;
#[cfg(test)]
mod tests;
mod totals;

pub use self::account::{Account, Accounts, Stake};
pub use self::filter::{HandFilter, HandSubset};
pub use self::hand::TrackedHand;
pub use self::summary::{HandEntry, HandSummary, PotKind};
pub use self::totals::{Figure, Total, TrackerTotals};
