//! How the Pro's blueprint is learnt, and the probe and the size hunter, which look for
//! the Pro's weaknesses.

mod checkpoint;
mod deal;
mod export;
mod probe;
mod regrets;
mod self_play;
mod size_hunter;
#[cfg(test)]
mod tests;
mod traversal;
mod update;

pub use self::probe::ExploitProbe;
pub use self::self_play::{BOARDS_A_ROUND, BlueprintTrainer};
pub use self::size_hunter::SizeHunter;
