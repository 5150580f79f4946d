//! Reads a game from the library in the background, since a long one takes a while.

use std::sync::Arc;
use std::time::Duration;

use super::any::{AnyDoor, AnyLink};
use super::coaching::Entry;
use super::export::Export;
use super::task::{Task, Waker};
use super::venue::Venue;
use crate::poker::league::PlayerReport;
use crate::store::Trouble;
use crate::store::library::Listing;
use crate::store::steps::Loading;

pub enum Wanted {
    /// The latest unfinished game that opens.
    Latest,
    Game(Box<Listing>),
}

pub struct Loaded {
    pub link: Option<AnyLink>,
    /// Why each game that was passed over would not open.
    pub troubles: Vec<Trouble>,
}

/// Dropping it stops the load, which has then changed nothing.
pub struct Load<T> {
    task: Task<T>,
    loading: Arc<Loading>,
}

fn load(wanted: Wanted, loading: &Loading, venue: &Venue) -> Loaded {
    let (candidates, mut troubles) = match wanted {
        Wanted::Latest => venue.home.unfinished_games(),
        Wanted::Game(listing) => (vec![*listing], Vec::new()),
    };
    for listing in &candidates {
        match AnyDoor::open(listing, loading, venue) {
            Ok(door) => {
                let link = match listing.share {
                    Some(share) => door.link_for(share.player),
                    None => door.link_for_everyone(),
                };
                return Loaded { link: Some(link), troubles };
            }
            Err(trouble) => troubles.push(trouble),
        }
    }
    Loaded { link: None, troubles }
}

/// Most games are read within this, and need no word of the wait.
pub const QUICK_LOAD: Duration = Duration::from_millis(40);

impl Load<Loaded> {
    pub fn opening(wanted: Wanted, venue: &Venue) -> Self {
        let own_venue = venue.clone();
        Self::start(&venue.waker, move |loading| load(wanted, loading, &own_venue))
    }
}

impl Load<Result<Export, Trouble>> {
    pub fn exporting(listing: &Listing, waker: &Waker) -> Self {
        let listing = listing.clone();
        Self::start(waker, move |loading| Export::of(&listing, loading))
    }
}

impl Load<Result<PlayerReport, Trouble>> {
    pub fn reporting(entry: &Entry, waker: &Waker) -> Self {
        let entry = entry.clone();
        Self::start(waker, move |loading| entry.report(loading))
    }
}

impl<T: Send + 'static> Load<T> {
    fn start(waker: &Waker, read: impl FnOnce(&Loading) -> T + Send + 'static) -> Self {
        let loading = Arc::new(Loading::default());
        let watched = Arc::clone(&loading);
        Self { task: Task::spawn(waker, move |_| read(&watched)), loading }
    }

    /// How much has been read, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.loading.share()
    }

    pub fn wait(&self, within: Duration) -> Option<T> {
        self.task.wait(within)
    }
}

impl<T> Drop for Load<T> {
    fn drop(&mut self) {
        self.loading.stop();
    }
}
