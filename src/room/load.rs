//! Reads a game from the library in the background, since a long one takes a while.

use std::sync::Arc;
use std::time::Duration;

use super::any::{AnyLink, AnyRoomHandle};
use super::coaching::LeagueEntry;
use super::config::RoomConfig;
use super::export::Export;
use super::task::{Task, Waker};
use crate::poker::league::PlayerReport;
use crate::store::FileError;
use crate::store::library::Listing;
use crate::store::step_log::LoadProgress;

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

/// Dropping it stops the load, which has then changed nothing.
pub struct Load<T> {
    task: Task<T>,
    load_progress: Arc<LoadProgress>,
}

fn load(wanted: GameToOpen, load_progress: &LoadProgress, config: &RoomConfig) -> OpenedGame {
    let (candidates, mut file_errors) = match wanted {
        GameToOpen::Latest => config.home.unfinished_games(),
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

/// Most games are read within this, and need no word of the wait.
pub const QUICK_LOAD: Duration = Duration::from_millis(40);

impl Load<OpenedGame> {
    pub fn opening(wanted: GameToOpen, config: &RoomConfig) -> Self {
        let own_config = config.clone();
        Self::start(&config.waker, move |load_progress| load(wanted, load_progress, &own_config))
    }
}

impl Load<Result<Export, FileError>> {
    pub fn exporting(listing: &Listing, waker: &Waker) -> Self {
        let listing = listing.clone();
        Self::start(waker, move |load_progress| Export::of(&listing, load_progress))
    }
}

impl Load<Result<PlayerReport, FileError>> {
    pub fn reporting(entry: &LeagueEntry, waker: &Waker) -> Self {
        let entry = entry.clone();
        Self::start(waker, move |load_progress| entry.report(load_progress))
    }
}

impl<T: Send + 'static> Load<T> {
    fn start(waker: &Waker, read: impl FnOnce(&LoadProgress) -> T + Send + 'static) -> Self {
        let load_progress = Arc::new(LoadProgress::default());
        let watched = Arc::clone(&load_progress);
        Self { task: Task::spawn(waker, move |_| read(&watched)), load_progress }
    }

    /// How much has been read, from 0 to 1.
    pub fn fraction_done(&self) -> f64 {
        self.load_progress.fraction_done()
    }

    pub fn wait(&self, within: Duration) -> Option<T> {
        self.task.wait(within)
    }
}

impl<T> Drop for Load<T> {
    fn drop(&mut self) {
        self.load_progress.stop();
    }
}
