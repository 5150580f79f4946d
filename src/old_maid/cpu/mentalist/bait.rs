//! Bait and faces: whether a drawer falls for the Mentalist's, and what a holder means by theirs.

use crate::old_maid::Chance;
use crate::old_maid::history::ChoiceCount;

/// Older draws count for this share less with each new one, since people learn too.
const FADING: f32 = 0.05;
/// A liking has to be this many times chance, or as far below it, to be acted on.
const CLEAR_LIKING: f32 = 1.25;

/// `by_habit` is the chance that they would have taken that card anyway.
pub fn note_response(tally: &mut ChoiceCount, was_taken: bool, by_habit: f32) {
    tally.chosen *= 1.0 - FADING;
    tally.by_chance *= 1.0 - FADING;
    tally.note(was_taken, by_habit);
}

/// Whether the drawer takes a card that is singled out. None if that is not clear.
pub fn is_drawn_to_it(tally: ChoiceCount) -> Option<bool> {
    let liking = tally.liking();
    (!(1.0 / CLEAR_LIKING..=CLEAR_LIKING).contains(&liking)).then_some(liking > 1.0)
}

/// The card to single out: the joker for someone who takes such a card, and another for someone who
/// shuns it. Any card will do for finding out which they are.
pub fn position_for(
    tally: ChoiceCount,
    joker: Option<usize>,
    size: usize,
    chance: &mut Chance,
) -> usize {
    match (joker, is_drawn_to_it(tally)) {
        (Some(joker), Some(true)) => joker,
        (Some(joker), Some(false)) => chance.other_than(joker, size),
        _ => chance.below(size),
    }
}

/// How likely it is that a holder's bait is always the joker, is never it, or is any card.
#[derive(Clone, Copy)]
pub struct BaitHonesty([f32; 3]);

impl Default for BaitHonesty {
    fn default() -> Self {
        Self([0.25, 0.25, 0.5])
    }
}

impl BaitHonesty {
    /// By kind of holder: how many times likelier the bait makes it that its card is the joker.
    const ODDS: [f32; 3] = [30.0, 1.0 / 30.0, 1.0];

    /// `chances` of the joker's position, now that `bait` is pushed up.
    pub fn revise(self, chances: &[f32], bait: usize) -> Vec<f32> {
        let by_kind = Self::ODDS.map(|odds| with_odds(chances, bait, odds));
        let chance_of = |position: usize| (0..3).map(|it| self.0[it] * by_kind[it][position]).sum();
        (0..chances.len()).map(chance_of).collect()
    }

    /// `fit` says how likely what was then seen is, given the chances of the joker's position.
    pub fn learn(&mut self, chances: &[f32], bait: usize, fit: impl Fn(&[f32]) -> f32) {
        let fits = Self::ODDS.map(|odds| fit(&with_odds(chances, bait, odds)));
        let total: f32 = (0..3).map(|kind| self.0[kind] * fits[kind]).sum();
        if total > 0.0 {
            for (kind, prior) in Self::default().0.into_iter().enumerate() {
                self.0[kind] = (1.0 - FADING) * self.0[kind] * fits[kind] / total + FADING * prior;
            }
        }
    }
}

fn with_odds(chances: &[f32], bait: usize, odds: f32) -> Vec<f32> {
    let mut chances = chances.to_vec();
    chances[bait] *= odds;
    let total: f32 = chances.iter().sum();
    chances.iter().map(|chance| chance / total).collect()
}
