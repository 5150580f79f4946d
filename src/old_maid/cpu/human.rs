//! A human's defaults. The player may override where the joker goes and which card is drawn.

use super::{CpuStrategy, place_joker};
use crate::old_maid::shuffle::{DealerSkill, Shuffle};
use crate::old_maid::{Card, Chance, View};

pub struct Human;

impl CpuStrategy for Human {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        DealerSkill::DEFAULT.all_four()
    }

    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        place_joker(hand, view.favourite());
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.below(view.choices())
    }
}
