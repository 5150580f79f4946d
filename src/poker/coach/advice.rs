//! What the Pro would do in a spot, what each action is worth, and the grade of one that was taken.
//!
//! It is made from a seat's view alone, and the same view always gets the same advice.

use super::equity::{could_be_right, reliance_on_range};
use super::limits::{BeyondTheCoach, check_limits};
use super::turn_solve::with_solved_worths;
use crate::poker::BIG_BLIND;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::Spot;
use crate::poker::lookahead::{HandReading, RoundState, SolvedAction, SolvedSpot, drop_the_beaten};
use crate::poker::seat::Seat;
use crate::poker::view::View;

/// What the Pro does this often is never a mistake.
const OFTEN: f64 = 0.1;
/// Two raises are one choice, if neither raises by more than this many times the other.
const LIKE_SIZES: f32 = 1.5;
/// The share of its margin by which a worth must fall short, to be charged. Before the flop the same
/// spots come again and again, so their small losses are charged too, and their errors even out.
const CHARGED_BEFORE_THE_FLOP: f64 = 0.4;
const CHARGED_AFTER_THE_FLOP: f64 = 1.0;
/// The margins against a range that is a guess allow for this share of it being any two cards.
const GUESSED_RANGE: f64 = 0.15;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// From the most passive to the largest raise.
    pub choices: Vec<ActionAdvice>,
    /// Whether the solve goes on to the showdown. If not, what comes after this round is estimated.
    pub is_solved: bool,
    /// Why the margins are wider than usual, if they are.
    pub weakness: Option<Weakness>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActionAdvice {
    pub action: Action,
    pub frequency: f64,
    /// The big blinds that it gains over folding, and by how many that may be out.
    pub ev: f64,
    pub margin: f64,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    /// The Pro does it too, or something like it.
    Sound,
    /// What it loses, if anything, is too little to be sure of.
    Close,
    /// It loses so many big blinds.
    Mistake(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// This opponent has done what the Pro hardly ever does, so their range is a guess.
    UnusualPlay(Seat),
    /// More than two are in the pot.
    Crowd,
}

impl ActionAdvice {
    /// What the Pro never does is not right, even where it loses too little to be charged for.
    pub fn is_a_right_answer(&self) -> bool {
        self.grade == Grade::Sound || self.frequency > 0.0
    }
}

impl Advice {
    /// It is the viewer's turn. `played` is among the choices too.
    pub fn on(view: &View<'_>, played: Option<Action>) -> Result<Self, BeyondTheCoach> {
        check_limits(view)?;
        let reading = HandReading::of(view.table);
        let (mut actions, is_solved) = actions_in(&reading.decision(), view);
        if let Some(played) = played.filter(|&played| actions.iter().all(|it| it.action != played))
        {
            actions.push(weigh(played, &actions, &reading, view));
            actions.sort_by_key(|it| it.action);
        }
        let weakness = weakness_of(&reading, view);
        let spot = view.spot();
        let widening = match weakness {
            Some(Weakness::UnusualPlay(seat)) => {
                GUESSED_RANGE * reliance_on_range(view, seat) * (spot.pot + spot.to_call) as f64
            }
            _ => 0.0,
        };
        let mut choices: Vec<_> = actions.iter().map(|it| ungraded(it, widening)).collect();
        let (all, state) = (choices.clone(), RoundState::of(view.table));
        for choice in &mut choices {
            choice.grade = grade(choice, &all, &state, &spot);
            // A guess is no ground for a charge that would go if the guess were wrong.
            if matches!(
                (choice.grade, weakness),
                (Grade::Mistake(_), Some(Weakness::UnusualPlay(_)))
            ) && could_be_right(choice.action, view)
            {
                choice.grade = Grade::Close;
            }
        }
        Ok(Self { choices, is_solved, weakness })
    }

    pub fn choice_for(&self, action: Action) -> Option<&ActionAdvice> {
        self.choices.iter().find(|choice| choice.action == action)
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
        let folds = self.choice_for(Action::Fold).map_or(0.0, |fold| fold.frequency);
        if folds >= OFTEN { Action::Fold } else { self.likeliest().action }
    }
}

/// The viewer's actions, and whether their worths were solved to the showdown.
fn actions_in(decision: &SolvedSpot, view: &View<'_>) -> (Vec<SolvedAction>, bool) {
    let estimated = decision.actions(view.hole);
    match with_solved_worths(view, &estimated) {
        Some(mut solved) => {
            drop_the_beaten(&mut solved);
            (solved, true)
        }
        None => (estimated, view.spot().street == Street::River),
    }
}

/// An action that is not on the Pro's menu. It takes a solve of its own, unless it comes to the same
/// as one of the `usual` ones.
fn weigh(
    action: Action,
    usual: &[SolvedAction],
    reading: &HandReading,
    view: &View<'_>,
) -> SolvedAction {
    let state = RoundState::of(view.table);
    let same = usual.iter().find(|it| state.size_ratio(&view.spot(), it.action, action) == 1.0);
    let solved = || {
        actions_in(&reading.decision_with(action), view)
            .0
            .into_iter()
            .find(|it| it.action == action)
    };
    let weighed = if action == Action::Fold { None } else { same.copied().or_else(solved) };
    let (ev, margin) = weighed.map_or((0.0, 0.0), |it| (it.ev, it.margin));
    SolvedAction { action, frequency: 0.0, ev, margin }
}

fn weakness_of(reading: &HandReading, view: &View<'_>) -> Option<Weakness> {
    let live = view.table.betting().live;
    let in_the_pot = RoundState::of(view.table).in_the_pot(view.seat);
    let unusual = reading.unusual.and(live).without(view.seat).iter().next();
    unusual.map(Weakness::UnusualPlay).or((in_the_pot.len() > 2).then_some(Weakness::Crowd))
}

/// `widening` is in chips.
fn ungraded(solved: &SolvedAction, widening: f64) -> ActionAdvice {
    let widened = if solved.action == Action::Fold { 0.0 } else { widening };
    ActionAdvice {
        action: solved.action,
        frequency: solved.frequency.into(),
        ev: f64::from(solved.ev) / BIG_BLIND as f64,
        margin: (f64::from(solved.margin) + widened) / BIG_BLIND as f64,
        grade: Grade::Close,
    }
}

/// A choice is measured against the Pro's own mix of all the `choices`.
fn grade(
    choice: &ActionAdvice,
    choices: &[ActionAdvice],
    state: &RoundState,
    spot: &Spot,
) -> Grade {
    let is_alike =
        |it: &&ActionAdvice| state.size_ratio(spot, it.action, choice.action) <= LIKE_SIZES;
    if choices.iter().filter(is_alike).map(|it| it.frequency).sum::<f64>() >= OFTEN {
        return Grade::Sound;
    }
    let of_the_mix = |figure: fn(&ActionAdvice) -> f64| -> f64 {
        choices.iter().map(|it| it.frequency * figure(it)).sum()
    };
    let loss = of_the_mix(|it| it.ev) - choice.ev;
    let charged = if spot.street == Street::Preflop {
        CHARGED_BEFORE_THE_FLOP
    } else {
        CHARGED_AFTER_THE_FLOP
    };
    if loss > charged * choice.margin.max(of_the_mix(|it| it.margin)) {
        Grade::Mistake(loss)
    } else {
        Grade::Close
    }
}
