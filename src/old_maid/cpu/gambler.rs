//! The Gambler shuffles with flair and leaves the rest to luck.
//! Its faces and its bait mean nothing, and it takes any dare.

use super::CpuStrategy;
use crate::old_maid::shuffle::{DealerSkill, Shuffle};
use crate::old_maid::{Card, Chance, Face, View};

pub struct Gambler;

impl CpuStrategy for Gambler {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![DealerSkill::GAMBLER.hindu, DealerSkill::GAMBLER.riffle, Shuffle::DoubleCut]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        chance.below(view.choices())
    }

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        chance.happens(1, 2).then(|| chance.below(view.hand().len()))
    }

    fn answer_bait(&self, bait: usize, _: &View<'_>, _: &mut Chance) -> usize {
        bait
    }

    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let any = |_| [Face::Calm, Face::Pleased, Face::Worried][chance.below(3)];
        view.hand().iter().map(any).collect()
    }
}
