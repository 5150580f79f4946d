//! The people in a game, and whose eyes a view is for.

use serde::{Deserialize, Serialize};

/// A human in one game. They are numbered from 0, in the order that the game's setup names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(usize);

impl PlayerId {
    pub const FIRST: Self = Self(0);

    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    pub const fn index(self) -> usize {
        self.0
    }

    /// Every player of a game that has `count`.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self)
    }
}

/// Whose eyes a view or an event is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(PlayerId),
    /// Someone who stands by this player's table, and sees no hidden card.
    Beside(PlayerId),
}

impl Viewer {
    /// The player whose table is in view.
    pub const fn follows(self) -> PlayerId {
        match self {
            Self::Player(player) | Self::Beside(player) => player,
        }
    }

    /// The player whose hidden cards are in view.
    pub const fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::Beside(_) => None,
        }
    }
}
