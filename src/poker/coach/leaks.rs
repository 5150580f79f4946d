//! Groups mistakes into habits, where there are enough of them to call it one.

use std::collections::BTreeMap;

use super::mistake::Mistake;
use super::spot_kind::SpotKind;
use crate::poker::Chips;
use crate::poker::betting::{Action, Street};

/// A habit that costs less, in big blinds a hundred hands, is not worth a player's thought.
const LEAST_COST: f64 = 0.3;
/// A bet of more pots than this loses by its size, whatever the Pro would have done.
const WILD_POTS: Chips = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeakKind {
    Folds,
    Limps,
    Calls,
    CallsInsteadOfRaising,
    ChecksInsteadOfBetting,
    Bets,
    Raises,
    TooLarge,
    TooSmall,
}

impl LeakKind {
    fn of(mistake: &Mistake) -> Self {
        let spot = &mistake.question.spot;
        let is_unraised = spot.street == Street::Preflop && spot.raises == 0;
        let is_wild = |to| to - spot.bet > WILD_POTS * (spot.pot + spot.to_call);
        match (mistake.played, mistake.better) {
            (Action::Fold, _) => Self::Folds,
            (Action::Call, _) if spot.to_call == 0 => Self::ChecksInsteadOfBetting,
            (Action::Call, _) if is_unraised => Self::Limps,
            (Action::Call, Action::Fold) => Self::Calls,
            (Action::Call, _) => Self::CallsInsteadOfRaising,
            (Action::RaiseTo(to), Action::RaiseTo(better)) if to > better => Self::TooLarge,
            (Action::RaiseTo(_), Action::RaiseTo(_)) => Self::TooSmall,
            (Action::RaiseTo(to), _) if is_wild(to) => Self::TooLarge,
            (Action::RaiseTo(_), _) if spot.bet == 0 => Self::Bets,
            (Action::RaiseTo(_), _) => Self::Raises,
        }
    }
}

/// The spots in which a leak shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeakScope {
    Only(SpotKind),
    /// Any before the flop, or any after it.
    Throughout {
        is_preflop: bool,
    },
    /// The same, but for those in which the fault is a leak of its own.
    Elsewhere {
        is_preflop: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    pub fault: LeakKind,
    pub scope: LeakScope,
    /// Their places among the mistakes that it was found in.
    pub mistakes: Vec<usize>,
    /// In big blinds a hundred hands, with half the width of its 95% interval.
    pub cost: f64,
    pub ci95: f64,
}

impl Leak {
    /// The interval takes the mistakes as rare events, so it is above zero only if there are at least
    /// four. It has to be above zero as it is shown too, to one decimal.
    fn is_supported(&self) -> bool {
        let [cost, ci95] = [self.cost, self.ci95].map(|figure| format!("{figure:.1}"));
        self.cost > self.ci95 && cost != ci95 && self.cost >= LEAST_COST
    }
}

/// The costliest first. `mistakes` are all that were made in so many `hands`.
pub fn leaks(mistakes: &[Mistake], hands: usize) -> Vec<Leak> {
    let leak = |fault, scope, places: Vec<usize>| {
        let costs = || places.iter().map(|&place| 100.0 * mistakes[place].loss / hands as f64);
        let ci95 = 1.96 * costs().map(|cost| cost * cost).sum::<f64>().sqrt();
        Leak { fault, scope, cost: costs().sum(), ci95, mistakes: places }
    };
    let mut groups: BTreeMap<_, BTreeMap<SpotKind, Vec<usize>>> = BTreeMap::new();
    for (place, mistake) in mistakes.iter().enumerate() {
        let is_preflop = mistake.question.spot.street == Street::Preflop;
        let by_setting = groups.entry((LeakKind::of(mistake), is_preflop)).or_default();
        by_setting.entry(mistake.question.setting).or_default().push(place);
    }
    let mut leaks = Vec::new();
    for ((fault, is_preflop), by_setting) in groups {
        let narrow =
            by_setting.into_iter().map(|(it, places)| leak(fault, LeakScope::Only(it), places));
        let (supported, thin): (Vec<_>, Vec<_>) = narrow.partition(Leak::is_supported);
        let scope = if supported.is_empty() {
            LeakScope::Throughout { is_preflop }
        } else {
            LeakScope::Elsewhere { is_preflop }
        };
        let rest = leak(fault, scope, thin.into_iter().flat_map(|it| it.mistakes).collect());
        leaks.extend(supported);
        if rest.is_supported() {
            leaks.push(rest);
        }
    }
    leaks.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    leaks
}
