//! Opens a game from the library, in the background.

use super::any::{AnyLink, AnyRoomHandle};
use super::config::RoomConfig;
use crate::store::library::Listing;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, Load};

pub enum GameToOpen {
    /// The latest unfinished game that opens.
    Latest,
    Game(Box<Listing>),
}

pub struct OpenedGame {
    pub link: Option<AnyLink>,
    /// Why each game that was passed over would not open.
    pub file_errors: Vec<FileError>,
}

fn open(wanted: GameToOpen, load_progress: &LoadProgress, config: &RoomConfig) -> OpenedGame {
    let (candidates, mut file_errors) = match wanted {
        GameToOpen::Latest => config.home.library().unfinished_games(),
        GameToOpen::Game(listing) => (vec![*listing], Vec::new()),
    };
    for listing in &candidates {
        match AnyRoomHandle::open(listing, load_progress, config) {
            Ok(handle) => {
                let link = match listing.share {
                    Some(share) => handle.link_for(share.player),
                    None => handle.link_for_everyone(),
                };
                return OpenedGame { link: Some(link), file_errors };
            }
            Err(file_error) => file_errors.push(file_error),
        }
    }
    OpenedGame { link: None, file_errors }
}

impl OpenedGame {
    pub fn load(wanted: GameToOpen, config: &RoomConfig) -> Load<Self> {
        let own_config = config.clone();
        Load::start(&config.waker, move |load_progress| open(wanted, load_progress, &own_config))
    }
}
