//! Players with habits. They are written from a player's own memory, not from the Mentalist's terms.

use crate::old_maid::cpu::{joker_in, place_joker};
use crate::old_maid::{Card, Chance, CpuStrategy, Event, Shuffle, View};

#[derive(Clone, Copy, Default)]
pub struct Recall {
    pub draws: usize,
    pub last_draw: usize,
    pub last_draw_of: usize,
    pub made_a_pair: bool,
    pub last_taken: usize,
    /// By anyone else.
    pub latest_draw: usize,
    pub round: usize,
    pub hides: usize,
    pub last_hide: usize,
    draws_at_the_table: usize,
}

/// A position among so many.
pub type Choice = fn(&Recall, usize, &mut Chance) -> usize;

pub const ANYWHERE: Choice = |_, size, chance| chance.below(size);

#[derive(Clone, Copy)]
pub struct Creature {
    hides: Choice,
    draws: Choice,
}

impl Creature {
    pub const fn new(hides: Choice, draws: Choice) -> Self {
        Self { hides, draws }
    }

    pub fn strategy(self) -> Box<dyn CpuStrategy> {
        Box::new(Alive { creature: self, recall: Recall::default() })
    }
}

struct Alive {
    creature: Creature,
    recall: Recall,
}

impl CpuStrategy for Alive {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![Shuffle::Uniform]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        place_joker(hand, (self.creature.hides)(&self.recall, hand.len(), chance));
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        // Two creatures of habit could pass the joker for ever, so a long round ends by luck.
        let choice =
            if self.recall.draws_at_the_table > 200 { ANYWHERE } else { self.creature.draws };
        choice(&self.recall, view.choices(), chance).min(view.choices() - 1)
    }

    fn observe(&mut self, own: usize, event: &Event) {
        let recall = &mut self.recall;
        match event {
            Event::Dealt { round, .. } => {
                recall.round = *round;
                recall.draws_at_the_table = 0;
            }
            Event::Arranged { hand: Some(hand), .. } => {
                if let Some(position) = joker_in(hand) {
                    recall.hides += 1;
                    recall.last_hide = position;
                }
            }
            Event::Drew(draw) if draw.seat == own => {
                recall.draws_at_the_table += 1;
                recall.draws += 1;
                recall.last_draw = draw.position;
                recall.last_draw_of = draw.of;
                recall.made_a_pair = draw.pair.is_some();
            }
            Event::Drew(draw) => {
                recall.draws_at_the_table += 1;
                recall.latest_draw = draw.position;
                if draw.from == own {
                    recall.last_taken = draw.position;
                }
            }
            _ => {}
        }
    }
}
