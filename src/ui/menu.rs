//! What the main menu offers, in either front end.

use super::text::Text;
use crate::ogi::tsume::Puzzle;
use crate::store::{GameKind, Home};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Game(GameKind),
    Puzzles,
    Lessons,
    Study,
    Coach,
    Resume,
    Library,
    Statistics,
    Settings,
    /// How to play with friends at other terminals.
    Hosting,
}

/// What is in a player's library.
#[derive(Clone, Copy, Default)]
pub struct Shelves {
    unfinished: usize,
    finished: usize,
}

impl Shelves {
    pub fn of(home: &Home) -> Self {
        let (unfinished, finished) = home.library().count_games();
        Self { unfinished, finished }
    }
}

impl Item {
    /// With their keys. A visitor to a host has all but the last.
    pub const ALL: [(char, Self); 12] = [
        ('1', Self::Game(GameKind::OldMaid)),
        ('2', Self::Game(GameKind::Poker)),
        ('3', Self::Game(GameKind::Ogi)),
        ('4', Self::Puzzles),
        ('5', Self::Lessons),
        ('6', Self::Study),
        ('c', Self::Coach),
        ('r', Self::Resume),
        ('g', Self::Library),
        ('s', Self::Statistics),
        ('o', Self::Settings),
        ('f', Self::Hosting),
    ];

    pub fn on_a_host() -> &'static [(char, Self)] {
        &Self::ALL[..Self::ALL.len() - 1]
    }

    pub fn name(self, text: Text) -> String {
        match self {
            Self::Game(game) => text.game(game),
            Self::Puzzles => text.puzzles(),
            Self::Lessons => text.lessons(),
            Self::Study => text.study(),
            Self::Coach => text.coach(),
            Self::Resume => text.resume(),
            Self::Library => text.library(),
            Self::Statistics => text.statistics(),
            Self::Settings => text.settings(),
            Self::Hosting => text.hosting(),
        }
    }

    pub fn pitch(self, Shelves { unfinished, finished }: Shelves, text: Text) -> Option<String> {
        Some(match self {
            Self::Game(game) => text.pitch(game),
            Self::Puzzles => text.puzzles_pitch(Puzzle::built_in_count()),
            Self::Lessons => text.lessons_pitch(),
            Self::Study => text.study_pitch(),
            Self::Coach => text.coach_pitch(),
            Self::Resume => text.resume_pitch(unfinished),
            Self::Library => text.library_pitch(unfinished + finished),
            Self::Statistics | Self::Settings => return None,
            Self::Hosting => text.hosting_pitch(),
        })
    }
}
