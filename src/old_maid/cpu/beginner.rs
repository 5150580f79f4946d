//! The Beginner sorts its hand, keeps the joker leftmost, and draws from either end.

use super::{CpuStrategy, place_joker};
use crate::old_maid::shuffle::{Shuffle, Skill};
use crate::old_maid::{Card, Chance, View};

pub struct Beginner;

impl CpuStrategy for Beginner {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![Skill::BEGINNER.hindu]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, _: &mut Chance) {
        hand.sort();
        place_joker(hand, 0);
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        [0, view.choices().saturating_sub(1)][chance.below(2)]
    }
}
