//! How the Pro's blueprint is learnt.

mod deal;
mod regrets;
mod traversal;
mod update;
