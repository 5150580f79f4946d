//! How the Pro's blueprint is learnt.

mod checkpoint;
mod deal;
mod export;
mod regrets;
mod self_play;
mod traversal;
mod update;
