//! Old Maid on the full screen.
//!
//! The [`stage`] keeps a [`shown_table`] in step with the events, and the [`table`] draws it: a [`plate`]
//! for each seat and a [`fan`] for the hands in play, with the [`flight`] of a card and any [`announcement`] on top.

mod announcement;
mod areas;
pub mod blocks;
mod controls;
mod dealing;
mod fan;
mod flight;
mod guessing;
mod head;
mod looks;
mod pile;
mod plate;
pub mod podium;
mod shown_table;
mod stage;
mod table;

pub use self::stage::OldMaidStage;
