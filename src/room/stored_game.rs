//! A game from the library, on its way into a room.

use super::authority::Room;
use super::config::RoomConfig;
use super::game::Game;
use super::link::RoomHandle;
use super::replay::{read, rebuild};
use super::save_writer::SaveWriter;
use crate::store::library::Listing;
use crate::store::save::Save;
use crate::store::step_log::{LoadProgress, Rebuilt};
use crate::store::{FileError, FileProblem};

pub struct StoredGame<G> {
    pub rebuilt: Rebuilt<G>,
    save_writer: SaveWriter,
}

impl<G: Game> StoredGame<G> {
    /// An unfinished game goes on, and a finished one is there to be looked at.
    pub fn open(
        listing: &Listing,
        load_progress: &LoadProgress,
        config: &RoomConfig,
    ) -> Result<Self, FileError> {
        Self::read(listing, load_progress, config).map_err(|problem| problem.with(&listing.path))
    }

    fn read(
        listing: &Listing,
        load_progress: &LoadProgress,
        config: &RoomConfig,
    ) -> Result<Self, FileProblem> {
        if listing.is_finished() {
            // The game's own seed has already served its first rematch.
            let rebuilt = Rebuilt { seed: config.fresh_seed(), ..read(listing, load_progress)? };
            return Ok(Self { rebuilt, save_writer: SaveWriter::of_finished(listing.id.clone()) });
        }
        let save = Save::open(&listing.path)?;
        let rebuilt = rebuild(save.steps().watched(load_progress))?;
        Ok(Self { rebuilt, save_writer: SaveWriter::of(save) })
    }

    pub fn into_room(self, config: &RoomConfig) -> RoomHandle<G> {
        let Rebuilt { game, seed, time, .. } = self.rebuilt;
        RoomHandle::new(Room::new(game, seed, time, self.save_writer, config), config)
    }
}
