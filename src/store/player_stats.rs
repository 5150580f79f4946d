//! All that the statistics say of one player.

use super::profile::Profile;
use super::results::{Finish, ResultLine, ResultTotals};
use super::{FileError, GameKind, Home};

pub struct PlayerStats {
    pub profile: Profile,
    /// In the order played.
    entries: Vec<ResultLine>,
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub present: usize,
    pub best: usize,
}

impl Streaks {
    pub fn of(finishes: &[&Finish]) -> Self {
        let mut streaks = Self::default();
        for finish in finishes {
            streaks.present = if finish.is_a_win() { streaks.present + 1 } else { 0 };
            streaks.best = streaks.best.max(streaks.present);
        }
        streaks
    }
}

impl PlayerStats {
    /// Of everyone who has finished a game, whoever did so last coming first.
    pub fn all(home: &Home) -> (Vec<Self>, Vec<FileError>) {
        let (results, file_error) = home.results_file().by_player();
        let mut file_errors: Vec<_> = file_error.into_iter().collect();
        let mut players = Vec::new();
        for entries in results {
            let name = &entries[0].finish.player;
            let profile = home.profiles().read(name).unwrap_or_else(|file_error| {
                file_errors.push(file_error);
                Profile::new(name.clone())
            });
            players.push(Self { profile, entries });
        }
        players.sort_by_key(|it| std::cmp::Reverse(it.entries.last().map(|entry| entry.time)));
        (players, file_errors)
    }

    /// In the order played, at any level.
    pub fn finishes(&self, game: GameKind) -> Vec<&Finish> {
        self.entries.iter().filter(|entry| entry.game == game).map(|entry| &entry.finish).collect()
    }

    pub fn records(&self) -> Vec<ResultTotals> {
        ResultTotals::all_of(&self.entries)
    }

    /// By player's name.
    pub fn all_records(players: &[Self]) -> Vec<ResultTotals> {
        let mut records: Vec<_> = players.iter().flat_map(Self::records).collect();
        records.sort_by_cached_key(|record| record.player.key());
        records
    }
}
