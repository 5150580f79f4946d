//! The Veteran puts the joker where its cards have been taken most.
//! It bluffs with its face, and treats any bait as a toss of a coin.

use super::{CpuStrategy, calm, joker_in, place_joker};
use crate::old_maid::shuffle::{DealerSkill, Shuffle};
use crate::old_maid::{Card, Chance, Face, View};

pub struct Veteran;

impl CpuStrategy for Veteran {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        DealerSkill::VETERAN.all_four()
    }

    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        place_joker(hand, view.favourite());
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.below(view.choices())
    }

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        let size = view.hand().len();
        let position = match joker_in(view.hand()) {
            Some(joker) if chance.happens(1, 2) => joker,
            Some(joker) => chance.other_than(joker, size),
            None => chance.below(size),
        };
        chance.happens(1, 3).then_some(position)
    }

    fn answer_bait(&self, bait: usize, view: &View<'_>, chance: &mut Chance) -> usize {
        if chance.happens(1, 2) { bait } else { chance.other_than(bait, view.choices()) }
    }

    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let size = view.hand().len();
        match joker_in(view.hand()) {
            Some(joker) if chance.happens(4, 5) => {
                Face::grinning_at(chance.other_than(joker, size), size)
            }
            Some(joker) => Face::grinning_at(joker, size),
            None if chance.happens(1, 2) => Face::grinning_at(chance.below(size), size),
            None => calm(view),
        }
    }
}
