//! The Gambler shuffles with flair and leaves the rest to luck.

use super::CpuStrategy;
use crate::old_maid::shuffle::{Shuffle, Skill};
use crate::old_maid::{Card, Chance, View};

pub struct Gambler;

impl CpuStrategy for Gambler {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![Skill::GAMBLER.hindu, Skill::GAMBLER.riffle, Shuffle::DoubleCut]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.below(view.choices())
    }
}
