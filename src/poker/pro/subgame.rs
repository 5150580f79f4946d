//! Solves a heads-up river, or a turn whose pot is large, with the very cards and sizes.
//!
//! The solve starts from the beginning of the street, and its tree has the bets really made.

use rand::RngExt;

use super::Pro;
use super::abstract_actions::{pick, rounded};
use crate::cards::{Card, CardSet};
use crate::poker::Chips;
use crate::poker::betting::{Action, Street};
use crate::poker::range::{Combo, Range};
use crate::poker::seat::Seat;
use crate::poker::solver::BetSize::{AllIn, Pot};
use crate::poker::solver::{
    BetSizes, HandReport, Line, LineStep, Precision, RIVER, Solution, SolveConfig, Solver,
    SolverInput, SolverSeat, Threads, TreeAction, TreeConfig,
};
use crate::poker::view::View;
use crate::random::SeededRng;

/// With more pots than this behind, the turn is left to the blueprint: less is at stake, and the
/// tree is larger.
const DEEPEST_TURN: f64 = 5.0;
/// With more pots than this behind, all in is not among the river's sizes.
const DEEPEST_ALL_IN_BET: f64 = 3.5;
const DEEPEST_ALL_IN_RAISE: f64 = 8.0;

/// Limits are in hands and iterations, not in time, so that a seed reproduces a game.
struct SolveBudget {
    hands: usize,
    iterations: usize,
}

const ON_THE_TURN: SolveBudget = SolveBudget { hands: 160, iterations: 50 };
const ON_THE_RIVER: SolveBudget = SolveBudget { hands: 320, iterations: 100 };
/// A move that is made less often than this is left over from the first iterations.
const LEAST_SHARE: f32 = 0.04;

pub struct SubgameSolution {
    /// Each action, and how often to take it. Two sizes may have been rounded to one.
    pub options: Vec<(Action, f32)>,
    /// By option: the chips that it gains over folding.
    pub values: Vec<f64>,
    /// The opponent's hands by now.
    pub rivals: Range,
}

impl Pro {
    /// Whether [`Self::deliberate`] would solve this spot, which takes a while.
    pub fn would_solve(view: &View<'_>) -> bool {
        Subgame::of(view).is_some()
    }
}

pub struct Subgame<'a> {
    view: &'a View<'a>,
    /// The one out of position first.
    seats: [Seat; 2],
    /// As they were when the street began.
    pot: Chips,
    stack: Chips,
}

impl<'a> Subgame<'a> {
    /// None if the spot is not one to solve.
    pub fn of(view: &'a View<'a>) -> Option<Self> {
        let betting = view.table.betting();
        if betting.street < Street::Turn || betting.live.len() != 2 {
            return None;
        }
        let mut live = betting.live.iter();
        let seats = [live.next()?, live.next()?];
        let subgame = Self {
            view,
            seats,
            pot: betting.pot - betting.bets.iter().sum::<Chips>(),
            stack: betting.all_in(seats[0]).min(betting.all_in(seats[1])),
        };
        let began_heads_up = subgame.actions().all(|action| action != Action::Fold);
        let is_worth_it = betting.street == Street::River || subgame.depth() <= DEEPEST_TURN;
        (began_heads_up && is_worth_it).then_some(subgame)
    }

    /// The actions to choose from, with how often to take each.
    pub fn solve(&self, pro: Pro) -> Option<Vec<(Action, f32)>> {
        let (solution, line) = self.solution(pro, None)?;
        let [own] = solution.report(&line, [self.own_seat()]).ok()?;
        let mut options = self.options(&solution, &line, own.hand(self.hole())?);
        options.retain(|&(_, share)| share > 0.0);
        Some(options)
    }

    /// The same solve, with what each action is worth. `trial` takes the place of the nearest size.
    pub fn appraise(&self, pro: Pro, trial: Option<Action>) -> Option<SubgameSolution> {
        let (solution, line) = self.solution(pro, trial)?;
        let [own, other] =
            solution.report(&line, [self.own_seat(), self.own_seat().other()]).ok()?;
        let hand = own.hand(self.hole())?;
        let held = CardSet::of(&self.hole());
        let is_possible =
            |it: &&HandReport| it.weight > 0.0 && !held.overlaps(CardSet::of(&it.cards));
        let rivals = other.hands.iter().filter(is_possible);
        Some(SubgameSolution {
            options: self.options(&solution, &line, hand),
            values: hand.outlook.as_ref()?.action_evs.clone(),
            rivals: Range(
                rivals.map(|it| Combo { cards: it.cards, weight: it.weight as f32 }).collect(),
            ),
        })
    }

    fn own_seat(&self) -> SolverSeat {
        SolverSeat::BOTH[usize::from(self.view.seat == self.seats[1])]
    }

    /// With the line that leads to the decision at hand.
    fn solution(&self, pro: Pro, trial: Option<Action>) -> Option<(Solution, Line)> {
        let table = self.view.table;
        let street = table.betting().street;
        let effort = if street == Street::River { ON_THE_RIVER } else { ON_THE_TURN };
        let mut ranges = pro
            .read(table, self.seats, ..street)
            .map(|it| thinned(&it, effort.hands / pro.haste()));
        include(&mut ranges[self.own_seat()], self.hole());

        let tree = self.tree(trial);
        let steps: Vec<_> =
            tree.taken[..self.actions().count()].iter().copied().map(LineStep::Action).collect();
        let line = Line::of(&steps, table.board(), &tree).ok()?;
        let config = SolveConfig::new(table.board(), ranges, tree, Precision::Full);
        let mut solver = Solver::new(SolverInput::new(config).ok()?, Threads::One).ok()?;
        (0..effort.iterations / pro.haste()).for_each(|_| solver.iterate());
        Some((solver.solution, line))
    }

    fn options(&self, solution: &Solution, line: &Line, hand: &HandReport) -> Vec<(Action, f32)> {
        let shares = hand.frequencies.iter().map(|&share| share as f32);
        let shares = shares.map(|share| if share < LEAST_SHARE { 0.0 } else { share });
        let total: f32 = shares.clone().sum();
        let options = line.actions(&solution.config().tree).into_iter().zip(shares);
        options.map(|(action, share)| (self.action_for(action), share / total)).collect()
    }

    /// In the order that ranges have.
    fn hole(&self) -> [Card; 2] {
        let [one, other] = self.view.hole;
        [one.max(other), one.min(other)]
    }

    fn actions(&self) -> impl Iterator<Item = Action> {
        let street = self.view.table.betting().street;
        let this_street = self.view.table.log().iter().filter(move |it| it.spot.street == street);
        this_street.map(|played| played.action)
    }

    /// The stack, in pots.
    fn depth(&self) -> f64 {
        self.stack as f64 / self.pot as f64
    }

    fn tree(&self, trial: Option<Action>) -> TreeConfig {
        let all_in_within = |pots| (self.depth() <= pots).then_some(AllIn);
        let simple = |bets| BetSizes { bets, raises: vec![AllIn], most_sized: Some(2) };
        let river = if self.view.table.betting().street == Street::River {
            BetSizes {
                bets: [Pot(0.33), Pot(0.75), Pot(1.4)]
                    .into_iter()
                    .chain(all_in_within(DEEPEST_ALL_IN_BET))
                    .collect(),
                raises: [Pot(0.7)].into_iter().chain(all_in_within(DEEPEST_ALL_IN_RAISE)).collect(),
                most_sized: Some(2),
            }
        } else {
            simple(vec![Pot(0.8)])
        };
        let turn = simple(vec![Pot(0.4), Pot(0.85)]);
        let mut tree = TreeConfig::new(self.pot as f64, self.stack as f64, &turn);
        tree.sizes[RIVER] = [river.clone(), river];
        let as_a_move = |action| match action {
            Action::Fold => TreeAction::Fold,
            Action::Call => TreeAction::Call,
            Action::RaiseTo(to) => TreeAction::RaiseTo(to.min(self.stack) as f64),
        };
        tree.taken = self.actions().chain(trial).map(as_a_move).collect();
        tree
    }

    fn action_for(&self, chosen: TreeAction) -> Action {
        match (chosen, self.view.raise_range()) {
            (TreeAction::Fold, _) => Action::Fold,
            (TreeAction::RaiseTo(to), Some(range)) => {
                // Nobody bets nearly all of a stack and keeps a crumb.
                let is_all_in = to > 0.85 * self.stack as f64;
                Action::RaiseTo(range.clamp(if is_all_in {
                    self.stack
                } else {
                    rounded(to as f32)
                }))
            }
            _ => Action::Call,
        }
    }
}

/// At most `most` hands. The likely ones stay as they are, and the unlikely are sampled at even
/// steps, each standing for those that were passed over.
fn thinned(range: &Range, most: usize) -> Range {
    let mut weights: Vec<f32> = range.0.iter().map(|combo| combo.weight).collect();
    weights.sort_by(|one, other| other.total_cmp(one));
    let mut rest: f64 = weights.iter().copied().map(f64::from).sum();
    let mut step = 0.0;
    for (kept, &weight) in weights.iter().take(most).enumerate() {
        step = (rest / (most - kept) as f64) as f32;
        if weight <= step {
            break;
        }
        rest -= f64::from(weight);
    }
    let mut passed = step / 2.0;
    let sampled = |combo: &Combo| {
        if combo.weight > step {
            return Some(*combo);
        }
        passed += combo.weight;
        (passed >= step).then(|| {
            passed -= step;
            Combo { weight: step, ..*combo }
        })
    };
    Range(range.0.iter().filter_map(sampled).collect())
}

/// A hand that is added has next to no weight, so it changes nothing for the others.
fn include(range: &mut Range, cards: [Card; 2]) {
    if range.0.iter().all(|combo| combo.cards != cards) {
        range.0.push(Combo { cards, weight: Combo::LEAST_WEIGHT });
    }
}
