//! Habits of choosing a position, and how sure one can be of them after watching.
//!
//! A [`Habit`] turns what has just happened, its [`Cues`], into the [`positions`] that someone with
//! that habit would choose among. A [`Belief`] weighs every habit in the [`repertoire`].

mod belief;
mod cues;
mod positions;
mod repertoire;
mod rule;

pub use self::belief::{Belief, FEWEST_CHOICES, Forecast, Tell, Tells};
pub use self::cues::{Act, Cue, Cues, Watch};
pub use self::rule::{Cycle, Habit, Handling, Place, Shift};
