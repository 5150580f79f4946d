//! The strategy that training made: a mix of actions for each situation, texture and bucket.
//!
//! The file is used where it lies, so nothing is read at start-up. It has a count; then for each
//! situation, in order, its key and where its rows end; then the rows, a byte each.

use std::sync::LazyLock;

use super::abstract_actions::{ActionMix, SLOTS};
use super::bucket::Bucket;
use super::situation::{Situation, SituationKey};
use super::texture::Texture;

/// Frequencies are kept in ninths, the finest for which every mix has a byte of its own.
const PARTS: u8 = 9;
pub const ENTRY_BYTES: usize = 12;

type IndexEntry = [u8; ENTRY_BYTES];

/// Every way to share out the parts, in order. A row's byte is a place in it.
static SHARES: LazyLock<Vec<[u8; SLOTS]>> = LazyLock::new(|| {
    let mut shares = Vec::new();
    for first in 0..=PARTS {
        for second in 0..=PARTS - first {
            for third in 0..=PARTS - first - second {
                shares.push([first, second, third, PARTS - first - second - third]);
            }
        }
    }
    shares
});

#[inline]
fn decode(code: u8) -> ActionMix {
    SHARES[usize::from(code)].map(|parts| f32::from(parts) / f32::from(PARTS))
}

/// The nearest mix that has a code: each part in turn goes to the slot that is owed the most.
fn encode(mix: &ActionMix) -> u8 {
    let mut shares = mix.map(|share| (share * f32::from(PARTS)) as u8);
    for _ in shares.iter().sum::<u8>()..PARTS {
        let owed = |slot: usize| mix[slot] * f32::from(PARTS) - f32::from(shares[slot]);
        let most_owed = (0..SLOTS).max_by(|&one, &other| owed(one).total_cmp(&owed(other)));
        shares[most_owed.unwrap_or(0)] += 1;
    }
    SHARES.binary_search(&shares).expect("a mix adds up to 1") as u8
}

#[derive(Clone, Copy)]
pub struct Blueprint<'a> {
    entries: &'a [IndexEntry],
    rows: &'a [u8],
}

/// The strategy for one situation on one texture.
#[derive(Clone, Copy)]
pub struct Chart<'a>(&'a [u8]);

impl Chart<'_> {
    #[inline]
    pub fn mix(self, bucket: Bucket) -> ActionMix {
        decode(self.0[bucket.index()])
    }
}

fn key_of(entry: &IndexEntry) -> SituationKey {
    SituationKey(u64::from_le_bytes(std::array::from_fn(|place| entry[place])))
}

fn end_of(entry: &IndexEntry) -> usize {
    u32::from_le_bytes(std::array::from_fn(|place| entry[8 + place])) as usize
}

impl<'a> Blueprint<'a> {
    /// `bytes` are what [`write`] made.
    pub fn new(bytes: &'a [u8]) -> Self {
        let (count, rest) = bytes.split_first_chunk().expect("a blueprint begins with its count");
        let (entries, rows) = rest.split_at(u32::from_le_bytes(*count) as usize * ENTRY_BYTES);
        Self { entries: entries.as_chunks().0, rows }
    }

    /// A rare situation has one chart for all textures.
    pub fn chart(self, situation: Situation, texture: Texture) -> Chart<'a> {
        let (codes, buckets) = (self.codes(situation), Bucket::count(situation.key.street()));
        Chart(codes.chunks(buckets).nth(texture.index()).unwrap_or(codes))
    }

    /// All of a situation's rows, as [`write`] takes them.
    pub fn rows(self, situation: Situation) -> impl Iterator<Item = ActionMix> {
        self.codes(situation).iter().copied().map(decode)
    }

    /// A situation that training hardly met is played like the nearest that it did.
    fn codes(self, situation: Situation) -> &'a [u8] {
        let found = self.entries.binary_search_by_key(&situation.key, key_of);
        let place = found.unwrap_or_else(|_| self.nearest_to(situation));
        let start = self.entries[..place].last().map_or(0, end_of);
        &self.rows[start..end_of(&self.entries[place])]
    }

    fn nearest_to(self, situation: Situation) -> usize {
        let start_of =
            |family| self.entries.partition_point(|entry| key_of(entry).family() < family);
        let family = situation.key.family();
        let distance = |&place: &usize| situation.distance_to(key_of(&self.entries[place]));
        let nearest = (start_of(family)..start_of(family + 1)).min_by_key(distance);
        nearest.expect("training meets every street, with and without a bet")
    }
}

/// `situations` are in the order of their keys, each with a row for every bucket, or for every
/// bucket of each texture in turn.
pub fn write(situations: &[(SituationKey, Vec<ActionMix>)]) -> Vec<u8> {
    let mut bytes = (situations.len() as u32).to_le_bytes().to_vec();
    let mut end = 0;
    for (key, rows) in situations {
        end += rows.len() as u32;
        bytes.extend(key.0.to_le_bytes());
        bytes.extend(end.to_le_bytes());
    }
    bytes.extend(situations.iter().flat_map(|(_, rows)| rows).map(encode));
    bytes
}
