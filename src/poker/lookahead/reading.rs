//! Follows a hand from its first action, solving each round as it comes and narrowing the ranges.
//!
//! A solve serves for as long as the play stays within it. When the play leaves it, the round is
//! solved again from the latest raise, so that the raiser and those who answer adapt to each other.

use std::sync::{Arc, LazyLock};

use super::cache::Cache;
use super::matchups::Matchups;
use super::menu::RoundState;
use super::network::ValueNetworks;
use super::solution::RoundSolution;
use super::solve::Round;
use super::spot::SolvedSpot;
use crate::cards::{Card, CardSet};
use crate::poker::betting::Action;
use crate::poker::range::{Combo, Range};
use crate::poker::seat::{Seat, Seats};
use crate::poker::starting_hand::{COMBOS, all_combos};
use crate::poker::table_setup::TableSetup;
use crate::poker::view::PublicView;

/// An action that a smaller share of the Pro's range takes is one that it hardly ever does.
const RARE: f32 = 0.005;
/// So is a bet of more pots than this, unless it is all in with a short stack.
const RARE_POTS: f32 = 1.6;
/// And so is any raise of a 4-bet. The solve shares a few hands among such raises almost at random.
const RARE_AFTER_RAISES: u8 = 3;
const MEGABYTE: usize = 1 << 20;
/// Beside the likeliest hand's 1. It keeps every hand possible.
const LEAST_WEIGHT: f32 = 1e-5;

static SOLUTIONS: LazyLock<Cache<SolveKey, RoundSolution>> =
    LazyLock::new(|| Cache::new(48 * MEGABYTE, RoundSolution::bytes));
static MATCHUPS: LazyLock<Cache<Vec<Card>, Matchups>> =
    LazyLock::new(|| Cache::new(12 * MEGABYTE, Matchups::bytes));

/// Everything on which a solve depends. All of it is public.
#[derive(PartialEq, Eq, Hash)]
struct SolveKey {
    setup: TableSetup,
    board: Vec<Card>,
    actions: Vec<Action>,
    /// How many of the actions came before its root.
    root: usize,
}

/// By seat and then by combination: how likely each hand is.
type Ranges = Vec<Vec<f32>>;

/// Where the next solve would begin.
#[derive(Clone)]
struct Root {
    state: RoundState,
    ranges: Ranges,
    /// How many actions came before it.
    depth: usize,
}

#[derive(Clone)]
pub struct HandReading {
    setup: TableSetup,
    board: Vec<Card>,
    actions: Vec<Action>,
    state: RoundState,
    ranges: Ranges,
    root: Root,
    /// The present node, if the latest solve has it.
    solved: Option<SolvedSpot>,
    /// The seats that have done what the Pro hardly ever does, so that their ranges are guesses.
    pub unusual: Seats,
}

impl HandReading {
    /// It has followed every action that `table` has seen.
    pub fn of(table: PublicView<'_>) -> Self {
        let state = RoundState::of(table);
        let ranges = vec![vec![1.0; COMBOS]; table.setup().stacks.len()];
        let mut reading = Self {
            setup: table.setup().clone(),
            board: Vec::new(),
            actions: Vec::new(),
            root: Root { state: state.clone(), ranges: ranges.clone(), depth: 0 },
            state,
            ranges,
            solved: None,
            unusual: Seats::NONE,
        };
        table.replay(|then, played| {
            reading.arrive_at(then);
            reading.follow(played.spot.seat, played.action);
        });
        reading.arrive_at(table);
        reading
    }

    /// The same, with the very ranges against which the present decision is solved.
    pub fn at_the_decision(table: PublicView<'_>) -> Self {
        let mut reading = Self::of(table);
        if reading.state.spot().is_some() {
            reading.solve_the_decision();
        }
        reading
    }

    /// The hands that `seat` may hold, if it has played more or less as the Pro would. The likeliest
    /// has a weight of 1.
    pub fn range_of(&self, seat: Seat) -> Range {
        let board = CardSet::of(&self.board);
        let weights = all_combos().iter().zip(&self.ranges[seat.index()]);
        let possible = weights.filter(|(cards, _)| !board.overlaps(CardSet::of(*cards)));
        let most = possible.clone().map(|(_, &weight)| weight).fold(0.0, f32::max);
        Range(possible.map(|(&cards, weight)| Combo { cards, weight: weight / most }).collect())
    }

    /// The present decision, with the Pro's whole menu. It is somebody's turn.
    pub fn decision(&self) -> SolvedSpot {
        // A solve reads the ranges afresh, which must not depend on who has asked for what.
        self.clone().solve_the_decision()
    }

    /// The same, with `action` on the menu.
    pub fn decision_with(&self, action: Action) -> SolvedSpot {
        self.clone().solve_with(action)
    }

    fn solve_the_decision(&mut self) -> SolvedSpot {
        match &self.solved {
            Some(spot) if spot.node().decision.is_some() => spot.clone(),
            _ => self.solve(None),
        }
    }

    fn solve_with(&mut self, action: Action) -> SolvedSpot {
        let spot = self.state.spot().expect("it is somebody's turn");
        if self.state.menu(&spot).contains(&action) {
            return self.solve_the_decision();
        }
        if matches!(action, Action::RaiseTo(_)) {
            self.move_the_root_here();
        }
        self.solve(Some(action))
    }

    fn arrive_at(&mut self, table: PublicView<'_>) {
        self.state = RoundState::of(table);
        if self.actions.is_empty() || table.board().len() != self.board.len() {
            self.board = table.board().to_vec();
            self.solved = None;
        }
        if self.solved.is_none() {
            self.move_the_root_here();
        }
    }

    fn move_the_root_here(&mut self) {
        let (state, ranges) = (self.state.clone(), self.ranges.clone());
        self.root = Root { state, ranges, depth: self.actions.len() };
    }

    fn follow(&mut self, seat: Seat, action: Action) {
        // The cards of a seat that folds are of no more interest, so a fold needs no solve.
        let solved =
            if action == Action::Fold { self.solved.take() } else { Some(self.solve_with(action)) };
        let is_rare = |solved: &SolvedSpot| {
            solved.shares().iter().any(|&(it, share)| it == action && share < RARE)
        };
        let is_a_five_bet = matches!(action, Action::RaiseTo(_))
            && self.board.is_empty()
            && self.state.spot().is_some_and(|spot| spot.raises >= RARE_AFTER_RAISES);
        if solved.as_ref().is_some_and(is_rare)
            || is_a_five_bet
            || self.state.pots_off_the_menu(action) > Some(RARE_POTS)
        {
            self.unusual = self.unusual.with(seat);
        }
        let is_unraised = self.state.spot().is_some_and(|spot| spot.raises == 0);
        if matches!(action, Action::RaiseTo(_)) || (action == Action::Call && is_unraised) {
            self.move_the_root_here();
        }
        self.solved = solved.and_then(|solved| self.narrow(&solved, seat, action));
        self.actions.push(action);
    }

    /// Takes `action` as evidence of the hand in `seat`. Returns the next node, if it was solved.
    fn narrow(&mut self, solved: &SolvedSpot, seat: Seat, action: Action) -> Option<SolvedSpot> {
        let SolvedSpot { solution, node } = solved;
        let (nth, next) = solution.nodes[*node].branch(action)?;
        if let Some(decision) = &solution.nodes[*node].decision {
            let weights = &mut self.ranges[seat.index()];
            let likelihoods = solution.classes.by_combo(decision.likelihoods.row(nth));
            for (weight, likelihood) in weights.iter_mut().zip(likelihoods) {
                *weight *= likelihood.unwrap_or(0.0);
            }
            let most = weights.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
            weights.iter_mut().for_each(|weight| *weight = (*weight / most).max(LEAST_WEIGHT));
        }
        let is_followed = !solution.nodes[next].branches.is_empty();
        is_followed.then(|| SolvedSpot { solution: Arc::clone(solution), node: next })
    }

    /// Solves from the root, with the actions since then and perhaps the `next`.
    fn solve(&mut self, next: Option<Action>) -> SolvedSpot {
        let Root { state, ranges, depth } = self.root.clone();
        let actions: Vec<_> = self.actions.iter().copied().chain(next).collect();
        let key = SolveKey {
            setup: self.setup.clone(),
            board: self.board.clone(),
            actions: actions.clone(),
            root: depth,
        };
        let solution = SOLUTIONS.get_or_make(key, || {
            let matchups = MATCHUPS.get_or_make(self.board.clone(), || Matchups::on(&self.board));
            let round = Round {
                root: &state,
                taken: &actions[depth..],
                ranges: ranges.iter().map(|weights| matchups.classes.shares_of(weights)).collect(),
                matchups: &matchups,
                networks: ValueNetworks::embedded(),
                rake: self.setup.rake,
            };
            RoundSolution::of(&round)
        });
        // The ranges since the root are read afresh, so that they are the ones that this solve has.
        self.ranges = ranges;
        let (mut solved, mut state) = (SolvedSpot { solution, node: 0 }, state);
        for &action in &actions[depth..self.actions.len()] {
            let spot = state.spot().expect("the actions were taken in this round");
            solved = self.narrow(&solved, spot.seat, action).expect("a solve has the real actions");
            state = state.after(&spot, action);
        }
        self.solved = Some(solved.clone());
        solved
    }
}
