//! A decision between two players after the flop, as a spot for the solver. Amounts are in big blinds.

use crate::cards::{Card, CardSet};
use crate::poker::betting::{Action, Street};
use crate::poker::hand::{Hand, Spot};
use crate::poker::lookahead::HandReading;
use crate::poker::preset::Preset;
use crate::poker::range::{Combo, Range};
use crate::poker::seat::Seat;
use crate::poker::solver::BetSize::{AllIn, Pot, Times};
use crate::poker::solver::{
    BetSizes, Line, LineStep, LockedHand, Precision, Rake, SolveConfig, SolverSeat, TreeAction,
    TreeConfig,
};
use crate::poker::view::{PublicView, View};
use crate::poker::{Chips, in_blinds};

/// A hand with less weight than this is only in a range because people may do anything.
const LEAST_WEIGHT: f32 = 0.01;

#[derive(Clone)]
pub struct HeadsUpSpot {
    /// The actions of its tree that were really taken lead to the decision.
    pub config: SolveConfig,
    /// The one out of position first.
    pub seats: [Seat; 2],
    /// Whether its ranges are those at the decision, and not those with which the street began.
    has_final_ranges: bool,
}

impl HeadsUpSpot {
    /// It is the viewer's turn. None before the flop, or if more than two are still in.
    pub fn of(view: &View<'_>) -> Option<Self> {
        let (log, street) = (view.table.log(), view.table.betting().street);
        let (before, now) = log.split_at(log.partition_point(|it| it.spot.street < street));
        let mut spot = if now.iter().any(|played| played.action == Action::Fold) {
            Self::as_it_stands(view.table)?
        } else {
            let actions: Vec<_> = before.iter().map(|played| played.action).collect();
            let start = Hand::after(view.table.setup().clone(), view.table.board(), &actions)?;
            Self::new(PublicView::new(&start), now.iter().map(|played| played.action).collect())?
        };
        spot.admit(view.seat, &[view.hole], LEAST_WEIGHT);
        Some(spot)
    }

    /// The same, but the solve has no say in the actions so far. They are replaced by one bet of what
    /// there is to call.
    pub fn as_it_stands(table: PublicView<'_>) -> Option<Self> {
        let spot = table.spot(table.betting().to_act?);
        let is_in_position = table.betting().live.iter().all(|seat| seat <= spot.seat);
        let bet = Action::RaiseTo(spot.to_call);
        let taken = match (spot.to_call > 0, is_in_position) {
            (true, true) => vec![bet],
            (true, false) => vec![Action::Call, bet],
            (false, true) => vec![Action::Call],
            (false, false) => Vec::new(),
        };
        Some(Self { has_final_ranges: true, ..Self::new(table, taken)? })
    }

    /// The solve begins with the ranges at `start`, and with the chips that both had matched there.
    fn new(start: PublicView<'_>, taken: Vec<Action>) -> Option<Self> {
        let betting = start.betting();
        let live: Vec<_> = betting.live.iter().collect();
        let seats: [Seat; 2] = live.try_into().ok().filter(|_| betting.street > Street::Preflop)?;
        let [first, second] = seats.map(|seat| betting.bets[seat]);
        let pot = betting.pot - first.abs_diff(second) as Chips;
        let stack = betting.all_in(seats[0]).min(betting.all_in(seats[1])) - first.min(second);
        let mut tree = TreeConfig::new(in_blinds(pot), in_blinds(stack), &BetSizes::default());
        for (sizes, bets) in tree.sizes.iter_mut().zip(Preset::HEADS_UP_BETS) {
            let bets = bets.iter().filter_map(|bet| bet.share_of_the_pot()).map(Pot).collect();
            sizes.fill(BetSizes { bets, raises: vec![Pot(0.5), AllIn], most_sized: Some(2) });
        }
        let rake = start.setup().rake;
        tree.rake =
            Rake { share: f64::from(rake.basis_points) / 10_000.0, cap: rake.cap.map(in_blinds) };
        let in_the_tree = |action| match action {
            Action::Fold => TreeAction::Fold,
            Action::Call => TreeAction::Call,
            Action::RaiseTo(to) => TreeAction::RaiseTo(in_blinds(to.min(stack))),
        };
        tree.taken = taken.into_iter().map(in_the_tree).collect();
        let reading = HandReading::at_the_decision(start);
        let ranges = seats.map(|seat| likely_hands(reading.range_of(seat)));
        let config = SolveConfig::new(start.board(), ranges, tree, Precision::Half);
        Some(Self { config, seats, has_final_ranges: false })
    }

    fn solver_seat(&self, seat: Seat) -> SolverSeat {
        if seat == self.seats[0] { SolverSeat::Oop } else { SolverSeat::Ip }
    }

    pub fn is_in_range(&self, seat: Seat, hole: [Card; 2]) -> bool {
        let Range(combos) = &self.config.ranges[self.solver_seat(seat)];
        combos.iter().any(|combo| CardSet::of(&combo.cards) == CardSet::of(&hole))
    }

    /// Gives the range of `seat` those of `holes` that it lacks.
    pub fn admit(&mut self, seat: Seat, holes: &[[Card; 2]], weight: f32) {
        let lacking = holes.iter().filter(|&&hole| !self.is_in_range(seat, hole));
        let lacking: Vec<_> = lacking.map(|&cards| Combo { cards, weight }).collect();
        let seat = self.solver_seat(seat);
        self.config.ranges[seat].0.extend(lacking);
    }

    /// Makes `actions` the choices in `spot`, which is the decision as it stands. The bets that were not
    /// made before it leave the tree.
    pub fn offer(&mut self, spot: &Spot, actions: &[Action]) {
        let (street, own) = (self.config.first_street(), self.solver_seat(spot.seat));
        let sizes = &mut self.config.tree.sizes[street];
        let amounts = actions.iter().filter_map(|action| match action {
            Action::RaiseTo(to) => Some((to - spot.own_bet) as f64),
            Action::Fold | Action::Call => None,
        });
        if spot.to_call > 0 {
            sizes.iter_mut().for_each(|sizes| sizes.bets.clear());
            sizes[own].raises = amounts.map(|to| Times(to / spot.to_call as f64)).collect();
        } else {
            sizes[SolverSeat::Oop].bets.clear();
            sizes[own].bets = amounts.map(|to| Pot(to / spot.pot as f64)).collect();
        }
    }

    /// What to solve, and the line to the decision. It is called once the tree has its final sizes.
    pub fn with_its_line(self) -> Option<(SolveConfig, Line)> {
        let mut config = self.config;
        let mut line = Line::empty(&config.board);
        for action in config.tree.taken.clone() {
            if self.has_final_ranges {
                let shares: Vec<_> =
                    line.actions(&config.tree).iter().map(|&it| f32::from(it == action)).collect();
                let actor: SolverSeat = line.state.to_act;
                let locked =
                    |combo: &Combo| LockedHand { cards: combo.cards, shares: shares.clone() };
                config.add_lock(line.steps(), config.ranges[actor].0.iter().map(locked).collect());
            }
            line = line.then(LineStep::Action(action), &config.tree).ok()?;
        }
        Some((config, line))
    }
}

fn likely_hands(Range(mut combos): Range) -> Range {
    combos.retain(|combo| combo.weight >= LEAST_WEIGHT);
    for combo in &mut combos {
        combo.weight = (combo.weight * 1000.0).round() / 1000.0;
    }
    Range(combos)
}
