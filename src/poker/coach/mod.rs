//! The coach, who sees only what a player could see, and judges a decision and never its outcome.
//!
//! - [`advice`] is the one source of every hint and grade. It comes from a [`weighing`] of the Pro's
//!   actions against the likely [`opposition`], by a solve or by a [`rollout`].
//! - A [`review`] has each [`mistake`] in some hands, [`leaks`] groups them, and a [`drill`] sets
//!   them again.
//! - [`tracker`] counts what a player does, and [`career`] adds that up with what they win.

mod advice;
mod grid;
mod opposition;
mod question;
mod rollout;
mod setting;
mod weighing;
mod worth;

pub use self::advice::{Advice, Choice, Grade};
pub use self::grid::{Cell, Grid};
pub use self::question::Question;
pub use self::setting::{Place, Setting};
