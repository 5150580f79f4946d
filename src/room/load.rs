//! Opens a game from the library in the background, since a long one takes a while.

use std::sync::Arc;
use std::time::Duration;

use super::any::{AnyDoor, AnyLink};
use super::task::Task;
use super::venue::Venue;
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
pub struct Load {
    task: Task<Loaded>,
    loading: Arc<Loading>,
}

fn load(wanted: Wanted, loading: &Loading, venue: &Venue) -> Loaded {
    let (candidates, mut troubles) = match wanted {
        Wanted::Latest => venue.home.unfinished_games(),
        Wanted::Game(listing) => (vec![*listing], Vec::new()),
    };
    for listing in &candidates {
        match AnyDoor::open(listing, loading, venue) {
            Ok(door) => return Loaded { link: Some(door.link_for_everyone()), troubles },
            Err(trouble) => troubles.push(trouble),
        }
    }
    Loaded { link: None, troubles }
}

impl Load {
    /// Most games open within this, and need no word of the wait.
    pub const QUICK: Duration = Duration::from_millis(40);

    pub fn start(wanted: Wanted, venue: &Venue) -> Self {
        let loading = Arc::new(Loading::default());
        let (watched, own_venue) = (Arc::clone(&loading), venue.clone());
        let task = Task::spawn(&venue.waker, move |_| load(wanted, &watched, &own_venue));
        Self { task, loading }
    }

    /// How much has been read, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.loading.share()
    }

    pub fn wait(&self, within: Duration) -> Option<Loaded> {
        self.task.wait(within)
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        self.loading.stop();
    }
}
