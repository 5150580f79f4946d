//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::score::is_mate;
use crate::ogi::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// May belong to another position with the same check bits, so it has to be tested.
    pub best: Option<Move>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether the stored score settles a search of the window.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
        }
    }
}

/// From the top: 16 check bits, move, score, 8 bits of depth, 6 of age, 2 of bound.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

impl PackedEntry {
    fn pack(key: u64, entry: TableEntry, age: u8) -> Self {
        let best = u64::from(entry.best.map_or(0, Move::bits));
        let low = u64::from(entry.score as u16) << 16 | u64::from(entry.depth as u8) << 8;
        Self(key << 48 | best << 32 | low | u64::from(age) << 2 | entry.bound as u64)
    }

    fn entry_for(self, key: u64) -> Option<TableEntry> {
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(TableEntry {
            bound: bound[(self.0 % 4) as usize].filter(|_| (self.0 >> 48) as u16 == key as u16)?,
            best: Move::from_bits((self.0 >> 32) as u16),
            score: i32::from((self.0 >> 16) as i16),
            depth: i32::from((self.0 >> 8) as u8),
        })
    }

    /// Deep entries are worth keeping, and those from earlier searches less so.
    fn worth(self, age: u8) -> i32 {
        let searches_ago = age.wrapping_sub(self.0 as u8 >> 2) % TranspositionTable::AGES;
        if self.0 == 0 {
            i32::MIN
        } else {
            i32::from((self.0 >> 8) as u8) - 4 * i32::from(searches_ago)
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Cluster([AtomicU64; 4]);

pub struct TranspositionTable {
    buckets: Vec<Cluster>,
    age: u8,
}

impl TranspositionTable {
    const AGES: u8 = 64;

    pub fn new(megabytes: usize) -> Self {
        let buckets = (megabytes.max(1) << 20) / size_of::<Cluster>();
        Self { buckets: (0..buckets).map(|_| Cluster::default()).collect(), age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Cluster::default);
        self.age = 0;
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % Self::AGES;
    }

    #[inline(always)]
    fn place_of(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[self.place_of(key)].0
    }

    /// Has the processor fetch what a probe will soon want, which is seldom in its cache.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index(&self.buckets, self.place_of(key));
    }

    pub fn probe(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let entry = self
            .bucket(key)
            .iter()
            .find_map(|slot| PackedEntry(slot.load(Relaxed)).entry_for(key))?;
        Some(TableEntry { score: shift_mate(entry.score, -(ply as i32)), ..entry })
    }

    pub fn store(&self, key: u64, ply: usize, mut entry: TableEntry) {
        let bucket = self.bucket(key);
        let mut victim = &bucket[0];
        let mut least = i32::MAX;
        for slot in bucket {
            let word = PackedEntry(slot.load(Relaxed));
            if let Some(old) = word.entry_for(key) {
                if entry.bound != Bound::Exact && entry.depth + 4 <= word.worth(self.age) {
                    return;
                }
                victim = slot;
                entry.best = entry.best.or(old.best);
                break;
            }
            if word.worth(self.age) < least {
                victim = slot;
                least = word.worth(self.age);
            }
        }
        entry.score = shift_mate(entry.score, ply as i32);
        victim.store(PackedEntry::pack(key, entry, self.age).0, Relaxed);
    }
}

/// The table counts a mate from its own position, and the search from the root.
fn shift_mate(score: i32, plies: i32) -> i32 {
    if is_mate(score) { score + plies * score.signum() } else { score }
}
