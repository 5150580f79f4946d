//! The betting that a solve allows. It is the same whichever cards come.

use std::collections::{TryReserveError, VecDeque};
use std::ops::Range;

use super::error::{MOST_NODES, SolveError};

/// One of the two players. The first is out of position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverSeat {
    First,
    Second,
}

impl SolverSeat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl<T> std::ops::Index<SolverSeat> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, role: SolverSeat) -> &T {
        &self[role as usize]
    }
}

impl<T> std::ops::IndexMut<SolverSeat> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, role: SolverSeat) -> &mut T {
        &mut self[role as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BetSize {
    /// A share of the pot; for a raise, of the pot after calling.
    Pot(f64),
    AllIn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TreeAction {
    Fold,
    /// A check, when there is nothing to call.
    Call,
    /// The player's total for the street.
    RaiseTo(f64),
}

/// What may be bet on one street.
#[derive(Clone, Debug)]
pub struct BetSizes {
    pub bets: Vec<BetSize>,
    pub raises: Vec<BetSize>,
    /// After so many bets and raises, the only raise is all in.
    pub most_sized: usize,
}

#[derive(Clone, Debug)]
pub struct TreeConfig {
    pub pot: f64,
    /// What each player has behind.
    pub stack: f64,
    /// For this street and each one to come.
    pub sizes: Vec<BetSizes>,
    /// The moves that were really made on this street. Each takes the place of the nearest size.
    pub line: Vec<TreeAction>,
}

pub struct DecisionNode {
    pub node: usize,
    pub role: SolverSeat,
    /// The nodes to which its moves lead.
    pub children: Range<usize>,
    /// How many moves this player has at the street's earlier decisions.
    pub earlier_moves: usize,
    /// Which of its moves was really made.
    pub made: Option<usize>,
}

pub struct TerminalNode {
    pub node: usize,
    /// What the winner gains over an even split, in starting pots.
    pub stake: f32,
    /// None at a showdown.
    pub folder: Option<SolverSeat>,
}

/// One street's betting, after each way in which the street can be reached. Those are its first
/// nodes, and a node comes before its children.
#[derive(Default)]
pub struct StreetTree {
    /// By node: the move that leads to it.
    pub moves: Vec<TreeAction>,
    pub decisions: Vec<DecisionNode>,
    pub endings: Vec<TerminalNode>,
    /// The nodes at which the next card is dealt. The nth leads to the next street's nth node.
    pub onward: Vec<usize>,
    /// By role: how many moves all its decisions have.
    pub move_counts: [usize; 2],
}

impl StreetTree {
    /// Makes room for one more node, with so many moves.
    fn reserve(&mut self, moves: usize) -> Result<(), TryReserveError> {
        self.moves.try_reserve(moves)?;
        self.decisions.try_reserve(1)?;
        self.endings.try_reserve(1)?;
        self.onward.try_reserve(1)
    }

    /// The one that follows the first `made` of the moves that were really made.
    pub fn decision_after(&self, made: usize) -> &DecisionNode {
        (0..made).fold(&self.decisions[0], |decision, _| {
            let node = decision.made.map(|nth| decision.children.start + nth);
            let next = self.decisions.iter().find(|later| Some(later.node) == node);
            next.expect("the moves that were made lead to a decision")
        })
    }
}

#[derive(Clone, Copy)]
struct BettingState {
    /// What each put in on earlier streets.
    staked: f64,
    bets: [f64; 2],
    to_act: SolverSeat,
    raises: usize,
    is_closed: bool,
    folder: Option<SolverSeat>,
    /// How many of the real moves led here, if no others did.
    along_the_line: Option<usize>,
}

impl BettingState {
    fn at_start(staked: f64) -> Self {
        Self {
            staked,
            bets: [0.0; 2],
            to_act: SolverSeat::First,
            raises: 0,
            is_closed: false,
            folder: None,
            along_the_line: None,
        }
    }

    fn bet(&self) -> f64 {
        self.bets[self.to_act.other()]
    }

    fn matched(&self) -> f64 {
        self.staked + self.bets[0].min(self.bets[1])
    }

    fn after(mut self, chosen: TreeAction) -> Self {
        match chosen {
            TreeAction::Fold => self.folder = Some(self.to_act),
            TreeAction::Call => {
                self.bets[self.to_act] = self.bet();
                self.is_closed = self.raises > 0 || self.to_act == SolverSeat::Second;
            }
            TreeAction::RaiseTo(to) => {
                self.bets[self.to_act] = to;
                self.raises += 1;
            }
        }
        self.to_act = self.to_act.other();
        self
    }
}

impl TreeConfig {
    /// A forest for each street. They may have [`MOST_NODES`] in all.
    pub(super) fn forests(&self) -> Result<Vec<StreetTree>, SolveError> {
        let mut starts =
            vec![BettingState { along_the_line: Some(0), ..BettingState::at_start(0.0) }];
        let mut forests: Vec<StreetTree> = Vec::new();
        for street in 0..self.sizes.len() {
            let room = MOST_NODES - forests.iter().map(|it| it.moves.len()).sum::<usize>();
            forests.push(self.grow(street, &mut starts, room)?);
        }
        Ok(forests)
    }

    /// Replaces `starts` with the next street's.
    fn grow(
        &self,
        street: usize,
        starts: &mut Vec<BettingState>,
        room: usize,
    ) -> Result<StreetTree, SolveError> {
        let no_room = |_| SolveError::NoRoomForNodes;
        let sizes = &self.sizes[street];
        // A fold, a call, each size, and the move that was really made.
        let most_moves = 3 + sizes.bets.len().max(sizes.raises.len());
        let mut forest = StreetTree::default();
        let mut waiting = VecDeque::new();
        forest.reserve(starts.len()).and(waiting.try_reserve(starts.len())).map_err(no_room)?;
        forest.moves.resize(starts.len(), TreeAction::Call);
        waiting.extend(starts.drain(..).enumerate());
        while let Some((node, position)) = waiting.pop_front() {
            forest.reserve(most_moves).map_err(no_room)?;
            waiting.try_reserve(most_moves).and(starts.try_reserve(1)).map_err(no_room)?;
            let is_settled = position.is_closed || position.staked >= self.stack;
            if position.folder.is_some() || (is_settled && street + 1 == self.sizes.len()) {
                let stake = (0.5 + position.matched() / self.pot) as f32;
                forest.endings.push(TerminalNode { node, stake, folder: position.folder });
            } else if is_settled {
                forest.onward.push(node);
                starts.push(BettingState::at_start(position.matched()));
            } else {
                waiting.extend(self.add_decision(&mut forest, node, position, sizes));
            }
            if forest.moves.len() > room {
                return Err(SolveError::TooManyNodes);
            }
        }
        Ok(forest)
    }

    /// Returns its children.
    fn add_decision(
        &self,
        forest: &mut StreetTree,
        node: usize,
        position: BettingState,
        sizes: &BetSizes,
    ) -> Vec<(usize, BettingState)> {
        let real = position.along_the_line.and_then(|done| self.line.get(done)).copied();
        let moves = self.moves_at(&position, sizes, real);
        let children = forest.moves.len()..forest.moves.len() + moves.len();
        forest.decisions.push(DecisionNode {
            node,
            role: position.to_act,
            children: children.clone(),
            earlier_moves: forest.move_counts[position.to_act],
            made: moves.iter().position(|&offered| Some(offered) == real),
        });
        forest.move_counts[position.to_act] += moves.len();
        forest.moves.extend(&moves);
        let child = |chosen: TreeAction| {
            let done = position.along_the_line.filter(|_| Some(chosen) == real);
            BettingState { along_the_line: done.map(|done| done + 1), ..position.after(chosen) }
        };
        children.zip(moves.into_iter().map(child)).collect()
    }

    fn moves_at(
        &self,
        position: &BettingState,
        sizes: &BetSizes,
        real: Option<TreeAction>,
    ) -> Vec<TreeAction> {
        let bet = position.bet();
        let all_in = self.stack - position.staked;
        let pot = self.pot + 2.0 * (position.staked + bet);
        let least = 2.0 * bet - position.bets[position.to_act];
        let offered = match position.raises {
            _ if bet >= all_in => &[],
            0 => sizes.bets.as_slice(),
            raises if raises < sizes.most_sized => sizes.raises.as_slice(),
            _ => &[BetSize::AllIn],
        };
        let amount = |size: &BetSize| match size {
            // Rounding must not leave a crumb behind.
            BetSize::Pot(share) => Some((bet + share * pot).max(least))
                .filter(|&to| to < all_in * (1.0 - 1e-9))
                .unwrap_or(all_in),
            BetSize::AllIn => all_in,
        };
        let mut amounts: Vec<f64> = offered.iter().map(amount).collect();
        if let Some(TreeAction::RaiseTo(to)) = real {
            let gap = |amount: &&mut f64| ((**amount - bet) / (to - bet)).ln().abs();
            match amounts.iter_mut().min_by(|one, other| gap(one).total_cmp(&gap(other))) {
                Some(nearest) => *nearest = to,
                None => amounts.push(to),
            }
        }
        amounts.sort_by(f64::total_cmp);
        amounts.dedup();
        let passive: &[TreeAction] =
            if bet > 0.0 { &[TreeAction::Fold, TreeAction::Call] } else { &[TreeAction::Call] };
        passive.iter().copied().chain(amounts.into_iter().map(TreeAction::RaiseTo)).collect()
    }
}
