//! Ōgi (王棋): a shogi-like game on an 8×8 board, with drops.

pub(crate) mod analysis;
pub(crate) mod contest;
pub(crate) mod editing;
pub(crate) mod eval;
mod facade;
pub(crate) mod game;
pub(crate) mod handicap;
pub(crate) mod ladder;
pub(crate) mod learn;
pub(crate) mod lessons;
mod manners;
pub(crate) mod notation;
pub(crate) mod opponent;
pub(crate) mod rating;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod sei;
pub(crate) mod study;
#[cfg(test)]
mod tests;
pub(crate) mod time_control;
pub(crate) mod tsume;

pub use facade::{BadPosition, START, legal_moves, perft};
