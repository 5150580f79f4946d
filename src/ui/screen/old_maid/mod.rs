//! Old Maid on the full screen.
//!
//! The [`stage`] keeps a [`tableau`] in step with the events, and the [`table`] draws it: a [`plate`]
//! for each seat and a [`fan`] for the hands in play, with the [`flight`] of a card and any [`moment`] on top.

mod areas;
mod controls;
mod dealing;
mod ending;
mod fan;
mod flight;
mod head;
mod moment;
mod pile;
mod plate;
mod podium;
mod stage;
mod table;
mod tableau;

pub use self::stage::OldMaidStage;
