//! Solves the present round of betting as it is: with any seats, stacks, antes, rake and sizes.

mod blockers;
mod classes;
mod matchups;
mod matrix;
