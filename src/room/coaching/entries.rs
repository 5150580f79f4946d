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
use crate::store::steps::Loading;
use crate::store::{GameKind, Home, Problem, Trouble};

/// One player's part in one league.
#[derive(Clone)]
pub struct Entry {
    pub listing: Listing,
    pub player: PlayerId,
}

#[derive(Clone)]
pub struct Pupil {
    pub name: Name,
    /// The latest first.
    pub entries: Vec<Entry>,
    /// Hands from their own files, with what each won.
    pub brought: Arc<[(SeenHand, NetResult)]>,
}

impl Entry {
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

    pub(super) fn game(&self, loading: &Loading) -> Result<Poker, Trouble> {
        let rebuilt = read::<Poker>(&self.listing, loading).and_then(|rebuilt| {
            let is_there = rebuilt.game.league().players().any(|player| player == self.player);
            if is_there {
                Ok(rebuilt)
            } else {
                Err(Problem::damaged(1, "it lacks a player that it lists"))
            }
        });
        rebuilt.map(|rebuilt| rebuilt.game).map_err(|problem| problem.with(&self.listing.path))
    }

    pub fn report(&self, loading: &Loading) -> Result<PlayerReport, Trouble> {
        Ok(PlayerReport::new(self.game(loading)?.league(), self.player))
    }
}

impl Pupil {
    /// The same as [`Self::all`], but never empty. A player who was asked for by `name` is first even
    /// if they have no league, and a `given` pupil is the only one.
    pub fn to_choose_from(
        given: Option<Self>,
        home: &Home,
        name: Option<&Name>,
    ) -> (Vec<Self>, Vec<Trouble>) {
        if let Some(given) = given {
            return (vec![given], Vec::new());
        }
        let first = home.player_at_hand(name);
        let (mut pupils, troubles) = Self::all(home, &first);
        let is_first = |pupil: &Self| name.is_none() || pupil.name.key() == first.key();
        if !pupils.first().is_some_and(is_first) {
            pupils.insert(0, Self { name: first, entries: Vec::new(), brought: Arc::default() });
        }
        (pupils, troubles)
    }

    /// Everyone with a league in the library, and the files that cannot be read. `first` comes first
    /// if they have any, and then whoever has played most lately.
    pub fn all(home: &Home, first: &Name) -> (Vec<Self>, Vec<Trouble>) {
        let (listings, troubles) = home.games();
        let mut pupils: Vec<Self> = Vec::new();
        for entry in listings.iter().flat_map(Entry::all_in) {
            let Some(name) = entry.name().cloned() else { continue };
            match pupils.iter_mut().find(|pupil| pupil.name.key() == name.key()) {
                Some(pupil) => pupil.entries.push(entry),
                None => pupils.push(Self { name, entries: vec![entry], brought: Arc::default() }),
            }
        }
        pupils.sort_by_key(|pupil| pupil.name.key() != first.key());
        (pupils, troubles)
    }
}
