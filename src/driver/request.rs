//! Turns a player's choices, or a save, into a game in play.

use std::path::PathBuf;

use super::poker::{Poker, PokerSetup};
use super::{Host, Session};
use crate::ogi::contest;
use crate::ogi::rules::Position;
use crate::old_maid::setup;
use crate::poker::league::{self, Length};
use crate::random::Seed;
use crate::room::ogi::Ogi;
use crate::room::old_maid::OldMaid;
use crate::room::{Door, Link, Venue};
use crate::store::choices::{Choices, SideChoice};
use crate::store::save::Listing;
use crate::store::steps::Loading;
use crate::store::{GameKind, Trouble};

/// The menu's choices, and those that only the command line offers.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub choices: Choices,
    pub seed: Option<Seed>,
    pub hands: Option<usize>,
    pub history: Option<PathBuf>,
    pub position: Option<Position>,
}

pub enum AnySession {
    OldMaid(Link<OldMaid>),
    Poker(Box<Session<Poker>>),
    Ogi(Link<Ogi>),
}

impl From<&Venue> for Host {
    fn from(venue: &Venue) -> Self {
        Self {
            home: venue.home.clone(),
            attended: venue.speed.is_some(),
            waker: venue.waker.clone(),
        }
    }
}

impl AnySession {
    pub fn start(request: &Request, venue: &Venue) -> Self {
        let host = &Host::from(venue);
        let mut choices = request.choices.clone();
        choices.fit();
        let seed = request.seed.unwrap_or_else(Seed::fresh);
        let (level, humans) = (choices.level().resolve(seed), &choices.players);
        let session = match choices.game {
            GameKind::OldMaid => {
                let setup = setup::Setup::new(
                    humans,
                    choices.cpus,
                    level,
                    choices.mode,
                    choices.rounds,
                    seed,
                );
                Door::start(setup, seed, venue).map(|door| Self::OldMaid(door.link_for_everyone()))
            }
            GameKind::Poker => {
                let length =
                    request.hands.map_or(Length::Minutes(choices.minutes as u32), |hands| {
                        Length::Hands(hands as u32)
                    });
                let league = league::Setup::new(humans, choices.entrants, level, length, seed);
                Session::start(PokerSetup { league, history: request.history.clone() }, seed, host)
                    .map(Box::new)
                    .map(Self::Poker)
            }
            GameKind::Ogi => {
                let mut humans = [humans.first().cloned(), humans.get(1).cloned()];
                if choices.side == SideChoice::Gote
                    || (choices.side == SideChoice::Random && seed.derive("side", 0).0 % 2 == 1)
                {
                    humans.reverse();
                }
                let setup = contest::Setup {
                    humans,
                    level,
                    start: request.position.unwrap_or_else(Position::start),
                    clock: choices.clock,
                };
                Door::start(setup, seed, venue).map(|door| Self::Ogi(door.link_for_everyone()))
            }
        };
        session.expect("choices that have been fitted can be played")
    }

    pub fn resume(listing: &Listing, venue: &Venue) -> Result<Self, Trouble> {
        let host = &Host::from(venue);
        let path = &listing.path;
        match listing.header.game {
            GameKind::OldMaid => Door::open(&listing.header, &Loading::default(), venue)
                .map(|door| Self::OldMaid(door.link_for_everyone()))
                .map_err(|problem| problem.with(path)),
            GameKind::Poker => Session::resume(path, host).map(Box::new).map(Self::Poker),
            GameKind::Ogi => Door::open(&listing.header, &Loading::default(), venue)
                .map(|door| Self::Ogi(door.link_for_everyone()))
                .map_err(|problem| problem.with(path)),
        }
    }

    /// The latest save that opens. `report` is told of each file that is passed over.
    pub fn resume_latest(venue: &Venue, mut report: impl FnMut(Trouble)) -> Option<Self> {
        let (listings, troubles) = venue.home.saves();
        troubles.into_iter().for_each(&mut report);
        listings.iter().find_map(|listing| Self::resume(listing, venue).map_err(&mut report).ok())
    }
}
