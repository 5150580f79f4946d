//! Finds a node in a solution, and works out what each hand is worth there.
//!
//! This goes through one street a node at a time, which is plain and quick enough for one question.

use super::betting::{BettingState, TreeAction};
use super::cfr::WalkMode;
use super::chunk::{HandMatrix, figure_mut, figures};
use super::line::{Line, LineStep};
use super::runout::Runout;
use super::seat::SolverSeat;
use super::solution::Solution;
use super::symmetry::SuitPermutation;
use super::tree::{Node, Payoff};
use crate::cards::Card;

/// A figure for each hand of a range.
type Row = Vec<f64>;

#[derive(Clone)]
pub struct SolvedNode<'a> {
    solution: &'a Solution,
    /// It may stand for the board that was asked for, in other suits.
    pub runout: &'a Runout,
    /// Turns the suits that were asked for into the runout's.
    pub suits: SuitPermutation,
    node: usize,
    pub state: BettingState,
    /// By seat: how often each hand gets here. The likeliest began with 1.
    pub reach: [Row; 2],
}

/// One way on from a decision.
struct Branch<'a> {
    shares: Row,
    node: SolvedNode<'a>,
}

impl<'a> SolvedNode<'a> {
    /// Goes along `line` as far as the solution's streets go. Returns the steps that are left too.
    pub fn find<'l>(solution: &'a Solution, line: &'l Line) -> (Self, &'l [LineStep]) {
        let mut here = Self {
            solution,
            runout: &solution.first,
            suits: SuitPermutation::IDENTITY,
            node: 0,
            state: BettingState::at_start(solution.config().first_street()),
            reach: SolverSeat::BOTH.map(|seat| solution.game.hands(seat).all_weights()),
        };
        for (done, &step) in line.steps().iter().enumerate() {
            let next = match step {
                LineStep::Action(action) => here.after_action(action),
                LineStep::Card(card) => here.after_card(card),
            };
            match next {
                Some(next) => here = next,
                None => return (here, &line.steps()[done..]),
            }
        }
        (here, &[])
    }

    fn kind(&self) -> &'a Node {
        &self.solution.game.street_on(&self.runout.board).nodes[self.node]
    }

    /// None unless it is a decision.
    pub fn actions(&self) -> Vec<TreeAction> {
        match self.kind() {
            Node::Decision { .. } => self.solution.config().tree.actions_at(&self.state),
            Node::Deal(_) | Node::Ending => Vec::new(),
        }
    }

    /// For each action, how often each hand of the player to act takes it.
    pub fn strategy(&self) -> Vec<Row> {
        let &Node::Decision { forest, index, .. } = self.kind() else { return Vec::new() };
        self.runout.strategy(&self.solution.game, self.state.to_act, forest, index)
    }

    /// For each hand of the player to act, whether its strategy here is locked.
    pub fn locked_hands(&self) -> Vec<bool> {
        let seat = self.state.to_act;
        let hands = self.reach[seat].len();
        let lock = match self.kind() {
            Node::Decision { forest, index, .. } => self.runout.lock_at(seat, *forest, *index),
            Node::Deal(_) | Node::Ending => None,
        };
        let is_free = lock.map_or(vec![1.0; hands], |lock| figures(&lock.is_free, hands));
        is_free.into_iter().map(|is_free| is_free == 0.0).collect()
    }

    fn branches(&self) -> Vec<Branch<'a>> {
        let Node::Decision { children, .. } = self.kind() else { return Vec::new() };
        let branch = |((child, action), shares): ((usize, TreeAction), Row)| {
            let state = self.solution.config().tree.after(self.state, action);
            let mut node = Self { node: child, state, ..self.clone() };
            for (reach, share) in node.reach[self.state.to_act].iter_mut().zip(&shares) {
                *reach *= share;
            }
            Branch { shares, node }
        };
        children.clone().zip(self.actions()).zip(self.strategy()).map(branch).collect()
    }

    fn after_action(&self, action: TreeAction) -> Option<Self> {
        let nth = self.actions().iter().position(|&offered| offered == action)?;
        Some(self.branches().swap_remove(nth).node)
    }

    /// None if the solution has not kept the next street.
    fn after_card(&self, card: Card) -> Option<Self> {
        let &Node::Deal(start) = self.kind() else { return None };
        let change = self.runout.symmetry.representing(self.suits.card(card));
        let suits = self.suits.then(change);
        let card = suits.card(card);
        let runout = self.runout.next.iter().find(|next| next.board.last() == Some(&card))?;
        // The symmetry leaves every hand's reach as it is, so only the card's own hands change.
        let mut next =
            Self { runout, suits, node: start, state: self.state.next_street(), ..self.clone() };
        for seat in SolverSeat::BOTH {
            for (reach, cards) in
                next.reach[seat].iter_mut().zip(&self.solution.game.hands(seat).cards)
            {
                *reach *= f64::from(!cards.contains(&card));
            }
        }
        Some(next)
    }

    /// What each hand of `seat` wins from all the rival's hands that get here. Then, if it is to
    /// act, the same for each action.
    pub fn values(&self, seat: SolverSeat, mode: WalkMode) -> (Row, Vec<Row>) {
        let at_deals = self.values_at_deals(seat, mode);
        self.values_given(&at_deals, seat, mode)
    }

    fn values_at_deals(&self, seat: SolverSeat, mode: WalkMode) -> HandMatrix {
        let game = &self.solution.game;
        let mut values = HandMatrix::default();
        if self.runout.board.len() < 5 {
            let deals = game.street_on(&self.runout.board).deal_count();
            let mut reach = HandMatrix::new(deals, game.hands(seat.other()).width());
            self.note_reach_at_deals(seat.other(), &mut reach);
            self.solution.walk(seat, mode).deals(self.runout, &reach, &mut values);
        }
        values
    }

    fn note_reach_at_deals(&self, seat: SolverSeat, at_deals: &mut HandMatrix) {
        if let &Node::Deal(deal) = self.kind() {
            for (hand, &reach) in self.reach[seat].iter().enumerate() {
                *figure_mut(at_deals.row_mut(deal), hand) = reach as f32;
            }
        }
        for branch in self.branches() {
            branch.node.note_reach_at_deals(seat, at_deals);
        }
    }

    fn values_given(
        &self,
        at_deals: &HandMatrix,
        seat: SolverSeat,
        mode: WalkMode,
    ) -> (Row, Vec<Row>) {
        let hands = self.reach[seat].len();
        match self.kind() {
            Node::Ending => {
                let payoff = Payoff::at(&self.state, seat, &self.solution.config().tree);
                (
                    self.runout.rankings.values(
                        seat,
                        self.solution.game.hands(seat),
                        payoff,
                        &self.reach[seat.other()],
                    ),
                    Vec::new(),
                )
            }
            &Node::Deal(deal) => (figures(at_deals.row(deal), hands), Vec::new()),
            Node::Decision { .. } => {
                let branches = self.branches();
                let rows: Vec<Row> = branches
                    .iter()
                    .map(|it| it.node.values_given(at_deals, seat, mode).0)
                    .collect();
                let of = |hand: usize| rows.iter().map(move |row| row[hand]);
                if self.state.to_act != seat {
                    return ((0..hands).map(|hand| of(hand).sum()).collect(), Vec::new());
                }
                let value = |(hand, is_locked): (usize, bool)| match mode {
                    WalkMode::BestResponse if !is_locked => of(hand).fold(f64::MIN, f64::max),
                    _ => of(hand).zip(&branches).map(|(value, it)| value * it.shares[hand]).sum(),
                };
                (self.locked_hands().into_iter().enumerate().map(value).collect(), rows)
            }
        }
    }
}
