//! A CPU with no persona sorts its hand and tucks the joker near the middle.

use super::{CpuStrategy, place_joker};
use crate::old_maid::shuffle::{DealerSkill, Shuffle};
use crate::old_maid::{Card, Chance, View};

pub struct NoPersona;

impl CpuStrategy for NoPersona {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![DealerSkill::DEFAULT.deal, Shuffle::DoubleCut]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        hand.sort();
        place_joker(hand, chance.centre(hand.len()));
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.below(view.choices())
    }
}
