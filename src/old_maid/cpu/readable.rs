//! A rival on the tour. It shuffles and draws as its persona does, but has a giveaway.

use super::{CpuStrategy, Persona, joker_in, place_joker};
use crate::old_maid::giveaway::{Giveaway, Signs};
use crate::old_maid::{Card, Chance, Event, Face, Shuffle, View};

pub struct Readable {
    persona: Persona,
    strategy: Box<dyn CpuStrategy>,
    giveaway: Giveaway,
    /// The position that was last drawn from its hand.
    last_drawn: Option<usize>,
}

impl Readable {
    pub fn new(persona: Persona, strategy: Box<dyn CpuStrategy>, giveaway: Giveaway) -> Self {
        Self { persona, strategy, giveaway, last_drawn: None }
    }
}

impl CpuStrategy for Readable {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        self.strategy.deck_shuffle()
    }

    /// Any other persona's own hiding place would be a second giveaway.
    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance) {
        if self.persona == Persona::Mentalist {
            self.strategy.organize_hand(hand, view, chance);
        } else {
            chance.shuffle(hand);
        }
        if let Some(position) = self.giveaway.hiding_place(hand.len(), self.last_drawn) {
            place_joker(hand, position);
        }
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        self.strategy.choose_card(view, chance)
    }

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        self.giveaway.bait(view.hand().len(), joker_in(view.hand()), chance)
    }

    fn answer_bait(&self, bait: usize, view: &View<'_>, chance: &mut Chance) -> usize {
        self.strategy.answer_bait(bait, view, chance)
    }

    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let size = view.hand().len();
        let (grin, wince) = self.giveaway.grin_and_wince(size, joker_in(view.hand()), chance);
        Signs { size, grin, wince, ..Signs::default() }.faces()
    }

    fn observe(&mut self, seat: usize, event: &Event) {
        if let Event::Drew(draw) = event
            && draw.from == seat
        {
            self.last_drawn = Some(draw.position);
        }
        self.strategy.observe(seat, event);
    }
}
