//! The coach, who sees only what a player could see, and judges a decision and never its outcome.
//!
//! - [`advice`] is the one source of every hint and grade. It comes from a [`action_values`] of the Pro's
//!   actions against the likely [`opponent_ranges`], by a solve or by a [`rollout`].
//! - A [`review`] has each [`mistake`] in some hands, [`leaks`] groups them, and a [`drill`] sets
//!   them again.
//! - A [`career`] adds up what a player does and wins.

mod action_matcher;
mod action_values;
mod advice;
mod career;
mod decision_point;
mod drill;
mod ev;
mod grid;
mod leaks;
mod mistake;
mod opponent_ranges;
mod review;
mod rollout;
mod spot_kind;
#[cfg(test)]
mod tests;

pub use self::advice::{ActionAdvice, Advice, Grade};
pub use self::career::{Career, CareerTotals, HandWinnings, StatDeviation, WinRate};
pub use self::decision_point::DecisionPoint;
pub use self::drill::{Drill, DrillKind};
pub use self::grid::{GridCell, RangeGrid};
pub use self::leaks::{Leak, LeakKind, LeakScope};
pub use self::mistake::{Mistake, mistakes_in};
pub use self::review::MistakeReview;
pub use self::spot_kind::{PositionGroup, SpotKind};
