//! What its players may take away of a game, finished or not.

use super::game::Game;
use super::ogi::Ogi;
use super::old_maid::OldMaid;
use super::play_context::PlayContext;
use super::poker::Poker;
use super::replay::read;
use super::{ogi, old_maid};
use crate::player::{PlayerId, Viewer};
use crate::store::library::Listing;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, FileProblem, GameKind, Load};
use crate::task::Waker;

/// It has no card that was hidden from all of its readers.
pub enum Export {
    /// Its log has every event.
    OldMaid(Box<old_maid::View>),
    /// The humans' finished hands, in PHH.
    Poker(String),
    Ogi(Box<ogi::View>),
}

impl Export {
    /// Reads it in the background.
    pub fn load(listing: &Listing, waker: &Waker) -> Load<Result<Self, FileError>> {
        let listing = listing.clone();
        Load::start(waker, move |load_progress| Self::of(&listing, load_progress))
    }

    pub fn of(listing: &Listing, load_progress: &LoadProgress) -> Result<Self, FileError> {
        Self::read(listing, load_progress).map_err(|problem| problem.with(&listing.path))
    }

    fn read(listing: &Listing, load_progress: &LoadProgress) -> Result<Self, FileProblem> {
        Ok(match listing.game {
            GameKind::OldMaid => {
                let game = read::<OldMaid>(listing, load_progress)?.game;
                Self::OldMaid(Box::new(game.exported_view(&listing.readers())))
            }
            GameKind::Poker => {
                let game = read::<Poker>(listing, load_progress)?.game;
                Self::Poker(game.phh(&listing.id, &listing.readers()))
            }
            GameKind::Ogi => {
                let game = read::<Ogi>(listing, load_progress)?.game;
                Self::Ogi(Box::new(
                    game.view(Viewer::Beside(PlayerId::FIRST), PlayContext::AT_REST),
                ))
            }
        })
    }
}
