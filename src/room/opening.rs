//! Opens a room for a new game, or for one in the library.

use super::authority::Room;
use super::config::RoomConfig;
use super::game::Game;
use super::link::RoomHandle;
use super::replay::{read, rebuild};
use super::save_writer::SaveWriter;
use crate::random::GameSeed;
use crate::store::FileProblem;
use crate::store::library::{Completion, Listing};
use crate::store::save::Save;
use crate::store::step_log::{LoadProgress, Rebuilt};

impl<G: Game> RoomHandle<G> {
    /// None if `setup` cannot be played.
    pub fn start(setup: G::Setup, seed: GameSeed, config: &RoomConfig) -> Option<Self> {
        Some(Self::new(Room::start(setup, seed, config)?, config))
    }

    /// An unfinished game goes on, and a finished one is there to be looked at.
    pub fn open(
        listing: &Listing,
        load_progress: &LoadProgress,
        config: &RoomConfig,
    ) -> Result<Self, FileProblem> {
        let room = match listing.state {
            Completion::Unfinished { .. } => {
                let save = Save::open(&listing.path)?;
                let Rebuilt { game, seed, time, .. } =
                    rebuild(save.steps().watched(load_progress))?;
                Room::new(game, seed, time, SaveWriter::of(save), config)
            }
            Completion::Finished { .. } => {
                let Rebuilt { game, time, .. } = read(listing, load_progress)?;
                // The game's own seed has already served its first rematch.
                Room::new(
                    game,
                    config.fresh_seed(),
                    time,
                    SaveWriter::of_finished(listing.id.clone()),
                    config,
                )
            }
        };
        Ok(Self::new(room, config))
    }
}
