//! Random does everything uniformly, so there is nothing to read.

use super::CpuStrategy;
use crate::old_maid::shuffle::Shuffle;
use crate::old_maid::{Card, Chance, Face, View};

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

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        chance.happens(1, 4).then(|| chance.below(view.hand().len()))
    }

    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let size = view.hand().len();
        Face::grinning_at(chance.below(size), size)
    }
}
