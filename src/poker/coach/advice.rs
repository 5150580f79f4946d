//! What the Pro would do in a spot, what each action is worth, and the grade of one that was taken.
//!
//! It is made from a seat's view alone, and the same view always gets the same advice.

use super::action_matcher::ActionMatcher;
use super::action_values::{ActionValues, CandidateAction};
use crate::poker::BIG_BLIND;
use crate::poker::betting::Action;
use crate::poker::pro::Pro;
use crate::poker::view::View;

/// What the Pro does this often is never a mistake.
const OFTEN: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// From the most passive to the largest raise.
    pub choices: Vec<ActionAdvice>,
    /// Against the opponents' likely ranges.
    pub equity: f64,
    /// Whether the figures come from a solve. If not, they are estimates.
    pub is_solved: bool,
    likeness: ActionMatcher,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActionAdvice {
    pub action: Action,
    pub frequency: f64,
    /// The big blinds that it gains over folding.
    pub ev: f64,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    /// The Pro does it too.
    Sound,
    /// What it loses, if anything, is within the noise.
    Close,
    /// It loses so many big blinds.
    Mistake(f64),
}

impl Advice {
    /// It is the viewer's turn. `played` is among the choices, unless one is like it.
    ///
    /// Actions that are mixed are equally good, and no other is better. So gaps within the noise are
    /// not shown against the Pro, and where a gap is beyond the noise, the Pro gives way.
    pub fn on(pro: Pro, view: &View<'_>, played: Option<Action>) -> Self {
        let mut weighing = ActionValues::of(pro, view, played);
        give_way(&mut weighing);
        let likeness = ActionMatcher::at(view);
        let candidates = &weighing.candidates;
        let taken = || candidates.iter().filter(|candidate| candidate.frequency > 0.0);
        let best = if taken().any(|candidate| candidate.action == Action::Fold) {
            0.0
        } else {
            taken().map(|it| it.frequency * it.worth.mean).sum::<f64>().max(0.0)
        };
        let choice = |candidate: &CandidateAction| {
            let CandidateAction { action, frequency, .. } = *candidate;
            let chips = if frequency > 0.0 { best } else { candidate.worth.mean.min(best) };
            let alike = candidates.iter().filter(|it| likeness.holds(it.action, action));
            let grade = if alike.map(|it| it.frequency).sum::<f64>() >= OFTEN
                || is_usual(pro, view, action)
            {
                Grade::Sound
            } else if chips < best && taken().any(|it| weighing.sure_lead(it, candidate) > 0.0) {
                Grade::Mistake((best - chips) / BIG_BLIND as f64)
            } else {
                Grade::Close
            };
            ActionAdvice { action, frequency, ev: chips / BIG_BLIND as f64, grade }
        };
        Self {
            choices: candidates.iter().map(choice).collect(),
            equity: weighing.equity,
            is_solved: weighing.is_solved,
            likeness,
        }
    }

    /// The grade of the action that [`Self::on`] was given, or of one of the choices.
    pub fn grade_of(&self, played: Action) -> Grade {
        self.choice_for(played).map_or(Grade::Close, |choice| choice.grade)
    }

    pub fn likeliest(&self) -> &ActionAdvice {
        let likeliest = self.choices.iter().max_by(|a, b| a.frequency.total_cmp(&b.frequency));
        likeliest.expect("there is always a choice")
    }

    /// What to tell someone who chose badly. Where the Pro mixes a fold with a bluff, it is the fold:
    /// they are worth the same, and the bluff would read as value that was missed.
    pub fn remedy(&self) -> Action {
        let is_a_usual_fold =
            |it: &ActionAdvice| it.action == Action::Fold && it.frequency >= OFTEN;
        if self.choices.iter().any(is_a_usual_fold) {
            Action::Fold
        } else {
            self.likeliest().action
        }
    }

    /// The choice that stands for `played`: the nearest of those like it.
    pub fn choice_for(&self, played: Action) -> Option<&ActionAdvice> {
        let alike = self.choices.iter().filter(|it| self.likeness.holds(it.action, played));
        let gap = |choice: &ActionAdvice| self.likeness.distance(choice.action, played);
        alike.min_by(|one, other| gap(one).total_cmp(&gap(other)))
    }
}

/// Whether the blueprint often does something like `action`. That takes no weighing to tell.
pub fn is_usual(pro: Pro, view: &View<'_>, action: Action) -> bool {
    let (menu, mix) = pro.options(view);
    let likeness = ActionMatcher::at(view);
    let alike = menu.actions.into_iter().zip(mix).filter(|it| likeness.holds(it.0, action));
    f64::from(alike.map(|(_, share)| share).sum::<f32>()) >= OFTEN
}

/// Moves the frequency of each action that is surely beaten to the one that most surely beats it.
fn give_way(weighing: &mut ActionValues) {
    let mut worst_first: Vec<usize> = (0..weighing.candidates.len()).collect();
    let mean = |nth: usize| weighing.candidates[nth].worth.mean;
    worst_first.sort_by(|&one, &other| mean(one).total_cmp(&mean(other)));
    for beaten in worst_first {
        let offered = weighing.candidates.iter().enumerate().filter(|(_, it)| it.may_take_over);
        let leads =
            offered.map(|(nth, it)| (nth, weighing.sure_lead(it, &weighing.candidates[beaten])));
        let surest = leads.max_by(|one, other| one.1.total_cmp(&other.1));
        if let Some((better, _)) = surest.filter(|&(_, lead)| lead > 0.0) {
            let frequency = std::mem::take(&mut weighing.candidates[beaten].frequency);
            weighing.candidates[better].frequency += frequency;
        }
    }
}
