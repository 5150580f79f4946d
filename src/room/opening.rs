//! Opens a room for a new game, or for one in the library.

use super::authority::Room;
use super::game::Game;
use super::keeper::Keeper;
use super::link::Door;
use super::replay::{Rebuilt, read, rebuild};
use super::venue::Venue;
use crate::random::GameSeed;
use crate::store::Problem;
use crate::store::library::{Completion, Listing};
use crate::store::save::Save;
use crate::store::steps::Loading;

impl<G: Game> Door<G> {
    /// None if `setup` cannot be played.
    pub fn start(setup: G::Setup, seed: GameSeed, venue: &Venue) -> Option<Self> {
        Some(Self::new(Room::start(setup, seed, venue)?, venue))
    }

    /// An unfinished game goes on, and a finished one is there to be looked at.
    pub fn open(listing: &Listing, loading: &Loading, venue: &Venue) -> Result<Self, Problem> {
        let room = match listing.state {
            Completion::Unfinished { .. } => {
                let save = Save::open(&listing.path)?;
                let Rebuilt { game, seed, time } = rebuild(save.steps().watched(loading))?;
                Room::new(game, seed, time, Keeper::of(save), venue)
            }
            Completion::Finished { .. } => {
                let Rebuilt { game, time, .. } = read(listing, loading)?;
                // The game's own seed has already served its first rematch.
                Room::new(
                    game,
                    venue.fresh_seed(),
                    time,
                    Keeper::of_finished(listing.id.clone()),
                    venue,
                )
            }
        };
        Ok(Self::new(room, venue))
    }
}
