//! A room, or a link, of whichever game.

use super::link::{Door, Link};
use super::ogi::Ogi;
use super::old_maid::OldMaid;
use super::poker::Poker;
use super::request::Request;
use super::venue::Venue;
use crate::random::Seed;
use crate::store::library::Listing;
use crate::store::steps::Loading;
use crate::store::{GameKind, Trouble};

pub enum AnyDoor {
    OldMaid(Door<OldMaid>),
    Poker(Door<Poker>),
    Ogi(Door<Ogi>),
}

pub enum AnyLink {
    OldMaid(Link<OldMaid>),
    Poker(Link<Poker>),
    Ogi(Link<Ogi>),
}

impl AnyDoor {
    pub fn start(request: &Request, venue: &Venue) -> Self {
        let mut request = request.clone();
        request.choices.fit();
        let seed = request.seed.unwrap_or_else(Seed::fresh);
        let door = match request.choices.game {
            GameKind::OldMaid => {
                Door::start(request.old_maid(seed), seed, venue).map(Self::OldMaid)
            }
            GameKind::Poker => Door::start(request.poker(seed), seed, venue).map(Self::Poker),
            GameKind::Ogi => Door::start(request.ogi(seed), seed, venue).map(Self::Ogi),
        };
        door.expect("choices that have been fitted can be played")
    }

    pub fn open(listing: &Listing, loading: &Loading, venue: &Venue) -> Result<Self, Trouble> {
        let door = match listing.game {
            GameKind::OldMaid => Door::open(listing, loading, venue).map(Self::OldMaid),
            GameKind::Poker => Door::open(listing, loading, venue).map(Self::Poker),
            GameKind::Ogi => Door::open(listing, loading, venue).map(Self::Ogi),
        };
        door.map_err(|problem| problem.with(&listing.path))
    }

    /// The link of a game that is played at one keyboard.
    pub fn link_for_everyone(&self) -> AnyLink {
        match self {
            Self::OldMaid(door) => AnyLink::OldMaid(door.link_for_everyone()),
            Self::Poker(door) => AnyLink::Poker(door.link_for_everyone()),
            Self::Ogi(door) => AnyLink::Ogi(door.link_for_everyone()),
        }
    }
}

impl AnyLink {
    /// A new game at one keyboard.
    pub fn start(request: &Request, venue: &Venue) -> Self {
        AnyDoor::start(request, venue).link_for_everyone()
    }
}
