//! Who has played poker, and in which of the library's leagues.

use std::sync::Arc;

use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::all_in_ev::NetResult;
use crate::poker::league::PlayerReport;
use crate::poker::view::SeenHand;
use crate::room::poker::Poker;
use crate::room::replay::read;
use crate::store::library::Listing;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, FileProblem, GameKind, Home};

/// One player's part in one league.
#[derive(Clone)]
pub struct LeagueEntry {
    pub listing: Listing,
    pub player: PlayerId,
}

#[derive(Clone)]
pub struct CoachedPlayer {
    pub name: Name,
    /// The latest first.
    pub entries: Vec<LeagueEntry>,
    /// Hands from their own files, with what each won.
    pub imported: Arc<[(SeenHand, NetResult)]>,
}

impl LeagueEntry {
    /// Those whose hands may be shown.
    pub fn all_in(listing: &Listing) -> Vec<Self> {
        let players = if listing.game == GameKind::Poker { listing.readers() } else { Vec::new() };
        players.into_iter().map(|player| Self { listing: listing.clone(), player }).collect()
    }

    /// A share of a host's game may list only its own player.
    fn name(&self) -> Option<&Name> {
        let names = &self.listing.players;
        if names.len() == 1 { names.first() } else { names.get(self.player.index()) }
    }

    pub(super) fn game(&self, load_progress: &LoadProgress) -> Result<Poker, FileError> {
        let rebuilt = read::<Poker>(&self.listing, load_progress).and_then(|rebuilt| {
            let is_there = rebuilt.game.league().players().any(|player| player == self.player);
            if is_there {
                Ok(rebuilt)
            } else {
                Err(FileProblem::damaged(1, "it lacks a player that it lists"))
            }
        });
        rebuilt.map(|rebuilt| rebuilt.game).map_err(|problem| problem.with(&self.listing.path))
    }

    pub fn report(&self, load_progress: &LoadProgress) -> Result<PlayerReport, FileError> {
        Ok(PlayerReport::new(self.game(load_progress)?.league(), self.player))
    }
}

impl CoachedPlayer {
    /// The same as [`Self::all`], but never empty. A player who was asked for by `name` is first even
    /// if they have no league, and a `given` pupil is the only one.
    pub fn to_choose_from(
        given: Option<Self>,
        home: &Home,
        name: Option<&Name>,
    ) -> (Vec<Self>, Vec<FileError>) {
        if let Some(given) = given {
            return (vec![given], Vec::new());
        }
        let first = home.default_player(name);
        let (mut players, file_errors) = Self::all(home, &first);
        let is_first = |player: &Self| name.is_none() || player.name.key() == first.key();
        if !players.first().is_some_and(is_first) {
            players.insert(0, Self { name: first, entries: Vec::new(), imported: Arc::default() });
        }
        (players, file_errors)
    }

    /// Everyone with a league in the library, and the files that cannot be read. `first` comes first
    /// if they have any, and then whoever has played most lately.
    pub fn all(home: &Home, first: &Name) -> (Vec<Self>, Vec<FileError>) {
        let (listings, file_errors) = home.games();
        let mut players: Vec<Self> = Vec::new();
        for entry in listings.iter().flat_map(LeagueEntry::all_in) {
            let Some(name) = entry.name().cloned() else { continue };
            match players.iter_mut().find(|player| player.name.key() == name.key()) {
                Some(player) => player.entries.push(entry),
                None => players.push(Self { name, entries: vec![entry], imported: Arc::default() }),
            }
        }
        players.sort_by_key(|player| player.name.key() != first.key());
        (players, file_errors)
    }
}
