//! Follows the joker round the table, as a matter of probability.
//!
//! There is one [`Hypothesis`] for each seat that might hold it. Each theory has its own beliefs about
//! everyone's hiding habits, because what a draw says about a habit depends on who had the joker.
//! When the joker could have reached a seat in two ways, the two theories are averaged.

use crate::old_maid::habit::{Belief, ChoiceKind, Cues, Forecast, JokerHandling};
use crate::old_maid::{Draw, Seat};

#[derive(Clone)]
struct Hypothesis {
    /// The chance that this seat holds the joker.
    weight: f32,
    /// Each seat's hiding habit, if so.
    habits: Vec<Belief>,
    /// Where in this seat's hand it is, under each habit.
    places: Forecast,
}

#[derive(Default)]
pub struct JokerTracker {
    /// By the seat that holds the joker.
    theories: Vec<Hypothesis>,
}

impl JokerTracker {
    /// `habits` are by seat.
    pub fn begin_round(&mut self, habits: Vec<Belief>) {
        let seats = habits.len();
        self.theories =
            vec![Hypothesis { weight: 0.0, habits, places: Forecast::default() }; seats];
    }

    /// Any card left after the first discards is as likely to be the joker as any other.
    pub fn dealt(&mut self, seat: Seat, size: usize) {
        self.theories[seat].weight = size as f32;
    }

    pub fn arranged(&mut self, seat: Seat, cues: &Cues<'_>, timed_out: bool) {
        let theory = &mut self.theories[seat];
        if theory.weight <= 0.0 {
            return;
        }
        if timed_out || cues.size == 1 {
            theory.places = Forecast::unchosen(ChoiceKind::Hiding, cues.size);
        } else {
            theory.habits[seat].move_on(JokerHandling::Hides(cues.size));
            theory.places = Forecast::new(ChoiceKind::Hiding, cues);
        }
    }

    /// It has become certain whether `seat` holds the joker.
    pub fn learn(&mut self, seat: Seat, holds: bool) {
        for (holder, theory) in self.theories.iter_mut().enumerate() {
            if (holder == seat.index()) != holds {
                theory.weight = 0.0;
            }
        }
    }

    /// `sizes` are the hands before the draw.
    pub fn drew(&mut self, draw: &Draw, sizes: &[usize]) {
        let passed = self.if_it_was_passed(draw);
        let kept = &mut self.theories[draw.from];
        if kept.weight > 0.0 {
            kept.weight *= kept.habits[draw.from].ruled_out(draw.position, &kept.places);
            kept.places.remove(draw.position);
        }
        // Unless the drawer arranges the hand again, the joker is still where it was put.
        let drawers = &mut self.theories[draw.seat];
        if draw.pair.is_some() && drawers.weight > 0.0 {
            drawers.places.remove_unseen();
        }
        for (holder, theory) in self.theories.iter_mut().enumerate() {
            theory.weight *= fit_of_an_ordinary_card(draw, sizes, holder);
        }
        if let Some(passed) = passed {
            let receiver = &mut self.theories[draw.seat];
            receiver.weight += passed.weight;
            let share = passed.weight / receiver.weight;
            for (own, other) in receiver.habits.iter_mut().zip(&passed.habits) {
                own.blend(other, share);
            }
        }
        let total = self.total_weight();
        self.theories.iter_mut().for_each(|theory| theory.weight /= total);
    }

    /// None if the card cannot have been the joker.
    fn if_it_was_passed(&self, draw: &Draw) -> Option<Hypothesis> {
        let joker_fits = draw.pair.is_none() && draw.card.is_none_or(|card| card.is_joker());
        let holder = Some(&self.theories[draw.from]).filter(|it| joker_fits && it.weight > 0.0);
        let mut passed = holder?.clone();
        passed.weight *= passed.habits[draw.from].saw(draw.position, &passed.places);
        passed.habits[draw.seat].move_on(JokerHandling::Draws);
        Some(passed).filter(|passed| passed.weight > 0.0)
    }

    fn total_weight(&self) -> f32 {
        self.theories.iter().map(|theory| theory.weight).sum::<f32>().max(f32::MIN_POSITIVE)
    }

    pub fn chance_of_holding(&self, seat: Seat) -> f32 {
        self.theories[seat].weight / self.total_weight()
    }

    /// Where the joker is in the hand of `seat`, should it be there. None if it cannot be.
    pub fn joker_chances(&self, seat: Seat, own: Seat) -> Option<Vec<f32>> {
        let theory = self.theories.get(seat.index()).filter(|theory| theory.weight > 0.0)?;
        let mut belief = theory.habits[seat].clone();
        for other in Seat::all(self.theories.len()).filter(|other| ![seat, own].contains(other)) {
            belief.take_a_hint_from(&theory.habits[other]);
        }
        Some(belief.expect(&theory.places))
    }

    /// None when no joker is in play.
    pub fn hiding_habit(&self, seat: Seat) -> Option<Belief> {
        let mut possible = self.theories.iter().filter(|theory| theory.weight > 0.0);
        let first = possible.next()?;
        let mut belief = first.habits[seat].clone();
        let mut total = first.weight;
        for theory in possible {
            total += theory.weight;
            belief.blend(&theory.habits[seat], theory.weight / total);
        }
        Some(belief)
    }
}

/// How likely what was seen is, if an ordinary card was drawn and `holder` has the joker.
fn fit_of_an_ordinary_card(draw: &Draw, sizes: &[usize], holder: usize) -> f32 {
    if draw.card.is_some_and(|card| card.is_joker()) {
        return 0.0;
    }
    let ordinary = |seat: usize| sizes[seat].saturating_sub(usize::from(seat == holder)) as f32;
    let hands = sizes.iter().filter(|&&size| size > 0).count();
    let in_all = sizes.iter().sum::<usize>() as f32 - 1.0;
    // Each ordinary card has its partner in another hand. Among three hands, their sizes settle how
    // many pairs any two share. Among more, this is the most even way to share them.
    let in_both = ordinary(draw.seat) + ordinary(draw.from);
    let (shared, doubt) = match hands {
        ..=2 => (ordinary(draw.from), 0.001),
        3 => (in_both - in_all / 2.0, 0.001),
        _ => ((in_both - in_all / (hands - 1) as f32) / (hands - 2) as f32, 0.05),
    };
    let pairing = (shared / ordinary(draw.from).max(1.0)).clamp(doubt, 1.0 - doubt);
    if draw.pair.is_some() { pairing } else { 1.0 - pairing }
}
