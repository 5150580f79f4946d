//! The coach, who sees only what a player could see, and judges a decision and never its outcome.
//!
//! - [`advice`] is the one source of every hint and grade. It comes from the Pro's own solves, within
//!   the coach's [`limits`], and from a [`turn_solve`].
//!   A [`chart`] and a [`grid`] show the same solves for whole ranges.
//! - A [`review`] has each [`mistake`] in some hands, [`leaks`] groups them, and a [`drill`] sets
//!   them again, or sets [`fresh_spots`].
//! - A [`career`] adds up what a player does and wins, and a [`comparison`] sets that beside the Pro.

mod advice;
mod career;
mod chart;
mod comparison;
mod decision_point;
mod drill;
mod equity;
mod fresh_spots;
mod grid;
mod hand_group;
mod heads_up;
mod leaks;
mod limits;
mod mistake;
mod plain_folds;
mod review;
mod spot_kind;
#[cfg(test)]
mod tests;
mod turn_solve;

pub use self::advice::{ActionAdvice, Advice, Grade, Weakness};
pub use self::career::{Career, CareerTotals, HandWinnings, WinRate};
pub use self::chart::{ChartedHand, PreflopChart};
pub use self::comparison::StatComparison;
pub use self::decision_point::DecisionPoint;
pub use self::drill::{Drill, DrillKind};
pub use self::equity::equity_at;
pub use self::fresh_spots::from_the_blueprint;
pub use self::grid::{GridCell, RangeGrid};
pub use self::hand_group::HandGroup;
pub use self::heads_up::HeadsUpSpot;
pub use self::leaks::{Leak, LeakScope, Play};
pub use self::limits::{BeyondTheCoach, DEEPEST, MOST_RAISES};
pub use self::mistake::{COACH, Mistake, check_decisions, mistakes_in};
pub use self::review::MistakeReview;
pub use self::spot_kind::{PositionGroup, SpotFamily, SpotKind};
