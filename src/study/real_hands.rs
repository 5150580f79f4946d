//! All of a player's real hands, as the tracker holds them. Each goes by its place in the order played.

use std::collections::HashSet;

use rayon::prelude::*;

use crate::poker::tracking::{
    Accounts, HandEntry, HandFilter, HandSummary, TrackedHand, TrackerTotals,
};
use crate::store::imports::{BatchSummaries, HandPlace, Import};
use crate::store::{FileError, Home};

/// So many batches are read at a time, which keeps the memory near that of the result.
const BATCHES_AT_A_TIME: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Origin {
    /// With the import's index.
    Stored(u32, HandPlace),
    /// With its index among those in memory.
    Given(u32),
}

#[derive(Default)]
pub struct RealHands {
    pub accounts: Accounts,
    pub(super) rows: Vec<(HandSummary, Origin)>,
    pub(super) imports: Vec<Import>,
    given: Vec<TrackedHand>,
}

impl RealHands {
    /// A batch that cannot be read is left out. A hand that is in several imports is taken from the
    /// oldest, which has its grades.
    pub fn imported(home: &Home) -> (Self, Vec<FileError>) {
        let (imports, mut file_errors) = home.imports().all();
        let mut batches = Vec::new();
        for (index, import) in (0..).zip(&imports) {
            match import.batches() {
                Ok(its_own) => batches.extend(its_own.into_iter().map(|batch| (index, batch))),
                Err(file_error) => file_errors.push(file_error),
            }
        }
        let mut hands = Self { imports, ..Self::default() };
        for some in batches.chunks(BATCHES_AT_A_TIME) {
            let read: Vec<_> = some.par_iter().map(|(_, batch)| batch.summaries()).collect();
            for ((import, batch), read) in some.iter().zip(read) {
                match read {
                    Ok(read) => hands.add_batch(read, *import, batch.number),
                    Err(file_error) => file_errors.push(file_error),
                }
            }
        }
        let mut seen = HashSet::with_capacity(hands.count());
        hands.rows.retain(|(summary, _)| seen.insert(summary.key));
        (hands.in_order(), file_errors)
    }

    fn add_batch(&mut self, batch: BatchSummaries, import: u32, number: u32) {
        let accounts: Vec<_> =
            batch.accounts.into_iter().map(|it| self.accounts.index_of(it)).collect();
        for (place, summary) in (0..=u16::MAX).zip(batch.summaries) {
            let summary = HandSummary { account: accounts[summary.account as usize], ..summary };
            self.rows.push((summary, Origin::Stored(import, HandPlace(number, place))));
        }
    }

    /// Hands that are only looked at, and not kept.
    pub fn given(entries: Vec<HandEntry>) -> Self {
        let mut hands = Self::default();
        for (index, HandEntry { account, summary, hand }) in (0..).zip(entries) {
            let summary = HandSummary { account: hands.accounts.index_of(account), ..summary };
            hands.rows.push((summary, Origin::Given(index)));
            hands.given.push(hand);
        }
        hands.in_order()
    }

    fn in_order(mut self) -> Self {
        self.rows.par_sort_unstable_by_key(|(summary, origin)| (summary.time, *origin));
        self
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn are_kept(&self) -> bool {
        self.given.is_empty()
    }

    pub fn summary(&self, place: usize) -> &HandSummary {
        &self.rows[place].0
    }

    pub fn hand(&self, place: usize) -> Result<TrackedHand, FileError> {
        match self.rows[place].1 {
            Origin::Stored(import, HandPlace(batch, place)) => {
                self.imports[import as usize].batch(batch).hand(place)
            }
            Origin::Given(index) => Ok(self.given[index as usize].clone()),
        }
    }

    pub fn matching(&self, filter: &HandFilter) -> Vec<usize> {
        let accounts: Vec<_> =
            self.accounts.all.iter().map(|it| filter.admits_account(it)).collect();
        let is_admitted =
            |hand: &HandSummary| accounts[hand.account as usize] && filter.admits(hand);
        (0..self.count()).filter(|&place| is_admitted(self.summary(place))).collect()
    }

    pub fn totals(&self, places: &[usize]) -> TrackerTotals {
        TrackerTotals::of(places.iter().map(|&place| self.summary(place)), &self.accounts)
    }
}
