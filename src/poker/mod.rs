//! Fast Fold: a timed league of six-handed no-limit hold'em.

pub(crate) mod all_in_ev;
mod api;
pub(crate) mod betting;
pub(crate) mod coach;
mod compact_text;
pub(crate) mod entrant;
pub(crate) mod equity;
pub(crate) mod hand;
pub(crate) mod hand_kind;
pub(crate) mod history;
pub(crate) mod league;
pub(crate) mod lookahead;
pub(crate) mod npc;
pub(crate) mod pots;
pub(crate) mod preset;
pub(crate) mod pro;
pub(crate) mod range;
pub(crate) mod rates;
#[cfg(test)]
mod scripts;
pub(crate) mod seat;
pub(crate) mod sim;
pub(crate) mod solver;
pub(crate) mod starting_hand;
pub(crate) mod strength;
pub(crate) mod table_setup;
#[cfg(test)]
mod tests;
pub(crate) mod tracker;
pub(crate) mod tracking;
pub(crate) mod training;
pub(crate) mod value_training;
pub(crate) mod view;

pub use api::{SevenCards, simulate};
pub use npc::Kind;
pub use rates::Rates;

pub(crate) type Chips = i64;

pub(crate) const SMALL_BLIND: Chips = 50;
pub(crate) const BIG_BLIND: Chips = 100;
/// What a stack begins each hand with, unless winnings are carried.
pub(crate) const BUY_IN: Chips = 100 * BIG_BLIND;
pub(crate) const TABLE: usize = 6;

pub(crate) fn in_blinds(chips: Chips) -> f64 {
    chips as f64 / BIG_BLIND as f64
}

/// Chips as big blinds, with no needless zeros: `2.5`, `-0.33`, `100`.
pub(crate) fn in_bb(chips: Chips) -> String {
    in_blinds(chips).to_string()
}
