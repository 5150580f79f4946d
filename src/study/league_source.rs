//! Where the hands that the coach reviews come from.

use std::sync::Arc;

use super::player_league::PlayerLeague;
use crate::player::PlayerId;
use crate::poker::all_in_ev::NetResult;
use crate::poker::league::PlayerReport;
use crate::poker::view::SeenHand;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, GameId};

/// A league to review.
#[derive(Clone)]
pub enum LeagueSource {
    Library(PlayerLeague),
    /// One that is on the screen, and is finished.
    JustPlayed(Option<GameId>, Arc<PlayerReport>),
}

/// A player's hands, each made only when it is wanted, and with what it won.
pub(super) struct Hands {
    pub count: usize,
    pub nth: Box<dyn Fn(usize) -> (SeenHand, NetResult) + Send + Sync>,
}

fn with_net(hand: SeenHand) -> (SeenHand, NetResult) {
    let net = hand.own_view().map_or(0, |view| hand.nets()[view.seat]);
    (hand, NetResult::unraked(net))
}

impl LeagueSource {
    pub fn id(&self) -> Option<&GameId> {
        match self {
            Self::Library(entry) => Some(&entry.listing.id),
            Self::JustPlayed(id, _) => id.as_ref(),
        }
    }

    pub(super) fn player(&self) -> PlayerId {
        match self {
            Self::Library(entry) => entry.player,
            Self::JustPlayed(_, report) => report.player,
        }
    }

    pub(super) fn as_of(&self) -> Option<jiff::Timestamp> {
        match self {
            Self::Library(PlayerLeague { listing, .. }) if !listing.is_finished() => {
                Some(listing.time)
            }
            _ => None,
        }
    }

    pub(super) fn hands(&self, load_progress: &LoadProgress) -> Result<Hands, FileError> {
        let entry = match self.clone() {
            Self::Library(entry) => entry,
            Self::JustPlayed(_, report) => {
                let count = report.hands.len();
                return Ok(Hands {
                    count,
                    nth: Box::new(move |nth| with_net(report.hands[nth].hand.clone())),
                });
            }
        };
        let league = entry.league(load_progress)?;
        let settled = league.settled_hands(entry.player);
        let records: Vec<_> = settled.map(|(record, seat)| (record.clone(), seat)).collect();
        let count = records.len();
        let nth =
            move |nth: usize| with_net(SeenHand::of(&records[nth].0.hand(), Some(records[nth].1)));
        Ok(Hands { count, nth: Box::new(nth) })
    }
}
