//! The Mentalist works out where each opponent hides the joker and where each draws.
//!
//! Draws are public, so a drawing habit is learnt directly. Hiding places are not, so they are
//! inferred together with the joker's whereabouts by the [`Tracker`].

mod tracker;

use self::tracker::Tracker;
use super::{CpuStrategy, place_joker};
use crate::old_maid::habit::{Belief, Habit, Tells};
use crate::old_maid::shuffle::{Shuffle, Skill};
use crate::old_maid::{Card, Chance, Draw, Event, History, View};

/// The chance that a player changes a habit between two rounds, and between two draws.
const CHANGE_BETWEEN_ROUNDS: f64 = 0.3;
const CHANGE_BETWEEN_DRAWS: f64 = 0.01;
const NEGLIGIBLE_RISK: f64 = 0.02;

#[derive(Default)]
pub struct Mentalist {
    /// All of these are by seat.
    sizes: Vec<usize>,
    histories: Vec<History>,
    drawing: Vec<Belief>,
    tracker: Tracker,
}

impl Mentalist {
    pub fn reading_of(&self, seat: usize) -> Tells {
        Tells {
            hides: self.tracker.hiding_habit(seat),
            draws: self.drawing.get(seat).map(Belief::likeliest),
        }
    }

    fn begin_round(&mut self, sizes: &[usize]) {
        self.sizes = sizes.to_vec();
        self.histories.resize_with(sizes.len(), History::default);
        self.drawing.resize_with(sizes.len(), Belief::default);
        self.tracker
            .begin_round(self.drawing.iter().map(Belief::suggested_hiding), CHANGE_BETWEEN_ROUNDS);
        for seat in 0..sizes.len() {
            self.revise_drawing(seat, |belief| {
                belief.blend(&Belief::default(), CHANGE_BETWEEN_ROUNDS)
            });
        }
    }

    /// How someone draws hints at where they hide, so the two beliefs move together.
    fn revise_drawing(&mut self, seat: usize, revise: impl FnOnce(&mut Belief)) {
        let before = self.drawing[seat].suggested_hiding();
        revise(&mut self.drawing[seat]);
        let after = self.drawing[seat].suggested_hiding();
        self.tracker.reweigh(seat, std::array::from_fn(|habit| after.0[habit] / before.0[habit]));
    }

    fn watch(&mut self, draw: &Draw) {
        let favourite = self.histories[draw.from].favourite(draw.of);
        self.revise_drawing(draw.seat, |belief| {
            belief.blend(&Belief::default(), CHANGE_BETWEEN_DRAWS);
            belief.saw(draw.position, draw.of, favourite);
        });
        self.tracker.drew(draw, &self.sizes);
        self.histories[draw.from].taken[draw.position] += 1;
        self.sizes[draw.from] -= 1;
        self.sizes[draw.seat] = self.sizes[draw.seat] + 1 - if draw.pair.is_some() { 2 } else { 0 };
    }
}

impl CpuStrategy for Mentalist {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        Skill::VETERAN.all_four()
    }

    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        if let Some(belief) =
            self.drawing.get(view.drawn_by()).filter(|_| hand.contains(&Card::JOKER))
        {
            let next_draw = belief
                .expect(&Habit::all().map(|habit| habit.spread(hand.len(), view.favourite())));
            place_joker(hand, chance.highest(&next_draw[..hand.len()]));
        }
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        // Risks this small count as none, which leaves it several cards to choose among at random.
        let safety =
            self.tracker.joker_chances(view.draws_from()).map(|risk| -risk.max(NEGLIGIBLE_RISK));
        chance.highest(&safety[..view.choices()])
    }

    fn observe(&mut self, _: usize, event: &Event) {
        match *event {
            Event::Dealt { ref sizes, .. } => self.begin_round(sizes),
            // A strategy that joins in the middle of a round has nothing to go on until the next.
            _ if self.sizes.is_empty() => {}
            Event::Discarded { seat, ref pairs } => {
                self.sizes[seat] -= 2 * pairs.len();
                self.tracker.dealt(seat, self.sizes[seat]);
            }
            Event::Arranged { seat, ref hand } => {
                let size = self.sizes[seat];
                self.tracker.arranged(seat, size, self.histories[seat].favourite(size));
                if let Some(hand) = hand {
                    self.tracker.learn(seat, hand.contains(&Card::JOKER));
                }
            }
            Event::Drew(ref draw) => self.watch(draw),
            Event::WentOut { seat, .. } => self.tracker.learn(seat, false),
            _ => {}
        }
    }
}
