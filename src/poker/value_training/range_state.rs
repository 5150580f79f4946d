//! The ranges with which rounds of betting begin and end, as the Pro's own solves come to them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::poker::betting::{Action, Street};
use crate::poker::hand::Hand;
use crate::poker::lookahead::{
    ANY_HAND, Matchups, Round, RoundSolver, RoundState, RoundTree, ValueNetworks, dot,
};
use crate::poker::starting_hand::COMBOS;
use crate::poker::table_setup::{TableRake, TableSetup};
use crate::poker::view::PublicView;
use crate::poker::{BIG_BLIND, Chips};
use crate::random::SeededRng;

/// In big blinds, with their weights.
const STACKS: [(Chips, u32); 9] =
    [(12, 1), (20, 2), (30, 2), (50, 3), (75, 2), (100, 14), (150, 3), (250, 2), (500, 2)];
/// How many seats are yet to act, with their weights.
const SEATS: [(usize, u32); 7] = [(2, 6), (3, 14), (4, 10), (5, 6), (6, 7), (7, 1), (9, 1)];
/// By street: an end with three seats or more is slow to learn from, and so is drawn less often.
const CROWD_WEIGHTS: [f32; 3] = [0.3, 0.1, 0.1];
/// Fewer than in play, since many rough solves teach more than a few fine ones.
const ITERATIONS: usize = 64;

/// The ranges and the betting at one moment. Every live seat has the same stack, and has chips left.
pub struct RangeState {
    pub state: RoundState,
    /// By seat and then by combination. A seat that has folded has none.
    pub ranges: Vec<Vec<f32>>,
}

impl RangeState {
    /// The first decision at a random table.
    pub fn before_the_flop(rng: &mut SeededRng) -> Self {
        let stack = STACKS.choose_weighted(rng, |it| it.1).map_or(100, |it| it.0) * BIG_BLIND;
        let seats = SEATS.choose_weighted(rng, |it| it.1).map_or(6, |it| it.0);
        // Only at a table of two does the small blind have position.
        let folds = usize::from(seats == 2 && rng.random_bool(0.7));
        let mut setup = TableSetup::with_blinds(&vec![stack; seats + folds]);
        if rng.random_bool(0.15) {
            let big_blind = setup.big_blind().index();
            setup.forced.antes[big_blind] = BIG_BLIND;
            setup.stacks[big_blind] += BIG_BLIND;
        }
        let hand = Hand::after(setup, [].as_slice(), &vec![Action::Fold; folds]);
        let state = RoundState::of(PublicView::new(&hand.expect("anyone may fold")));
        Self { state, ranges: vec![vec![1.0; COMBOS]; seats + folds] }
    }

    /// The start of the next round, if this is the end of one.
    pub fn on(&self, street: Street) -> Self {
        Self { state: self.state.on(street), ranges: self.ranges.clone() }
    }

    pub fn round<'a>(&'a self, matchups: &'a Matchups, networks: &'a ValueNetworks) -> Round<'a> {
        Round {
            root: &self.state,
            taken: &[],
            ranges: self.ranges.iter().map(|it| matchups.classes.shares_of(it)).collect(),
            matchups,
            networks,
            rake: TableRake::default(),
        }
    }

    /// Solves from here, and lets `read` look at the result.
    pub fn solve<T>(
        &self,
        taken: &[Action],
        matchups: &Matchups,
        networks: &ValueNetworks,
        read: impl FnOnce(&RoundSolver<'_>) -> T,
    ) -> T {
        let tree = RoundTree::new(&self.state, taken);
        let mut solver = RoundSolver::new(&self.round(matchups, networks), &tree);
        solver.run(ITERATIONS);
        read(&solver)
    }

    /// People limp and bet any size, so the networks must know the ranges that follow.
    pub fn unusual_opening(&self, rng: &mut SeededRng) -> Vec<Action> {
        let (mut state, mut taken) = (self.state.clone(), Vec::new());
        let is_preflop = state.betting.street == Street::Preflop;
        if rng.random_bool(if is_preflop { 0.15 } else { 0.5 })
            && let Some(spot) = state.spot()
        {
            taken.push(Action::Call);
            state = state.after(&spot, Action::Call);
        }
        if let Some(range) = state.spot().and_then(|spot| state.betting.raise_range(spot.seat).ok())
            && rng.random_bool(0.4)
        {
            let percent = *[20, 40, 50, 60, 80, 120, 150, 200, 300].choose(rng).unwrap_or(&0);
            taken.push(Action::RaiseTo(
                range.clamp(state.betting.bet + state.betting.pot * percent / 100),
            ));
        }
        taken
    }

    /// Draws different ends of a solve that began here. The networks must value the rare ones too, so
    /// those are drawn more often than they come up.
    pub fn ends_of(
        &self,
        solver: &RoundSolver<'_>,
        count: usize,
        rng: &mut SeededRng,
    ) -> Vec<Self> {
        let live_at = |node: usize| {
            let node = &solver.tree.nodes[node];
            let live = solver.learners.iter().filter(|it| node.state.betting.live.has(it.seat));
            live.map(|it| {
                (it.seat, it.strategy.mean_plans.row(node.sequences[it.seat]), &it.strategy.range)
            })
        };
        let weight = |&node: &usize| {
            let chance: f32 = live_at(node).map(|(_, plan, range)| dot(plan, range)).product();
            let crowding = CROWD_WEIGHTS[self.state.betting.street as usize];
            chance.sqrt() * if live_at(node).count() > 2 { crowding } else { 1.0 }
        };
        let goes_on = |&node: &usize| {
            let betting = &solver.tree.nodes[node].state.betting;
            betting.to_act.is_none() && !betting.is_over() && betting.able() == betting.live
        };
        let end_at = |&node: &usize| {
            let mut ranges = vec![Vec::new(); self.ranges.len()];
            for (seat, plan, range) in live_at(node) {
                let stray = ANY_HAND[0] * dot(plan, range);
                let weights =
                    self.ranges[seat.index()].iter().zip(solver.matchups.classes.by_combo(plan));
                ranges[seat.index()] =
                    weights.map(|(weight, plan)| weight * (plan.unwrap_or(0.0) + stray)).collect();
            }
            Self { state: solver.tree.nodes[node].state.clone(), ranges }
        };
        let ends: Vec<_> = (0..solver.tree.nodes.len()).filter(goes_on).collect();
        ends.sample_weighted(rng, count, weight).into_iter().flatten().map(end_at).collect()
    }
}
