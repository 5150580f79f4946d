//! Follows the joker round the table, as a matter of probability.
//!
//! There is one [`Theory`] for each seat that might hold it. Each theory has its own beliefs about
//! everyone's hiding habits, because what a draw says about a habit depends on who had the joker.
//! When the joker could have reached a seat in two ways, the two theories are averaged.

use crate::old_maid::Draw;
use crate::old_maid::habit::{Belief, Habit, Spread, Tell};

#[derive(Clone)]
struct Theory {
    /// The chance that this seat holds the joker.
    weight: f64,
    /// Each seat's hiding habit, if so.
    habits: Vec<Belief>,
    /// Where in this seat's hand it is, under each habit.
    places: [Spread; Habit::COUNT],
}

#[derive(Default)]
pub struct Tracker {
    /// By the seat that holds the joker.
    theories: Vec<Theory>,
}

impl Tracker {
    /// `if_changed` is, for each seat, what to expect should it have changed its habit.
    pub fn begin_round(&mut self, if_changed: impl Iterator<Item = Belief>, chance_of_change: f64) {
        let carry_over = |(seat, mut belief): (usize, Belief)| {
            if let Some(learnt) = self.overall_belief(seat) {
                belief.blend(&learnt, 1.0 - chance_of_change);
            }
            belief
        };
        let habits: Vec<_> = if_changed.enumerate().map(carry_over).collect();
        let seats = habits.len();
        self.theories = vec![Theory { weight: 0.0, habits, places: Default::default() }; seats];
    }

    /// Takes in evidence about the hiding habit of `seat` that has nothing to do with the joker.
    pub fn reweigh(&mut self, seat: usize, likelihoods: [f64; Habit::COUNT]) {
        self.theories.iter_mut().for_each(|theory| _ = theory.habits[seat].weigh(likelihoods));
    }

    /// Any card left after the first discards is as likely to be the joker as any other.
    pub fn dealt(&mut self, seat: usize, size: usize) {
        self.theories[seat].weight = size as f64;
    }

    pub fn arranged(&mut self, seat: usize, size: usize, favourite: usize) {
        self.theories[seat].places = Habit::all().map(|habit| habit.spread(size, favourite));
    }

    /// It has become certain whether `seat` holds the joker.
    pub fn learn(&mut self, seat: usize, holds: bool) {
        for (holder, theory) in self.theories.iter_mut().enumerate() {
            if (holder == seat) != holds {
                theory.weight = 0.0;
            }
        }
    }

    /// `sizes` are the hands before the draw.
    pub fn drew(&mut self, draw: &Draw, sizes: &[usize]) {
        let joker_fits = draw.pair.is_none() && draw.card.is_none_or(|card| card.is_joker());
        let mut passed = self.theories[draw.from].clone();
        let found =
            passed.habits[draw.from].weigh(passed.places.map(|places| places[draw.position]));
        passed.weight *= if joker_fits { found } else { 0.0 };

        let kept = &mut self.theories[draw.from];
        kept.weight *= kept.habits[draw.from]
            .weigh(kept.places.map(|places| (1.0 - places[draw.position]).max(0.0)));
        kept.places.iter_mut().for_each(|places| remove_position(places, draw.position));
        for (holder, theory) in self.theories.iter_mut().enumerate() {
            theory.weight *= fit_of_an_ordinary_card(draw, sizes, holder);
        }

        let receiver = &mut self.theories[draw.seat];
        receiver.weight += passed.weight;
        if passed.weight > 0.0 {
            let share = passed.weight / receiver.weight;
            receiver
                .habits
                .iter_mut()
                .zip(&passed.habits)
                .for_each(|(own, other)| own.blend(other, share));
        }
        let total: f64 = self.theories.iter().map(|theory| theory.weight).sum();
        self.theories.iter_mut().for_each(|theory| theory.weight /= total.max(f64::MIN_POSITIVE));
    }

    /// Where the joker is in the hand of `seat`, should it be there. All zero if it cannot be.
    pub fn joker_chances(&self, seat: usize) -> Spread {
        let theory = self.theories.get(seat).filter(|theory| theory.weight > 0.0);
        theory.map(|theory| theory.habits[seat].expect(&theory.places)).unwrap_or_default()
    }

    /// None when no joker is in play.
    pub fn hiding_habit(&self, seat: usize) -> Option<Tell> {
        self.overall_belief(seat).map(|belief| belief.likeliest())
    }

    fn overall_belief(&self, seat: usize) -> Option<Belief> {
        let (mut belief, mut total) = (Belief::default(), 0.0);
        for theory in self.theories.iter().filter(|theory| theory.weight > 0.0) {
            total += theory.weight;
            belief.blend(&theory.habits[seat], theory.weight / total);
        }
        (total > 0.0).then_some(belief)
    }
}

/// How likely what was seen is, if an ordinary card was drawn and `holder` has the joker.
fn fit_of_an_ordinary_card(draw: &Draw, sizes: &[usize], holder: usize) -> f64 {
    if let Some(card) = draw.card {
        return f64::from(!card.is_joker());
    }
    // The card's partner is among the ordinary cards outside the hand that it came from.
    let elsewhere =
        (sizes.iter().sum::<usize>() - draw.of).saturating_sub(usize::from(holder != draw.from));
    let pairing = sizes[draw.seat].saturating_sub(usize::from(holder == draw.seat)) as f64
        / elsewhere.max(1) as f64;
    // A rank with four cards left has three partners, so neither outcome is ever ruled out.
    (if draw.pair.is_some() { pairing } else { 1.0 - pairing }).max(0.01)
}

/// The chances once the card at `position` has gone and was not the joker.
fn remove_position(places: &mut Spread, position: usize) {
    places[position] = 0.0;
    places[position..].rotate_left(1);
    let total: f64 = places.iter().sum();
    places.iter_mut().for_each(|chance| *chance /= total.max(f64::MIN_POSITIVE));
}
