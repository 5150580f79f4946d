//! Solves a heads-up spot after the flop.

mod decisions;
mod endings;
mod lanes;
mod tree;
