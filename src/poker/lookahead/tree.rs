//! The rest of one round of betting, for any number of seats, in sequence form.
//!
//! A sequence is one seat's actions so far, and goes by the last of them. The actions that were
//! really taken are all in the tree. Elsewhere crowded lines are left out, since there are too many.

use std::ops::Range;

use super::menu::RoundState;
use crate::poker::betting::{Action, MOST_SEATS, Street};
use crate::poker::hand::Spot;
use crate::poker::seat::Seat;

/// By street: a tree with more showdowns than this is built again within narrower [`Limits`].
const MOST_SHOWDOWNS: [usize; 4] = [450, 110, 110, 200];
/// So many may call one bet, beyond those who really did.
const MOST_CALLERS: usize = 2;
/// By street: after so many bets and raises, the only raise is all in.
const MOST_SIZED_RAISES: [u8; 4] = [4, 3, 3, 3];

pub struct Node {
    pub state: RoundState,
    /// Each action and its node. There are none where the round is over, or need not be followed.
    pub branches: Vec<(Action, usize)>,
    /// Whether the seat to act has its whole menu.
    pub is_whole: bool,
    /// By seat: its sequence so far. 0 is the empty one.
    pub sequences: [usize; MOST_SEATS],
}

pub struct Decision {
    pub node: usize,
    /// The seat's sequence so far.
    pub parent: usize,
    /// The sequences that its actions make.
    pub actions: Range<usize>,
}

/// One seat's side of the tree.
#[derive(Default)]
pub struct SeatTree {
    /// Each comes before those that follow from it.
    pub decisions: Vec<Decision>,
    /// The nodes at which it has folded, or everyone else has.
    pub uncontested: Vec<usize>,
    /// The nodes at which the round ends with it and others still in.
    pub showdowns: Vec<usize>,
}

impl SeatTree {
    pub fn sequence_count(&self) -> usize {
        self.decisions.last().map_or(1, |last| last.actions.end)
    }
}

pub struct RoundTree {
    /// The root comes first.
    pub nodes: Vec<Node>,
    pub seats: [SeatTree; MOST_SEATS],
    limits: Limits,
}

/// What may happen off the path of the real actions.
#[derive(Clone, Copy, PartialEq)]
struct Limits {
    /// How many seats may be in one pot.
    entered: usize,
    /// How many bets and raises there may be, and how many seats may call the last of those.
    raises: usize,
    last_callers: usize,
}

/// Where a node is, beside the actions that were really taken.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The actions that were taken from here. None off their path.
    taken: Option<&'a [Action]>,
    /// The calls of the present bet that were not really made.
    callers: usize,
    /// The bets and raises that were not.
    raises: usize,
}

impl RoundTree {
    /// `taken` are the actions that followed `root`, all in its round.
    pub fn new(root: &RoundState, taken: &[Action]) -> Self {
        let step = |state: RoundState, &action: &Action| {
            state.spot().map_or(state.clone(), |spot| state.after(&spot, action))
        };
        let last = taken.iter().fold(root.clone(), step);
        let entered = last.entered.and(last.betting.live).len().max(1);
        let wide =
            Limits { entered: entered.max(2) + 1, raises: usize::MAX, last_callers: MOST_CALLERS };
        let narrow = Limits { entered: entered + 1, ..wide };
        let narrower = [
            narrow,
            Limits { raises: 2, last_callers: 1, ..narrow },
            Limits { raises: 1, ..narrow },
            Limits { raises: 1, last_callers: 1, ..narrow },
        ];
        let most = MOST_SHOWDOWNS[root.betting.street as usize];
        narrower.into_iter().fold(Self::within(wide, root, taken), |tree, limits| {
            let is_kept = tree.showdown_count() <= most || tree.limits == limits;
            if is_kept { tree } else { Self::within(limits, root, taken) }
        })
    }

    fn within(limits: Limits, root: &RoundState, taken: &[Action]) -> Self {
        let mut tree = Self { nodes: Vec::new(), seats: Default::default(), limits };
        tree.add(
            root.clone(),
            [0; MOST_SEATS],
            Place { taken: Some(taken), callers: 0, raises: 0 },
        );
        tree
    }

    pub fn root(&self) -> &RoundState {
        &self.nodes[0].state
    }

    /// The chips that `seat` has put in between the root and `node`.
    pub fn put_in(&self, node: usize, seat: Seat) -> f32 {
        (self.root().betting.stacks[seat] - self.nodes[node].state.betting.stacks[seat]) as f32
    }

    fn showdown_count(&self) -> usize {
        let is_one = |it: &&Node| it.state.spot().is_none() && it.state.betting.live.several();
        self.nodes.iter().filter(is_one).count()
    }

    fn push(&mut self, state: RoundState, sequences: [usize; MOST_SEATS]) -> usize {
        self.nodes.push(Node { state, branches: Vec::new(), is_whole: false, sequences });
        self.nodes.len() - 1
    }

    fn add(
        &mut self,
        state: RoundState,
        sequences: [usize; MOST_SEATS],
        place: Place<'_>,
    ) -> usize {
        let node = self.push(state.clone(), sequences);
        let Some(spot) = state.spot() else {
            let live = state.betting.live;
            for seat in live.iter() {
                let SeatTree { showdowns, uncontested, .. } = &mut self.seats[seat];
                if live.several() { showdowns.push(node) } else { uncontested.push(node) }
            }
            return node;
        };
        let next_taken = place.taken.and_then(<[_]>::first);
        let whole = next_taken.map_or_else(|| state.menu(&spot), |&it| state.menu_with(&spot, it));
        let mut actions = whole.clone();
        if place.taken.is_none() {
            actions.retain(|&action| self.is_looked_at(&state, &spot, action, place));
        }
        self.nodes[node].is_whole = actions == whole;
        let first = self.add_decision(node, spot.seat, actions.len());
        for (nth, action) in actions.into_iter().enumerate() {
            let mut sequences = sequences;
            sequences[spot.seat] = first.map_or(sequences[spot.seat], |first| first + nth);
            let (next, place) = (state.after(&spot, action), place.after(&spot, action));
            // What the others do once the first seat has folded is nothing to it.
            let child = if node == 0 && action == Action::Fold {
                self.push(next, sequences)
            } else {
                self.add(next, sequences, place)
            };
            if action == Action::Fold {
                self.seats[spot.seat].uncontested.push(child);
            }
            self.nodes[node].branches.push((action, child));
        }
        node
    }

    /// Returns the sequence of its first action. A seat that is made to fold has no decision.
    fn add_decision(&mut self, node: usize, seat: Seat, actions: usize) -> Option<usize> {
        let Node { is_whole, sequences, .. } = self.nodes[node];
        if actions == 1 && !is_whole {
            return None;
        }
        let first = self.seats[seat].sequence_count();
        let decision = Decision { node, parent: sequences[seat], actions: first..first + actions };
        self.seats[seat].decisions.push(decision);
        Some(first)
    }

    fn is_looked_at(
        &self,
        state: &RoundState,
        spot: &Spot,
        action: Action,
        place: Place<'_>,
    ) -> bool {
        if action == Action::Fold || (action == Action::Call && spot.to_call == 0) {
            return true;
        }
        let betting = &state.betting;
        let entered = state.entered.and(betting.live);
        let is_cold = !entered.has(spot.seat) && entered.several();
        let is_crowded = entered.with(spot.seat).len() > self.limits.entered;
        if place.raises >= self.limits.raises
            && (action > Action::Call || place.callers >= self.limits.last_callers)
        {
            return false;
        }
        if place.callers >= MOST_CALLERS || (is_cold && (is_crowded || spot.raises > 2)) {
            return false;
        }
        // A seat that meets a raise and a re-raise has one way in.
        let is_cold_to_two = is_cold && spot.raises == 2;
        let raises_cold = spot.street == Street::Preflop && betting.able().and(entered) == entered;
        let Action::RaiseTo(to) = action else {
            return !(is_cold_to_two && raises_cold && betting.raise_range(spot.seat).is_ok());
        };
        if (is_cold_to_two && !raises_cold) || (spot.raises >= 2 && spot.callers > 0) {
            return false;
        }
        let is_all_in = to == betting.all_in(spot.seat);
        let menu = state.menu(spot);
        let smallest = menu.iter().find(|it| matches!(it, Action::RaiseTo(_)));
        match (entered.with(spot.seat).len(), spot.raises) {
            (_, raises) if raises >= MOST_SIZED_RAISES[spot.street as usize] => is_all_in,
            (..=2, _) => true,
            // Among three, a seat has one size.
            (_, ..=1) => smallest == Some(&action),
            (_, 2) => menu.last() == Some(&action),
            (_, _) => is_all_in,
        }
    }
}

impl Place<'_> {
    fn after(self, spot: &Spot, action: Action) -> Self {
        let split = self.taken.and_then(<[_]>::split_first);
        let taken = split.filter(|&(&next, _)| next == action).map(|(_, rest)| rest);
        let callers = match action {
            Action::RaiseTo(_) => 0,
            Action::Call if taken.is_none() && spot.to_call > 0 => self.callers + 1,
            _ => self.callers,
        };
        let raises = self.raises + usize::from(taken.is_none() && action > Action::Call);
        Self { taken, callers, raises }
    }
}
