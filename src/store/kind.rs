//! Which game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    #[default]
    OldMaid,
    Poker,
    Ogi,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::OldMaid, Self::Poker, Self::Ogi];

    /// Its command's name.
    pub const fn name(self) -> &'static str {
        ["old-maid", "poker", "ogi"][self as usize]
    }
}
