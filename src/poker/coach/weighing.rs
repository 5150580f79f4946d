//! The Pro's actions in one spot, each with its worth, before the two are made to agree.

use super::opposition::{contenders, equity, ranges};
use super::rollout::roll_out;
use super::worth::Worth;
use crate::poker::betting::Action;
use crate::poker::hand::Spot;
use crate::poker::pro::{Pro, Solution, Subgame};
use crate::poker::view::View;

/// Two raises are one choice, if neither raises by more than this many times the other.
const LIKE_SIZES: f64 = 1.5;
/// What the method itself may be out by, as a share of the pot: a solve stops early, and the
/// blueprint's later play is not perfect.
const DOUBT: f64 = 0.03;
/// An estimate that goes against the Pro has all of its training against it.
const DOUBT_AGAINST_THE_PRO: f64 = 0.1;
/// So many standard errors are put down to chance.
const ERRORS: f64 = 2.0;

pub struct Candidate {
    pub action: Action,
    pub frequency: f64,
    pub worth: Worth,
    /// Whether it may be advised in place of the Pro's action. Not if it is only here because it was
    /// played, nor if it is an estimated raise, which may just be one that the blueprint answers badly.
    pub may_take_over: bool,
}

pub struct Weighing {
    /// From the most passive to the largest raise.
    pub candidates: Vec<Candidate>,
    pub equity: f64,
    pub is_solved: bool,
    pot: f64,
}

/// How many times the one raise is of the other. Infinite for actions of different kinds.
pub fn distance(spot: &Spot, one: Action, other: Action) -> f64 {
    match (one, other) {
        (Action::RaiseTo(one), Action::RaiseTo(other)) => {
            (one.max(other) - spot.bet) as f64 / (one.min(other) - spot.bet) as f64
        }
        _ if one == other => 1.0,
        _ => f64::INFINITY,
    }
}

pub fn is_like(spot: &Spot, one: Action, other: Action) -> bool {
    distance(spot, one, other) <= LIKE_SIZES
}

impl Weighing {
    /// `played` is weighed too, unless the Pro has an action like it.
    pub fn of(pro: Pro, view: &View<'_>, played: Option<Action>) -> Self {
        let solved =
            Subgame::of(view).and_then(|subgame| Self::solved(pro, view, &subgame, played));
        let mut weighing = solved.unwrap_or_else(|| Self::estimated(pro, view, played));
        if played == Some(Action::Fold) {
            weighing.add_if_new(Action::Fold, 0.0, Worth::exact(0.0), false);
        }
        weighing.candidates.sort_by_key(|candidate| candidate.action);
        weighing
    }

    fn empty(view: &View<'_>, equity: f64, is_solved: bool) -> Self {
        let spot = view.spot();
        Self { candidates: Vec::new(), equity, is_solved, pot: (spot.pot + spot.to_call) as f64 }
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
        let Solution { options, values, rivals } = solution;
        let mut weighing = Self::empty(view, equity(view, vec![rivals])?, true);
        for ((action, share), value) in options.into_iter().zip(values) {
            let value = if action == Action::Fold { 0.0 } else { value };
            weighing.add_if_new(action, share.into(), Worth::exact(value), true);
        }
        Some(weighing)
    }

    fn estimated(pro: Pro, view: &View<'_>, played: Option<Action>) -> Self {
        let (menu, mix) = pro.options(view);
        let mut options: Vec<_> = menu.actions.into_iter().zip(mix).collect();
        options.extend(played.filter(|&played| lacks(view, &options, played)).map(|it| (it, 0.0)));
        let ranges = ranges(pro, view);
        // Ranges that can hardly be dealt together are alike, and so share the pot.
        let even = 1.0 / (ranges.len() + 1) as f64;
        let equity = equity(view, contenders(pro, view, ranges.clone())).unwrap_or(even);

        let mut weighing = Self::empty(view, equity, false);
        let mut unknown = Vec::new();
        for (action, share) in options {
            let known = known_worth(view, action, equity);
            if known.is_none() && !unknown.contains(&action) {
                unknown.push(action);
            }
            let worth = Worth::exact(known.unwrap_or(0.0));
            let may_take_over = action <= Action::Call && menu.actions.contains(&action);
            weighing.add_if_new(action, share.into(), worth, may_take_over);
        }
        if !unknown.is_empty() {
            let candidates = weighing.candidates.iter_mut();
            let unweighed = candidates.filter(|candidate| unknown.contains(&candidate.action));
            for (candidate, worth) in unweighed.zip(roll_out(pro, view, &ranges, &unknown)) {
                candidate.worth = worth;
            }
        }
        weighing
    }

    /// An action that is here already only becomes more frequent.
    fn add_if_new(&mut self, action: Action, frequency: f64, worth: Worth, may_take_over: bool) {
        match self.candidates.iter_mut().find(|candidate| candidate.action == action) {
            Some(same) => same.frequency += frequency,
            None => self.candidates.push(Candidate { action, frequency, worth, may_take_over }),
        }
    }

    /// By how many chips `one` beats `other`, beyond what chance and the method could explain.
    pub fn sure_lead(&self, one: &Candidate, other: &Candidate) -> f64 {
        let doubt = match (self.is_solved, one.worth.is_exact() && other.worth.is_exact()) {
            (false, true) => 0.0,
            (false, false) if other.frequency > 0.0 => DOUBT_AGAINST_THE_PRO,
            _ => DOUBT,
        };
        let noise = ERRORS * one.worth.error_against(&other.worth) + doubt * self.pot;
        one.worth.mean - other.worth.mean - noise
    }
}

fn lacks(view: &View<'_>, options: &[(Action, f32)], action: Action) -> bool {
    !options.iter().any(|&(offered, _)| is_like(&view.spot(), offered, action))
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
