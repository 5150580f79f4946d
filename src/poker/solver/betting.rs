//! The betting that a solve allows. It is the same whichever cards come.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::seat::SolverSeat;
use super::sizes::{BetSize, BetSizes, SizeLists};

/// The flop is street 0, and the turn street 1.
pub const RIVER: usize = 2;

/// The street on which a board has so many cards.
pub fn street_of(cards: usize) -> usize {
    cards - 3
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TreeAction {
    Fold,
    /// A check, when there is nothing to call.
    Call,
    /// The player's total for the street.
    RaiseTo(f64),
}

impl TreeAction {
    /// For a raise: 0 if it is the smallest among `actions`, and 1 if it is the largest of several.
    pub fn rank_among(self, actions: &[Self]) -> f32 {
        let raises: Vec<_> = actions.iter().filter(|it| matches!(it, Self::RaiseTo(_))).collect();
        let smaller = raises.iter().position(|&&raise| raise == self).unwrap_or(0);
        smaller as f32 / raises.len().saturating_sub(1).max(1) as f32
    }
}

/// As in PHH.
impl fmt::Display for TreeAction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fold => out.write_str("f"),
            Self::Call => out.write_str("cc"),
            Self::RaiseTo(to) => write!(out, "cbr {}", to as f32),
        }
    }
}

/// What the house takes from the matched pot, however the hand ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rake {
    pub share: f64,
    /// In chips.
    pub cap: Option<f64>,
}

impl Rake {
    pub const PERCENTAGES: std::ops::RangeInclusive<f64> = 0.0..=100.0;

    pub fn of(self, pot: f64) -> f64 {
        (self.share * pot).min(self.cap.unwrap_or(f64::INFINITY))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TreeConfig {
    pub pot: f64,
    /// What each player has behind.
    pub stack: f64,
    /// By street, and then by player.
    pub sizes: [[BetSizes; 2]; 3],
    pub rake: Rake,
    /// The actions that were really taken on the first street. Each replaces the nearest size.
    pub taken: Vec<TreeAction>,
}

/// How the betting stands at a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BettingState {
    pub street: usize,
    /// What each player put in on earlier streets of the solve.
    pub staked: f64,
    pub bets: [f64; 2],
    pub to_act: SolverSeat,
    raises: usize,
    is_closed: bool,
    pub folder: Option<SolverSeat>,
    /// How many of the actions that were really taken led here, if no others did.
    taken: Option<usize>,
}

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Decision,
    /// The next card is dealt.
    Deal,
    /// A fold or a showdown.
    Ending,
}

impl BettingState {
    pub fn at_start(street: usize) -> Self {
        Self {
            street,
            staked: 0.0,
            bets: [0.0; 2],
            to_act: SolverSeat::Oop,
            raises: 0,
            is_closed: false,
            folder: None,
            taken: Some(0),
        }
    }

    /// The bet that the player to act faces.
    pub fn bet(&self) -> f64 {
        self.bets[self.to_act.other()]
    }

    /// What both players have put in since the solve began.
    pub fn matched(&self) -> f64 {
        self.staked + self.bets[0].min(self.bets[1])
    }

    /// What `seat` has put in since the solve began.
    pub fn put_in(&self, seat: SolverSeat) -> f64 {
        self.staked + self.bets[seat]
    }

    pub fn next_street(&self) -> Self {
        Self { staked: self.matched(), taken: None, ..Self::at_start(self.street + 1) }
    }
}

impl TreeConfig {
    /// With the same sizes for both players on every street, and no rake.
    pub fn new(pot: f64, stack: f64, sizes: &BetSizes) -> Self {
        let sizes = std::array::from_fn(|_| [sizes.clone(), sizes.clone()]);
        Self { pot, stack, sizes, rake: Rake::default(), taken: Vec::new() }
    }

    pub fn bets(&self, street: usize) -> SizeLists {
        SizeLists(self.sizes[street].each_ref().map(|sizes| sizes.bets.clone()))
    }

    pub fn raises(&self, street: usize) -> SizeLists {
        SizeLists(self.sizes[street].each_ref().map(|sizes| sizes.raises.clone()))
    }

    pub fn set_bets(&mut self, street: usize, lists: SizeLists) {
        for (sizes, bets) in self.sizes[street].iter_mut().zip(lists.0) {
            sizes.bets = bets;
        }
    }

    pub fn set_raises(&mut self, street: usize, lists: SizeLists) {
        for (sizes, raises) in self.sizes[street].iter_mut().zip(lists.0) {
            sizes.raises = raises;
        }
    }

    /// With the bets of this street.
    pub fn pot_at(&self, state: &BettingState) -> f64 {
        self.pot + 2.0 * state.staked + state.bets[0] + state.bets[1]
    }

    /// The most that a player can bet on the street of `state`.
    pub fn all_in(&self, state: &BettingState) -> f64 {
        self.stack - state.staked
    }

    pub fn stage(&self, state: &BettingState) -> Stage {
        // Adding up the streets can leave a crumb of a stack that is all in.
        let is_settled = state.is_closed || self.all_in(state) <= self.stack * 1e-9;
        if state.folder.is_some() || (is_settled && state.street == RIVER) {
            Stage::Ending
        } else if is_settled {
            Stage::Deal
        } else {
            Stage::Decision
        }
    }

    pub fn after(&self, mut state: BettingState, action: TreeAction) -> BettingState {
        let is_the_one_taken = self.taken_at(&state) == Some(action);
        state.taken = state.taken.filter(|_| is_the_one_taken).map(|count| count + 1);
        match action {
            TreeAction::Fold => state.folder = Some(state.to_act),
            TreeAction::Call => {
                state.bets[state.to_act] = state.bet();
                state.is_closed = state.raises > 0 || state.to_act == SolverSeat::Ip;
            }
            TreeAction::RaiseTo(to) => {
                state.bets[state.to_act] = to;
                state.raises += 1;
            }
        }
        state.to_act = state.to_act.other();
        state
    }

    /// The action that was really taken at this decision.
    pub fn taken_at(&self, state: &BettingState) -> Option<TreeAction> {
        self.taken.get(state.taken?).copied()
    }

    /// The legal total for the street that `size` comes to at a decision.
    pub fn amount_of(&self, size: BetSize, state: &BettingState) -> f64 {
        let (bet, all_in) = (state.bet(), self.all_in(state));
        let least = 2.0 * bet - state.bets[state.to_act];
        let to = match size {
            BetSize::Pot(share) => {
                (bet + share * (self.pot + 2.0 * (state.staked + bet))).max(least)
            }
            BetSize::Times(multiple) => (multiple * bet).max(least),
            BetSize::AllIn => all_in,
        };
        // Rounding must not leave a crumb behind.
        if to < all_in * (1.0 - 1e-9) { to } else { all_in }
    }

    /// Those of a decision, from the most passive up.
    pub fn actions_at(&self, state: &BettingState) -> Vec<TreeAction> {
        let sizes = &self.sizes[state.street][state.to_act];
        let bet = state.bet();
        let all_in = self.all_in(state);
        let offered = match state.raises {
            _ if bet >= all_in => &[],
            0 => sizes.bets.as_slice(),
            raises if sizes.most_sized.is_some_and(|most| raises >= most) => &[BetSize::AllIn],
            _ => sizes.raises.as_slice(),
        };
        let mut amounts: Vec<f64> =
            offered.iter().map(|&size| self.amount_of(size, state)).collect();
        if let Some(TreeAction::RaiseTo(to)) = self.taken_at(state) {
            let gap = |amount: &&mut f64| ((**amount - bet) / (to - bet)).ln().abs();
            match amounts.iter_mut().min_by(|one, other| gap(one).total_cmp(&gap(other))) {
                Some(nearest) => *nearest = to,
                None => amounts.push(to),
            }
        }
        amounts.sort_by(f64::total_cmp);
        // Two sizes that are written the same could not be told apart in a line.
        amounts.dedup_by(|larger, smaller| *larger as f32 == *smaller as f32);
        let passive: &[TreeAction] =
            if bet > 0.0 { &[TreeAction::Fold, TreeAction::Call] } else { &[TreeAction::Call] };
        passive.iter().copied().chain(amounts.into_iter().map(TreeAction::RaiseTo)).collect()
    }
}
