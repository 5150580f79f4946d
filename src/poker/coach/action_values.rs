//! The Pro's actions in one spot, each with its worth, before the two are made to agree.

use std::collections::BTreeMap;

use super::action_matcher::ActionMatcher;
use super::ev::Ev;
use super::opponent_ranges::{contenders, equity, ranges};
use super::rollout::roll_out;
use crate::poker::betting::Action;
use crate::poker::pro::{Pro, Subgame, SubgameSolution};
use crate::poker::range::Range;
use crate::poker::seat::Seat;
use crate::poker::view::View;

/// What the method itself may be out by, as a share of the pot: a solve stops early, and the
/// blueprint's later play is not perfect.
const DOUBT: f64 = 0.03;
/// An estimate that goes against the Pro has all of its training against it.
const DOUBT_AGAINST_THE_PRO: f64 = 0.1;
/// So many standard errors are put down to chance.
const ERRORS: f64 = 2.0;

pub struct CandidateAction {
    pub action: Action,
    pub frequency: f64,
    pub worth: Ev,
    /// Whether it may be advised in place of the Pro's action. Not if it is only here because it was
    /// played, nor if it is an estimated raise, which may just be one that the blueprint answers badly.
    pub may_take_over: bool,
}

pub struct ActionValues {
    /// From the most passive to the largest raise.
    pub candidates: Vec<CandidateAction>,
    pub equity: f64,
    pub is_solved: bool,
    pot: f64,
}

impl ActionValues {
    /// `played` is weighed too, unless the Pro has an action like it.
    pub fn of(pro: Pro, view: &View<'_>, played: Option<Action>) -> Self {
        let solved =
            Subgame::of(view).and_then(|subgame| Self::solved(pro, view, &subgame, played));
        let mut weighing = solved.unwrap_or_else(|| Self::estimated(pro, view, played));
        let has_a_fold = weighing.candidates.iter().any(|it| it.action == Action::Fold);
        if played == Some(Action::Fold) && !has_a_fold {
            weighing.candidates.push(CandidateAction {
                action: Action::Fold,
                frequency: 0.0,
                worth: Ev::exact(0.0),
                may_take_over: false,
            });
        }
        weighing.candidates.sort_by_key(|candidate| candidate.action);
        weighing
    }

    fn solved(
        pro: Pro,
        view: &View<'_>,
        subgame: &Subgame<'_>,
        played: Option<Action>,
    ) -> Option<Self> {
        let mut solution = subgame.appraise(pro, None)?;
        let trial = played.filter(|&played| matches!(played, Action::RaiseTo(_)));
        if trial.is_some_and(|trial| lacks(view, &solution.options, trial)) {
            solution = subgame.appraise(pro, trial)?;
        }
        let SubgameSolution { options, values, rivals } = solution;
        let candidate = |(action, frequency)| {
            let first = options.iter().position(|&(offered, _)| offered == action)?;
            let value = if action == Action::Fold { 0.0 } else { values[first] };
            Some(CandidateAction {
                action,
                frequency,
                worth: Ev::exact(value),
                may_take_over: true,
            })
        };
        Some(Self {
            candidates: merged(&options).into_iter().filter_map(candidate).collect(),
            equity: equity(view, vec![rivals])?,
            is_solved: true,
            pot: pot_after_calling(view),
        })
    }

    fn estimated(pro: Pro, view: &View<'_>, played: Option<Action>) -> Self {
        let (menu, mix) = pro.options(view);
        let mut options: Vec<_> = menu.actions.into_iter().zip(mix).collect();
        options.extend(played.filter(|&played| lacks(view, &options, played)).map(|it| (it, 0.0)));
        let options = merged(&options);

        let ranges = ranges(pro, view);
        // Ranges that can hardly be dealt together are alike, and so share the pot.
        let even = 1.0 / (ranges.len() + 1) as f64;
        let equity = equity(view, contenders(pro, view, ranges.clone())).unwrap_or(even);

        let actions: Vec<_> = options.iter().map(|&(action, _)| action).collect();
        let worths = worths(pro, view, &ranges, equity, &actions);
        let candidate = |((action, frequency), worth)| CandidateAction {
            action,
            frequency,
            worth,
            may_take_over: action <= Action::Call && menu.actions.contains(&action),
        };
        Self {
            candidates: options.into_iter().zip(worths).map(candidate).collect(),
            equity,
            is_solved: false,
            pot: pot_after_calling(view),
        }
    }

    /// By how many chips `one` beats `other`, beyond what chance and the method could explain.
    pub fn sure_lead(&self, one: &CandidateAction, other: &CandidateAction) -> f64 {
        let doubt = match (self.is_solved, one.worth.is_exact() && other.worth.is_exact()) {
            (false, true) => 0.0,
            (false, false) if other.frequency > 0.0 => DOUBT_AGAINST_THE_PRO,
            _ => DOUBT,
        };
        let noise = ERRORS * one.worth.error_against(&other.worth) + doubt * self.pot;
        one.worth.mean - other.worth.mean - noise
    }
}

fn pot_after_calling(view: &View<'_>) -> f64 {
    (view.spot().pot + view.spot().to_call) as f64
}

fn lacks(view: &View<'_>, options: &[(Action, f32)], action: Action) -> bool {
    !options.iter().any(|&(offered, _)| ActionMatcher::at(view).holds(offered, action))
}

/// Each action once, with the sum of its shares.
fn merged(options: &[(Action, f32)]) -> Vec<(Action, f64)> {
    let mut frequencies = BTreeMap::new();
    for &(action, share) in options {
        *frequencies.entry(action).or_default() += f64::from(share);
    }
    frequencies.into_iter().collect()
}

/// By action. Those that cannot be worked out are played out.
fn worths(
    pro: Pro,
    view: &View<'_>,
    ranges: &[(Seat, Range)],
    equity: f64,
    actions: &[Action],
) -> Vec<Ev> {
    let known = |action| known_worth(view, action, equity).map(Ev::exact);
    let unknown: Vec<_> = actions.iter().copied().filter(|&it| known(it).is_none()).collect();
    let mut sampled = roll_out(pro, view, ranges, &unknown).into_iter();
    actions.iter().filter_map(|&action| known(action).or_else(|| sampled.next())).collect()
}

/// A fold is worth nothing. A call that ends all betting for a single pot is worth what its equity
/// makes of the price.
fn known_worth(view: &View<'_>, action: Action, equity: f64) -> Option<f64> {
    match action {
        Action::Fold => Some(0.0),
        Action::Call => {
            let mut hand = view.table.supposing(view.table.board());
            hand.act(view.seat, Action::Call).ok()?;
            let odds =
                view.pot_odds().filter(|_| hand.is_over() && hand.betting.pots().len() == 1)?;
            Some(view.spot().to_call as f64 * (equity / odds - 1.0))
        }
        Action::RaiseTo(_) => None,
    }
}
