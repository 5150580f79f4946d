//! The coach, who sees only what a player could see, and judges a decision and never its outcome.
//!
//! - [`advice`] is the one source of every hint and grade. It comes from a [`weighing`] of the Pro's
//!   actions against the likely [`opposition`], by a solve or by a [`rollout`].
//! - A [`review`] has each [`mistake`] in some hands, [`leaks`] groups them, and a [`drill`] sets
//!   them again.
//! - A [`career`] adds up what a player does and wins.

mod advice;
mod career;
mod drill;
mod grid;
mod leaks;
mod likeness;
mod mistake;
mod opposition;
mod question;
mod review;
mod rollout;
mod setting;
#[cfg(test)]
mod tests;
mod weighing;
mod worth;

pub use self::advice::{Advice, Choice, Grade};
pub use self::career::{Career, Oddity, Takings, Totals, WinRate};
pub use self::drill::{Course, Drill};
pub use self::grid::{Cell, Grid};
pub use self::leaks::{Fault, Leak, Scope};
pub use self::mistake::{Mistake, mistakes_in};
pub use self::question::Question;
pub use self::review::Review;
pub use self::setting::{Place, Setting};
