//! What training has learnt so far: for each situation and bucket, how much it regrets not having
//! taken each action, and what it has played on average.

use std::sync::{Mutex, MutexGuard, OnceLock};

use crate::locked;
use crate::poker::pro::{ActionMix, Bucket, SLOTS, SituationKey, Texture};
use crate::random::scramble;

/// Far more than the features of a situation can make.
pub const MOST_SITUATIONS: usize = 1 << 19;
const PLACES: usize = 2 * MOST_SITUATIONS;
/// Only after so many visits has a situation enough to learn each texture apart.
const VISITS_TO_SPLIT: u64 = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BucketRegrets {
    pub regrets: [f32; SLOTS],
    /// The weight of the hands that came here in this round.
    pub arrivals: f32,
}

/// One situation.
#[derive(Debug, PartialEq)]
pub struct SituationRegrets {
    pub key: SituationKey,
    pub visits: u64,
    /// By bucket; or once the situation is split, by texture and then by bucket.
    pub rows: Vec<BucketRegrets>,
    /// For each row, the sum of its mixes at the end of each round, weighted by its arrivals.
    pub played: Vec<ActionMix>,
}

impl BucketRegrets {
    /// Regret matching.
    #[inline]
    pub fn mix(&self, is_facing_a_bet: bool) -> ActionMix {
        let wanted = self.regrets.map(|regret| if regret > 0.0 { regret } else { 0.0 });
        normalised(wanted).unwrap_or(undecided(is_facing_a_bet))
    }
}

#[inline]
pub fn normalised(weights: ActionMix) -> Option<ActionMix> {
    let total: f32 = weights.iter().sum();
    (total > 0.0).then(|| weights.map(|weight| weight / total))
}

/// What is played where nothing has been learnt: no bet or raise.
#[inline]
pub fn undecided(is_facing_a_bet: bool) -> ActionMix {
    if is_facing_a_bet { [0.5, 0.5, 0.0, 0.0] } else { [1.0, 0.0, 0.0, 0.0] }
}

impl SituationRegrets {
    pub fn new(key: SituationKey) -> Self {
        let buckets = Bucket::count(key.street());
        Self {
            key,
            visits: 0,
            rows: vec![BucketRegrets::default(); buckets],
            played: vec![ActionMix::default(); buckets],
        }
    }

    /// One that begins with these regrets, and keeps no average.
    pub fn leaning_to(key: SituationKey, regrets: impl Iterator<Item = ActionMix>) -> Self {
        let rows = regrets.map(|regrets| BucketRegrets { regrets, arrivals: 0.0 }).collect();
        Self { key, visits: 0, rows, played: Vec::new() }
    }

    pub fn is_split(&self) -> bool {
        self.rows.len() > Bucket::count(self.key.street())
    }

    /// By bucket.
    #[inline]
    pub fn rows_for(&mut self, texture: Texture) -> &mut [BucketRegrets] {
        let textures_before = if self.is_split() { texture.index() } else { 0 };
        &mut self.rows[textures_before * Bucket::count(self.key.street())..]
    }

    /// Adds the present strategy to the average, in which it counts for `weight`.
    fn end_round(&mut self, weight: f32) {
        for (row, played) in self.rows.iter_mut().zip(&mut self.played) {
            let arrivals = std::mem::take(&mut row.arrivals);
            if arrivals > 0.0 {
                for (played, share) in played.iter_mut().zip(row.mix(self.key.is_facing_a_bet())) {
                    *played += weight * arrivals * share;
                }
            }
        }
        if self.visits >= VISITS_TO_SPLIT && self.key.has_usual_sizing() && !self.is_split() {
            self.split();
        }
    }

    /// Each texture starts from a share of what was learnt for all.
    fn split(&mut self) {
        let textures = Texture::count(self.key.street());
        let shared_out = |sums: ActionMix| sums.map(|sum| sum / textures as f32);
        for (row, played) in self.rows.iter_mut().zip(&mut self.played) {
            row.regrets = shared_out(row.regrets);
            *played = shared_out(*played);
        }
        self.rows = self.rows.repeat(textures);
        self.played = self.played.repeat(textures);
    }
}

/// A hash table that threads can search and add to without waiting for each other.
pub struct RegretStore(Vec<HashSlot>);

type HashSlot = OnceLock<(SituationKey, Box<Mutex<SituationRegrets>>)>;

impl Default for RegretStore {
    fn default() -> Self {
        Self((0..PLACES).map(|_| OnceLock::new()).collect())
    }
}

impl RegretStore {
    #[inline]
    fn places_for(&self, key: SituationKey) -> impl Iterator<Item = &HashSlot> {
        let first = scramble(key.0) as usize % PLACES;
        self.0[first..].iter().chain(&self.0[..first])
    }

    #[inline]
    pub fn find(&self, key: SituationKey) -> Option<&Mutex<SituationRegrets>> {
        let mut occupants = self.places_for(key).map_while(OnceLock::get);
        occupants.find(|(occupant, _)| *occupant == key).map(|(_, block)| &**block)
    }

    #[inline]
    pub fn find_or_add(
        &self,
        key: SituationKey,
        make: impl Fn() -> SituationRegrets,
    ) -> &Mutex<SituationRegrets> {
        let occupant = || (key, Box::new(Mutex::new(make())));
        let mut occupants = self.places_for(key).map(|place| place.get_or_init(occupant));
        let found = occupants.find(|(occupant, _)| *occupant == key);
        &found.expect("there are more places than situations").1
    }

    /// In the order of their keys.
    pub fn blocks(&self) -> Vec<MutexGuard<'_, SituationRegrets>> {
        let occupants = self.0.iter().filter_map(OnceLock::get);
        let mut blocks: Vec<_> = occupants.map(|(_, block)| locked(block)).collect();
        blocks.sort_by_key(|block| block.key);
        blocks
    }

    pub fn end_round(&self, weight: f32) {
        for (_, block) in self.0.iter().filter_map(OnceLock::get) {
            locked(block).end_round(weight);
        }
    }
}
