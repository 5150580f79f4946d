//! Turns the average strategy into a blueprint that fits its size.

use std::cmp::Reverse;

use super::regrets::{SituationRegrets, normalised, undecided};
use super::self_play::BlueprintTrainer;
use crate::poker::pro::{ActionMix, Bucket, blueprint};

const MOST_BYTES: usize = 5_900_000;
/// With fewer visits than this share of the commonest situation's, the nearest other is a better guide.
const RAREST: f64 = 2e-4;
/// How much the same bucket on all textures counts beside a row's own average. It decides only the
/// rows that were hardly ever reached.
const POOLED_SHARE: f32 = 0.002;

impl BlueprintTrainer {
    /// The most played situations keep a chart for each texture, as far as there is room.
    pub fn blueprint(&self) -> Vec<u8> {
        let mut blocks = self.regrets.blocks();
        blocks.retain(|block| block.key.has_usual_sizing());
        let most_visits = blocks.iter().map(|block| block.visits).max().unwrap_or(0);
        blocks.retain(|block| block.visits as f64 > most_visits as f64 * RAREST);
        blocks.sort_by_cached_key(|block| Reverse(use_of_a_row(block).to_bits()));

        let buckets = |block: &SituationRegrets| Bucket::count(block.key.street());
        let needed: usize = blocks.iter().map(|it| blueprint::ENTRY_BYTES + buckets(it)).sum();
        let mut room = MOST_BYTES.saturating_sub(needed);
        let mut situations = Vec::new();
        for block in &blocks {
            let pooled = pooled(block);
            let rows = if let Some(left) = room.checked_sub(block.played.len() - buckets(block)) {
                room = left;
                block.played.chunks(pooled.len()).flat_map(|it| chart(block, it, &pooled)).collect()
            } else {
                chart(block, &pooled, &pooled)
            };
            situations.push((block.key, rows));
        }
        situations.sort_by_key(|(key, _)| *key);
        blueprint::write(&situations)
    }
}

/// How often one of its rows is played, on average. Visits would overstate the lines that the
/// learner only tries out.
fn use_of_a_row(block: &SituationRegrets) -> f32 {
    block.played.as_flattened().iter().sum::<f32>() / block.played.len() as f32
}

/// Each bucket's sums over all textures.
fn pooled(block: &SituationRegrets) -> Vec<ActionMix> {
    let mut pooled = vec![ActionMix::default(); Bucket::count(block.key.street())];
    for texture in block.played.chunks(pooled.len()) {
        for (total, sum) in pooled.as_flattened_mut().iter_mut().zip(texture.as_flattened()) {
            *total += sum;
        }
    }
    pooled
}

/// A bucket that was never reached is played like the one before it.
fn chart(block: &SituationRegrets, played: &[ActionMix], pooled: &[ActionMix]) -> Vec<ActionMix> {
    let mut latest = undecided(block.key.is_facing_a_bet());
    let mix = |(own, pooled): (&ActionMix, &ActionMix)| {
        let sums = std::array::from_fn(|slot| own[slot] + POOLED_SHARE * pooled[slot]);
        latest = normalised(sums).unwrap_or(latest);
        latest
    };
    played.iter().zip(pooled).map(mix).collect()
}
