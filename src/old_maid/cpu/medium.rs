//! The Medium keeps the joker rightmost, and draws from near the middle.

use super::{CpuStrategy, place_joker};
use crate::old_maid::shuffle::{Shuffle, Skill};
use crate::old_maid::{Card, Chance, View};

pub struct Medium;

impl CpuStrategy for Medium {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![Skill::MEDIUM.hindu, Skill::MEDIUM.riffle]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        place_joker(hand, hand.len());
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.centre(view.choices())
    }
}
