//! The arithmetic at one of the learner's decisions, for all its hands at once.

use multiversion::multiversion;

use super::deal::PerHand;
use super::regrets::{BucketRegrets, undecided};
use crate::poker::betting::Action;
use crate::poker::pro::{AbstractActions, ActionMix, Bucket, SLOTS};
use crate::poker::starting_hand::StartingHand;

pub type BySlot = [PerHand; SLOTS];

/// [`BucketRegrets::mix`] for each hand. A slot that repeats an action gives its share to the original.
#[multiversion(targets("x86_64+avx2"))]
pub fn shares(rows: &[BucketRegrets], buckets: &PerHand<Bucket>, menu: &AbstractActions) -> BySlot {
    let undecided = undecided(menu.actions[0] == Action::Fold);
    let mut shares = [[0.0; StartingHand::COUNT]; SLOTS];
    for (hand, bucket) in buckets.iter().enumerate() {
        for (shares, regret) in shares.iter_mut().zip(rows[bucket.index()].regrets) {
            shares[hand] = regret;
        }
    }
    for hand in 0..StartingHand::COUNT {
        let wanted: ActionMix = std::array::from_fn(|slot| shares[slot][hand].max(0.0));
        let total: f32 = wanted.iter().sum();
        let scale = 1.0 / total;
        for (slot, shares) in shares.iter_mut().enumerate() {
            shares[hand] = if total > 0.0 { wanted[slot] * scale } else { undecided[slot] };
        }
    }
    for slot in (0..SLOTS).filter(|&slot| !menu.is_original(slot)) {
        let given = std::mem::replace(&mut shares[slot], [0.0; StartingHand::COUNT]);
        for (share, given) in shares[menu.original_of(slot)].iter_mut().zip(given) {
            *share += given;
        }
    }
    shares
}

/// What happened at a decision.
pub struct DecisionValues<'a> {
    pub menu: &'a AbstractActions,
    pub weights: &'a PerHand,
    pub shares: &'a BySlot,
    pub values: [&'a PerHand; SLOTS],
}

/// Adds each action's gain over the present mix to its regret, and returns that mix's value.
#[multiversion(targets("x86_64+avx2"))]
pub fn learn(
    rows: &mut [BucketRegrets],
    buckets: &PerHand<Bucket>,
    outcome: &DecisionValues<'_>,
) -> PerHand {
    let DecisionValues { menu, weights, shares, values } = outcome;
    let mut means = [0.0; StartingHand::COUNT];
    for (shares, values) in shares.iter().zip(*values) {
        for (mean, (share, value)) in means.iter_mut().zip(shares.iter().zip(values)) {
            *mean += share * value;
        }
    }
    let counts: ActionMix = std::array::from_fn(|slot| f32::from(menu.is_original(slot)));
    let mut gains = [ActionMix::default(); StartingHand::COUNT];
    for (hand, gains) in gains.iter_mut().enumerate() {
        for (slot, gain) in gains.iter_mut().enumerate() {
            *gain = counts[slot] * weights[hand] * (values[slot][hand] - means[hand]);
        }
    }
    for ((bucket, weight), gains) in buckets.iter().zip(*weights).zip(gains) {
        let row = &mut rows[bucket.index()];
        row.arrivals += weight;
        row.regrets = std::array::from_fn(|slot| row.regrets[slot] + gains[slot]);
    }
    means
}
