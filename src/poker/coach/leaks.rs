//! Groups mistakes into habits, where there are enough of them to call it one.
//!
//! No two leaks contradict each other, because a group of hands has only one better play in a spot.

use std::collections::BTreeMap;

use super::hand_group::HandGroup;
use super::mistake::Mistake;
use super::spot_kind::{SpotFamily, SpotKind};
use crate::poker::Chips;
use crate::poker::betting::Action;
use crate::poker::hand::Spot;

/// A habit that costs less, in big blinds a hundred hands, is not worth a player's thought.
const LEAST_COST: f64 = 0.3;
/// A bet of more pots than this loses by its size, whatever the Pro would have done.
const WILD_POTS: Chips = 2;
/// Unless too much boldness, or too little, has this share of what some hands lose in a spot, they err
/// both ways, and no short advice about them is true.
const MOST_OF_THE_LOSS: f64 = 0.6;
/// A leak names no more groups of hands.
const MOST_GROUPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Play {
    Fold,
    Check,
    Limp,
    Call,
    Bet,
    Raise,
    /// These two are a bet or a raise.
    Small,
    Large,
}

impl Play {
    fn of(action: Action, spot: &Spot) -> Self {
        match action {
            Action::Fold => Self::Fold,
            Action::Call if spot.to_call == 0 => Self::Check,
            Action::Call if spot.raises == 0 => Self::Limp,
            Action::Call => Self::Call,
            Action::RaiseTo(_) if spot.bet == 0 => Self::Bet,
            Action::RaiseTo(_) => Self::Raise,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slip {
    pub played: Play,
    pub better: Play,
}

impl Slip {
    fn of(Mistake { question, played, better, .. }: &Mistake) -> Self {
        let spot = &question.spot;
        let is_wild = |to| to - spot.bet > WILD_POTS * (spot.pot + spot.to_call);
        let (played, better) = match (*played, *better) {
            (Action::RaiseTo(to), Action::RaiseTo(better)) if to > better => {
                (Play::Large, Play::Small)
            }
            (Action::RaiseTo(_), Action::RaiseTo(_)) => (Play::Small, Play::Large),
            (Action::RaiseTo(to), better) if is_wild(to) => (Play::Large, Play::of(better, spot)),
            (played, better) => (Play::of(played, spot), Play::of(better, spot)),
        };
        Self { played, better }
    }

    /// Whether it puts in more chips than the better play.
    fn is_too_bold(self) -> bool {
        let boldness = |play| match play {
            Play::Fold => 0,
            Play::Check | Play::Limp | Play::Call => 1,
            Play::Small | Play::Bet | Play::Raise => 2,
            Play::Large => 3,
        };
        boldness(self.played) > boldness(self.better)
    }
}

/// The spots in which a leak shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeakScope {
    Only(SpotKind),
    /// Where no one street or seat has enough mistakes to say.
    Any(SpotFamily),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    pub scope: LeakScope,
    /// The costliest first.
    pub hands: Vec<HandGroup>,
    pub slip: Slip,
    /// Their places among the mistakes that it was found in.
    pub mistakes: Vec<usize>,
    /// In big blinds a hundred hands, with half the width of its 95% interval.
    pub cost: f64,
    pub ci95: f64,
    /// Whether most of the cost was weighed against ranges that are guesses.
    pub is_rough: bool,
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
    let finder = LeakFinder { mistakes, hands };
    let mut leaks = finder.among(0..mistakes.len(), LeakScope::Only);
    // Some hands that have a leak in one spot get no other for its whole family.
    let mut named = Vec::new();
    for leak in &leaks {
        let family = mistakes[leak.mistakes[0]].question.setting.family();
        named.extend(leak.hands.iter().map(|&group| (family, group)));
    }
    let is_left = |&place: &usize| {
        let mistake = &mistakes[place];
        !named.contains(&(mistake.question.setting.family(), group_of(mistake)))
    };
    let left = (0..mistakes.len()).filter(is_left);
    leaks.extend(finder.among(left, |kind| LeakScope::Any(kind.family())));
    leaks.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    leaks
}

fn group_of(mistake: &Mistake) -> HandGroup {
    HandGroup::of(mistake.question.hole, &mistake.question.board)
}

struct LeakFinder<'a> {
    mistakes: &'a [Mistake],
    hands: usize,
}

impl LeakFinder<'_> {
    fn among(
        &self,
        places: impl Iterator<Item = usize>,
        scope_of: fn(SpotKind) -> LeakScope,
    ) -> Vec<Leak> {
        let mut by_hands: BTreeMap<_, BTreeMap<Slip, Vec<usize>>> = BTreeMap::new();
        for place in places {
            let mistake = &self.mistakes[place];
            let slips = by_hands.entry((scope_of(mistake.question.setting), group_of(mistake)));
            slips.or_default().entry(Slip::of(mistake)).or_default().push(place);
        }
        let mut by_slip: BTreeMap<_, Vec<(HandGroup, Vec<usize>)>> = BTreeMap::new();
        for ((scope, group), slips) in by_hands {
            if let Some((slip, places)) = self.habit_among(slips) {
                by_slip.entry((scope, slip)).or_default().push((group, places));
            }
        }
        let leaks =
            by_slip.into_iter().map(|((scope, slip), groups)| self.leak(scope, slip, groups));
        leaks.filter(Leak::is_supported).collect()
    }

    /// The costliest of the slips that err the same way, if they have most of the cost.
    fn habit_among(&self, slips: BTreeMap<Slip, Vec<usize>>) -> Option<(Slip, Vec<usize>)> {
        let cost_of =
            |slips: &[(Slip, Vec<usize>)]| slips.iter().map(|it| self.cost(&it.1)).sum::<f64>();
        let (bold, timid): (Vec<_>, Vec<_>) = slips.into_iter().partition(|it| it.0.is_too_bold());
        let all = cost_of(&bold) + cost_of(&timid);
        let one_way = [bold, timid].into_iter().find(|it| cost_of(it) >= MOST_OF_THE_LOSS * all)?;
        one_way.into_iter().max_by(|one, other| self.cost(&one.1).total_cmp(&self.cost(&other.1)))
    }

    fn leak(&self, scope: LeakScope, slip: Slip, mut groups: Vec<(HandGroup, Vec<usize>)>) -> Leak {
        // One hand is no habit.
        groups.retain(|(_, places)| places.len() > 1);
        groups.sort_by(|one, other| self.cost(&other.1).total_cmp(&self.cost(&one.1)));
        let (hands, places): (_, Vec<_>) = groups.into_iter().take(MOST_GROUPS).unzip();
        let mistakes = places.concat();
        let squares: f64 = mistakes.iter().map(|&place| self.cost(&[place]).powi(2)).sum();
        let rough: Vec<_> =
            mistakes.iter().copied().filter(|&it| self.mistakes[it].is_rough).collect();
        Leak {
            is_rough: 2.0 * self.cost(&rough) > self.cost(&mistakes),
            scope,
            hands,
            slip,
            cost: self.cost(&mistakes),
            ci95: 1.96 * squares.sqrt(),
            mistakes,
        }
    }

    fn cost(&self, places: &[usize]) -> f64 {
        100.0 * places.iter().map(|&place| self.mistakes[place].loss).sum::<f64>()
            / self.hands as f64
    }
}
