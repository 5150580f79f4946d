//! Between two players on the turn, the coach mostly has time to solve every river. That makes its worths
//! several times surer than the value network's.

use std::sync::LazyLock;

use super::heads_up::HeadsUpSpot;
use crate::cards::{Card, CardSet};
use crate::poker::betting::{Action, Street};
use crate::poker::lookahead::{Cache, SolvedAction};
use crate::poker::solver::BetSize::Pot;
use crate::poker::solver::{BetSizes, HandReport, RIVER, Solver, SolverInput, Threads, TreeAction};
use crate::poker::starting_hand::all_combos;
use crate::poker::table_setup::TableSetup;
use crate::poker::view::View;
use crate::poker::{BIG_BLIND, in_blinds};

/// The trees, of which the first that is small enough is solved.
const TREES: [RiverTree; 2] = [
    RiverTree { bets: &[0.33, 1.0], most_bytes: 4e6, doubt: 0.008 },
    RiverTree { bets: &[0.66], most_bytes: 1e7, doubt: 0.018 },
];
/// A solve stops at this exploitability, or when its iterations times its bytes are so many. That is
/// about 0.6 seconds.
const ACCURACY: f64 = 0.007;
const WORK: f64 = 7e8;
/// Hands with this weight get their worths, and change nobody's play.
const STRAY_WEIGHT: f32 = 1e-4;

static SOLVES: LazyLock<Cache<SolveKey, Option<TurnSolve>>> =
    LazyLock::new(|| Cache::new(4 << 20, |it| it.as_ref().map_or(0, TurnSolve::bytes)));

struct RiverTree {
    /// As shares of the pot. The only raise is all in.
    bets: &'static [f64],
    most_bytes: f64,
    /// The share of the pot and of an action's cost by which so few sizes may put a worth out.
    doubt: f64,
}

#[derive(PartialEq, Eq, Hash)]
struct SolveKey {
    setup: TableSetup,
    board: Vec<Card>,
    taken: Vec<Action>,
    offered: Vec<Action>,
    /// A solve is quicker without the hands that are not in the range.
    has_every_hand: bool,
}

struct TurnSolve {
    actions: Vec<TreeAction>,
    /// Those of the player to act.
    hands: Vec<HandReport>,
    doubt: f32,
}

/// The viewer's `actions`, with the worths of a full solve. None unless it is a heads-up turn whose
/// ranges and stacks make a small enough tree.
pub fn with_solved_worths(view: &View<'_>, actions: &[SolvedAction]) -> Option<Vec<SolvedAction>> {
    let spot = Some(view.spot()).filter(|spot| spot.street == Street::Turn)?;
    let mut heads_up = HeadsUpSpot::as_it_stands(view.table)?;
    let key = SolveKey {
        setup: view.table.setup().clone(),
        board: view.table.board().to_vec(),
        taken: view.table.log().iter().map(|played| played.action).collect(),
        offered: actions.iter().map(|it| it.action).collect(),
        has_every_hand: !heads_up.is_in_range(view.seat, view.hole),
    };
    heads_up.offer(&spot, &key.offered);
    if key.has_every_hand {
        heads_up.admit(view.seat, all_combos(), STRAY_WEIGHT);
    }
    let solve = SOLVES.get_or_make(key, || TurnSolve::of(heads_up));
    let TurnSolve { actions: solved, hands, doubt } = Option::as_ref(&solve)?;
    let own = hands.iter().find(|hand| CardSet::of(&hand.cards) == CardSet::of(&view.hole))?;
    let evs = &own.outlook.as_ref()?.action_evs;
    let with_its_worth = |it: &SolvedAction| {
        let cost = match it.action {
            Action::Fold => return Some(*it),
            Action::Call => spot.to_call,
            Action::RaiseTo(to) => {
                (to - spot.own_bet).min(view.table.betting().effective_stack(view.seat))
            }
        };
        let gap = |action: &TreeAction| match *action {
            TreeAction::Fold => f64::INFINITY,
            TreeAction::Call => (in_blinds(cost) - in_blinds(spot.to_call)).abs(),
            TreeAction::RaiseTo(to) => (in_blinds(cost) - to).abs(),
        };
        let (_, ev) =
            solved.iter().zip(evs).min_by(|one, other| gap(one.0).total_cmp(&gap(other.0)))?;
        let (ev, margin) = ((ev * BIG_BLIND as f64) as f32, doubt * (spot.pot + cost) as f32);
        Some(SolvedAction { ev, margin, ..*it })
    };
    actions.iter().map(with_its_worth).collect()
}

impl TurnSolve {
    fn of(heads_up: HeadsUpSpot) -> Option<Self> {
        let (config, line) = heads_up.with_its_line()?;
        let (input, tree) = TREES.iter().find_map(|tree| {
            let (mut config, bets) = (config.clone(), tree.bets.iter().copied().map(Pot).collect());
            config.tree.sizes[RIVER].fill(BetSizes {
                bets,
                raises: Vec::new(),
                most_sized: Some(1),
            });
            let input = SolverInput::new(config).ok()?;
            (input.bytes(1) <= tree.most_bytes).then_some((input, tree))
        })?;
        let mut iterations = 0..(WORK / input.bytes(1)) as u32;
        let mut solver = Solver::new(input, Threads::One).ok()?;
        let exploitability = solver.solve_to(ACCURACY, |_| iterations.next().is_some());
        let doubt = (tree.doubt + exploitability / 2.0) as f32;
        let [range] = solver.solution.report(&line, [line.state.to_act]).ok()?;
        Some(Self { actions: line.actions(&config.tree), hands: range.hands, doubt })
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.hands[..]) + 2 * self.hands.len() * self.actions.len() * size_of::<f64>()
    }
}
