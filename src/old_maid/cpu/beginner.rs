//! The Beginner sorts its hand, keeps the joker leftmost, and draws from either end.
//! Its face and its bait give the joker away, and it cannot resist a card that sticks out.

use super::{CpuStrategy, calm, joker_in, place_joker};
use crate::old_maid::shuffle::{DealerSkill, Shuffle};
use crate::old_maid::{Card, Chance, Face, View};

pub struct Beginner;

impl CpuStrategy for Beginner {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![DealerSkill::BEGINNER.hindu]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, _: &mut Chance) {
        hand.sort();
        place_joker(hand, 0);
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        [0, view.choices().saturating_sub(1)][chance.below(2)]
    }

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        joker_in(view.hand()).filter(|_| chance.happens(1, 2))
    }

    fn answer_bait(&self, bait: usize, view: &View<'_>, chance: &mut Chance) -> usize {
        if chance.happens(3, 4) { bait } else { self.choose_card(view, chance) }
    }

    fn make_faces(&self, view: &View<'_>, _: &mut Chance) -> Vec<Face> {
        match joker_in(view.hand()) {
            Some(joker) => Face::grinning_at(joker, view.hand().len()),
            None => calm(view),
        }
    }
}
