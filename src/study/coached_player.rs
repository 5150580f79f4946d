//! Who has played poker, and in which of the library's leagues.

use super::league_source::LeagueSource;
use super::player_league::PlayerLeague;
use crate::name::Name;
use crate::store::default_player;
use crate::store::{FileError, Home};

#[derive(Clone)]
pub struct CoachedPlayer {
    pub name: Name,
    /// The latest first.
    pub entries: Vec<PlayerLeague>,
}

impl CoachedPlayer {
    pub fn sources(&self) -> Vec<LeagueSource> {
        self.entries.iter().cloned().map(LeagueSource::Library).collect()
    }

    /// The same as [`Self::all`], but never empty. A player who was asked for by `name` is first even
    /// if they have no league.
    pub fn to_choose_from(home: &Home, name: Option<&Name>) -> (Vec<Self>, Vec<FileError>) {
        let first = default_player::name(home, name);
        let (mut players, file_errors) = Self::all(home, &first);
        let is_first = |player: &Self| name.is_none() || player.name.key() == first.key();
        if !players.first().is_some_and(is_first) {
            players.insert(0, Self { name: first, entries: Vec::new() });
        }
        (players, file_errors)
    }

    /// Everyone with a league in the library, and the files that cannot be read. `first` comes first
    /// if they have any, and then whoever has played most lately.
    pub fn all(home: &Home, first: &Name) -> (Vec<Self>, Vec<FileError>) {
        let (listings, file_errors) = home.library().games();
        let mut players: Vec<Self> = Vec::new();
        for entry in listings.iter().flat_map(PlayerLeague::all_in) {
            let Some(name) = entry.name().cloned() else { continue };
            match players.iter_mut().find(|player| player.name.key() == name.key()) {
                Some(player) => player.entries.push(entry),
                None => players.push(Self { name, entries: vec![entry] }),
            }
        }
        players.sort_by_key(|player| player.name.key() != first.key());
        (players, file_errors)
    }
}
