//! A room, or a link, of whichever game.

use super::config::RoomConfig;
use super::link::{Link, RoomHandle};
use super::ogi::Ogi;
use super::old_maid::OldMaid;
use super::poker::Poker;
use super::setups;
use super::stored_game::StoredGame;
use crate::old_maid::setup::Setup;
use crate::player::PlayerId;
use crate::random::GameSeed;
use crate::store::game_options::GameOptions;
use crate::store::library::Listing;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, GameKind, NoSpace};

pub enum AnyRoomHandle {
    OldMaid(RoomHandle<OldMaid>),
    Poker(RoomHandle<Poker>),
    Ogi(RoomHandle<Ogi>),
}

pub enum AnyLink {
    OldMaid(Link<OldMaid>),
    Poker(Link<Poker>),
    Ogi(Link<Ogi>),
}

impl AnyRoomHandle {
    pub fn start(options: &GameOptions, config: &RoomConfig) -> Self {
        let mut options = options.clone();
        options.fit();
        let seed = options.seed.map_or_else(|| config.fresh_seed(), GameSeed::from);
        let plain = seed.plain();
        let handle = match options.game {
            GameKind::OldMaid => {
                let setup = OldMaid::fit_to_room(setups::old_maid(&options, plain), config);
                RoomHandle::start(setup, seed, config).map(Self::OldMaid)
            }
            GameKind::Poker => {
                let setup = Poker::fit_to_room(setups::poker(&options, plain), config);
                RoomHandle::start(setup, seed, config).map(Self::Poker)
            }
            GameKind::Ogi => {
                let setup = Ogi::fit_to_room(setups::ogi(&options, plain), config);
                RoomHandle::start(setup, seed, config).map(Self::Ogi)
            }
        };
        handle.expect("options that have been fitted can be played")
    }

    pub fn open(
        listing: &Listing,
        load_progress: &LoadProgress,
        config: &RoomConfig,
    ) -> Result<Self, FileError> {
        Ok(match listing.game {
            GameKind::OldMaid => {
                Self::OldMaid(StoredGame::open(listing, load_progress, config)?.into_room(config))
            }
            GameKind::Poker => {
                let mut stored = StoredGame::<Poker>::open(listing, load_progress, config)?;
                stored.rebuilt.game.was_begun_in(stored.rebuilt.begun_in);
                Self::Poker(stored.into_room(config))
            }
            GameKind::Ogi => {
                Self::Ogi(StoredGame::open(listing, load_progress, config)?.into_room(config))
            }
        })
    }

    /// The link of a game that is played at one keyboard.
    pub fn link_for_everyone(&self) -> AnyLink {
        match self {
            Self::OldMaid(handle) => AnyLink::OldMaid(handle.link_for_everyone()),
            Self::Poker(handle) => AnyLink::Poker(handle.link_for_everyone()),
            Self::Ogi(handle) => AnyLink::Ogi(handle.link_for_everyone()),
        }
    }

    /// The link of one player, who is to see no other's cards.
    pub fn link_for(&self, player: PlayerId) -> AnyLink {
        match self {
            Self::OldMaid(handle) => AnyLink::OldMaid(handle.link_for(vec![player])),
            Self::Poker(handle) => AnyLink::Poker(handle.link_for(vec![player])),
            Self::Ogi(handle) => AnyLink::Ogi(handle.link_for(vec![player])),
        }
    }
}

impl AnyLink {
    /// A new game at one keyboard.
    pub fn start(options: &GameOptions, config: &RoomConfig) -> Result<Self, NoSpace> {
        config.home.check_space()?;
        Ok(AnyRoomHandle::start(options, config).link_for_everyone())
    }

    /// A game of Old Maid whose seats are settled already, as they are on the tour.
    pub fn start_old_maid(setup: Setup, config: &RoomConfig) -> Result<Self, NoSpace> {
        config.home.check_space()?;
        let setup = OldMaid::fit_to_room(setup, config);
        let handle = RoomHandle::start(setup, config.fresh_seed(), config);
        Ok(Self::OldMaid(handle.expect("the tour's games can be played").link_for_everyone()))
    }
}
