//! Ōgi (王棋): a shogi-like game on an 8×8 board, with drops.

pub(crate) mod analysis;
mod api;
pub(crate) mod editing;
pub(crate) mod eval;
pub(crate) mod game;
pub(crate) mod handicap;
pub(crate) mod ladder;
pub(crate) mod learn;
pub(crate) mod lessons;
pub(crate) mod match_play;
mod move_priors;
pub(crate) mod move_tree;
pub(crate) mod notation;
pub(crate) mod opponent;
pub(crate) mod problems;
pub(crate) mod rating;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod sei;
#[cfg(test)]
mod tests;
pub(crate) mod thinking_time;
pub(crate) mod time_control;
pub(crate) mod tsume;
pub(crate) mod variations;

pub use api::{BadPosition, START, legal_moves, perft};
