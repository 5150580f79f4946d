//! Solves the present round of betting as it is: with any seats, stacks, antes, rake and sizes.

mod blockers;
mod classes;
mod ending;
mod equity;
mod inputs;
mod matchups;
mod matrix;
mod menu;
mod network;
mod payoffs;
mod solve;
mod strategy;
mod tree;
