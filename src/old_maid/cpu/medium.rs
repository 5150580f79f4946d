//! The Medium keeps the joker rightmost, and draws from near the middle.
//! Its face is mostly honest. It suspects any bait, and offers a safe card for others to suspect.

use super::{CpuStrategy, calm, joker_in, place_joker};
use crate::old_maid::shuffle::{DealerSkill, Shuffle};
use crate::old_maid::{Card, Chance, Face, View};

pub struct Medium;

impl CpuStrategy for Medium {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![DealerSkill::MEDIUM.hindu, DealerSkill::MEDIUM.riffle]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        place_joker(hand, hand.len());
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.centre(view.choices())
    }

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        let joker = joker_in(view.hand()).filter(|_| chance.happens(1, 3))?;
        Some(chance.other_than(joker, view.hand().len()))
    }

    fn answer_bait(&self, bait: usize, view: &View<'_>, chance: &mut Chance) -> usize {
        match self.choose_card(view, chance) {
            usual if usual == bait => chance.other_than(bait, view.choices()),
            usual => usual,
        }
    }

    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let size = view.hand().len();
        match joker_in(view.hand()) {
            Some(joker) if chance.happens(3, 4) => Face::grinning_at(joker, size),
            Some(joker) => Face::grinning_at(chance.other_than(joker, size), size),
            None => calm(view),
        }
    }
}
