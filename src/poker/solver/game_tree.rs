//! A checked spot with its betting tree: all of a solve that never changes.

use std::sync::OnceLock;

use super::betting::street_of;
use super::cfr::LockedShares;
use super::chunk::{Chunk, HandMatrix, LANES, figure_mut};
use super::config::Lock;
use super::equity::FlopMatchups;
use super::error::SolveError;
use super::input::SolverInput;
use super::line::{Line, LineStep};
use super::ranges::HandList;
use super::seat::SolverSeat;
use super::tree::{Node, StreetTree, build};
use crate::cards::Card;

pub struct GameTree {
    pub input: SolverInput,
    /// From the first street on.
    streets: Vec<StreetTree>,
    /// They are worked out when they are first wanted.
    pub flop_matchups: OnceLock<FlopMatchups>,
}

impl GameTree {
    pub fn new(input: SolverInput) -> Result<Self, SolveError> {
        let streets = build(&input.config.tree, input.config.first_street())?;
        Ok(Self { input, streets, flop_matchups: OnceLock::new() })
    }

    pub fn hands(&self, seat: SolverSeat) -> &HandList {
        &self.input.hands[seat]
    }

    pub fn street_on(&self, board: &[Card]) -> &StreetTree {
        &self.streets[street_of(board.len()) - self.input.config.first_street()]
    }

    /// The line of `steps`, and its node. None if it is not a line of this tree.
    fn node_after(&self, steps: &[LineStep]) -> Option<(Line, &Node)> {
        let config = &self.input.config;
        let (mut line, mut node) = (Line::empty(&config.board), &self.streets[0].nodes[0]);
        for &step in steps {
            let longer = line.then(step, &config.tree).ok()?;
            let next = match node {
                Node::Decision { children, .. } => {
                    let is_taken = |&it: &_| longer.steps().last() == Some(&LineStep::Action(it));
                    children.start + line.actions(&config.tree).iter().position(is_taken)?
                }
                Node::Deal(start) => *start,
                Node::Ending => return None,
            };
            node = &self.street_on(&longer.board).nodes[next];
            line = longer;
        }
        Some((line, node))
    }

    /// Those of `seat` on this very board, in the order of their forests.
    pub fn locks_on(&self, board: &[Card], seat: SolverSeat) -> Vec<LockedShares> {
        let config = &self.input.config;
        let is_here = |lock: &&Lock| lock.cards().eq(board[config.board.len()..].iter().copied());
        let locks = config.locks.iter().filter(is_here);
        let mut locks: Vec<_> = locks.filter_map(|lock| self.locked_shares(lock, seat)).collect();
        locks.sort_by_key(|lock| lock.forest);
        locks
    }

    /// None if the lock is the other player's.
    fn locked_shares(&self, lock: &Lock, seat: SolverSeat) -> Option<LockedShares> {
        let (_, node) =
            self.node_after(&lock.line).filter(|(line, _)| line.state.to_act == seat)?;
        let Node::Decision { forest, index, children } = node else { return None };
        let hands = self.hands(seat);
        let mut is_free = vec![Chunk([1.0; LANES]); hands.width()];
        let mut shares = HandMatrix::new(children.len(), hands.width());
        for hand in &lock.hands {
            let Some(place) = hands.place_of(hand.cards) else { continue };
            *figure_mut(&mut is_free, place.into()) = 0.0;
            for (action, &share) in hand.shares.iter().enumerate() {
                *figure_mut(shares.row_mut(action), place.into()) = share;
            }
        }
        Some(LockedShares { forest: *forest, decision: *index, is_free, shares })
    }
}
