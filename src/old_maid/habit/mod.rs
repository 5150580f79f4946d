//! Habits of choosing a position, and how sure one can be of them after watching.
//!
//! A [`Habit`] turns what has just happened, its [`Cues`], into the [`positions`] that someone with
//! that habit would choose among. A [`Belief`] weighs every habit in the [`catalog`].

mod belief;
mod catalog;
mod cues;
mod positions;
mod rule;

pub use self::belief::{Belief, FEWEST_CHOICES, Forecast, Tell, Tells};
pub use self::cues::{ChoiceKind, Cue, Cues, Observations};
pub use self::rule::{Cycle, Habit, HandRegion, JokerHandling, Shift};
