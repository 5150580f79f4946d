//! How well a dealer mixes a deck.

use rayon::prelude::*;

use super::Shuffle;
use crate::old_maid::Chance;
use crate::random::Seed;

const CARDS: usize = 53;

/// Means over many shuffles of the 53 cards.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct ShuffleQuality {
    /// Of the 52 pairs of neighbours, how many are still side by side.
    pub neighbours_kept: f64,
    /// 27 for a uniform shuffle.
    pub rising_sequences: f64,
}

pub fn quality(routine: &[Shuffle], trials: u64, seed: Seed) -> ShuffleQuality {
    let trial = |index| {
        let mut chance = Chance::new(seed.derive("trial", index).0);
        let mut deck: [usize; CARDS] = std::array::from_fn(|card| card);
        routine.iter().for_each(|shuffle| shuffle.apply(&mut deck, &mut chance));
        let mut places = [0; CARDS];
        deck.iter().enumerate().for_each(|(place, &card)| places[card] = place);
        let neighbours = |test: fn(usize, usize) -> bool| {
            places.windows(2).filter(|pair| test(pair[0], pair[1])).count()
        };
        (
            neighbours(|card, next| card.abs_diff(next) == 1),
            1 + neighbours(|card, next| next < card),
        )
    };
    let (kept, rising) =
        (0..trials).into_par_iter().map(trial).reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    ShuffleQuality {
        neighbours_kept: kept as f64 / trials as f64,
        rising_sequences: rising as f64 / trials as f64,
    }
}
