//! Solves the present round of betting as it is: with any seats, stacks, antes, rake and sizes.

mod blockers;
mod classes;
mod equity;
mod matchups;
mod matrix;
mod menu;
mod strategy;
mod tree;
