//! A room, or a link, of whichever game.

use super::link::{Door, Link};
use super::ogi::Ogi;
use super::old_maid::OldMaid;
use super::poker::Poker;
use super::request::Request;
use super::venue::Venue;
use crate::player::PlayerId;
use crate::random::GameSeed;
use crate::store::library::Listing;
use crate::store::steps::Loading;
use crate::store::{GameKind, NoSpace, Trouble};

pub enum AnyDoor {
    OldMaid(Door<OldMaid>),
    Poker(Door<Poker>),
    Ogi(Door<Ogi>),
}

pub enum AnyLink {
    OldMaid(Link<OldMaid>),
    Poker(Link<Poker>),
    Ogi(Link<Ogi>),
    /// The game was not begun.
    Refused(NoSpace),
}

impl AnyDoor {
    pub fn start(request: &Request, venue: &Venue) -> Self {
        let mut request = request.clone();
        request.choices.fit();
        let seed = request.seed.map_or_else(|| venue.fresh_seed(), GameSeed::from);
        let plain = seed.plain();
        let door = match request.choices.game {
            GameKind::OldMaid => {
                Door::start(request.old_maid(plain), seed, venue).map(Self::OldMaid)
            }
            GameKind::Poker => Door::start(request.poker(plain), seed, venue).map(Self::Poker),
            GameKind::Ogi => Door::start(request.ogi(plain), seed, venue).map(Self::Ogi),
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

    /// The link of one player, who is to see no other's cards.
    pub fn link_for(&self, player: PlayerId) -> AnyLink {
        match self {
            Self::OldMaid(door) => AnyLink::OldMaid(door.link_for(vec![player])),
            Self::Poker(door) => AnyLink::Poker(door.link_for(vec![player])),
            Self::Ogi(door) => AnyLink::Ogi(door.link_for(vec![player])),
        }
    }
}

impl AnyLink {
    /// A new game at one keyboard.
    pub fn start(request: &Request, venue: &Venue) -> Self {
        match venue.home.check_space() {
            Ok(()) => AnyDoor::start(request, venue).link_for_everyone(),
            Err(cause) => Self::Refused(cause),
        }
    }
}
