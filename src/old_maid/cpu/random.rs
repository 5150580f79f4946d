//! Random does everything uniformly, so there is nothing to read.

use super::CpuStrategy;
use crate::old_maid::shuffle::Shuffle;
use crate::old_maid::{Card, Chance, View};

pub struct Random;

impl CpuStrategy for Random {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![Shuffle::Uniform]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.below(view.choices())
    }
}
