//! All that the statistics say of one player.

use super::profile::Profile;
use super::results::{Entry, Finish, Record};
use super::{GameKind, Home, Trouble};

pub struct Portrait {
    pub profile: Profile,
    /// In the order played.
    entries: Vec<Entry>,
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

impl Portrait {
    /// In the order played, at any level.
    pub fn finishes(&self, game: GameKind) -> Vec<&Finish> {
        self.entries.iter().filter(|entry| entry.game == game).map(|entry| &entry.finish).collect()
    }

    pub fn records(&self) -> Vec<Record> {
        Record::all_of(&self.entries)
    }

    /// By player's name.
    pub fn all_records(portraits: &[Self]) -> Vec<Record> {
        let mut records: Vec<_> = portraits.iter().flat_map(Self::records).collect();
        records.sort_by_cached_key(|record| record.player.key());
        records
    }
}

impl Home {
    /// Of everyone who has finished a game, whoever did so last coming first.
    pub fn portraits(&self) -> (Vec<Portrait>, Vec<Trouble>) {
        let (results, trouble) = self.results();
        let mut troubles: Vec<_> = trouble.into_iter().collect();
        let mut portraits = Vec::new();
        for entries in results {
            let name = &entries[0].finish.player;
            let profile = self.profile(name).unwrap_or_else(|trouble| {
                troubles.push(trouble);
                Profile::new(name.clone())
            });
            portraits.push(Portrait { profile, entries });
        }
        portraits.sort_by_key(|it| std::cmp::Reverse(it.entries.last().map(|entry| entry.time)));
        (portraits, troubles)
    }
}
