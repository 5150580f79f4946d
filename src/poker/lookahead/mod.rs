//! Solves the present round of betting as it is: with any seats, stacks, antes, rake and sizes.
//!
//! - A [`reading`] follows a hand and keeps each seat's range. It asks for a [`solution`] of each
//!   round, and gives the [`spot`] at which somebody is to act.
//! - A [`solve`] learns a [`strategy`] for each seat over a [`tree`] of the actions on the [`menu`],
//!   and of any that was played [`off_menu`].
//! - Hands are grouped into [`classes`], whose [`matchups`] and [`blockers`] give their [`equity`].
//! - The [`payoffs`] at an [`ending`] with streets to come add what a [`network`] makes of its [`inputs`].

mod blockers;
mod cache;
mod classes;
mod ending;
mod equity;
mod inputs;
mod matchups;
mod matrix;
mod menu;
mod network;
mod off_menu;
mod payoffs;
mod reading;
mod solution;
mod solve;
mod spot;
mod strategy;
#[cfg(test)]
mod tests;
mod tree;

pub use self::cache::Cache;
pub use self::inputs::OpenPot;
pub use self::matchups::{Matchups, preflop_table};
pub use self::matrix::{Matrix, combine, dot};
pub use self::menu::RoundState;
pub use self::network::{HAND_FEATURES, SPOT_INPUTS, ValueNetwork, ValueNetworks};
pub use self::reading::HandReading;
pub use self::solution::ANY_HAND;
pub use self::solve::{Round, RoundSolver};
pub use self::spot::{SolvedAction, SolvedSpot, drop_the_beaten};
pub use self::tree::RoundTree;
