//! Old Maid on the full screen.
//!
//! The [`stage`] keeps a [`shown_table`] in step with the events, and the [`table`] draws it: a [`plate`]
//! for each seat and a [`fan`] for the hands in play, with the [`flight`] of a card and any [`moment`] on top.

mod announcement;
mod areas;
mod controls;
mod dealing;
mod ending;
mod fan;
mod flight;
mod head;
mod pile;
mod plate;
mod podium;
mod shown_table;
mod stage;
mod table;

pub use self::stage::OldMaidStage;
