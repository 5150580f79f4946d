//! How the Pro's blueprint is learnt, and the probe that looks for its weaknesses.

mod checkpoint;
mod deal;
mod export;
mod probe;
mod regrets;
mod self_play;
#[cfg(test)]
mod tests;
mod traversal;
mod update;

pub use self::probe::ExploitProbe;
pub use self::self_play::{BOARDS_A_ROUND, BlueprintTrainer};
