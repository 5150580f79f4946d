//! What every computer player does, and the actions that they share.

use crate::poker::Chips;
use crate::poker::betting::Action;
use crate::poker::entrant::Lineup;
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::random::SeededRng;

pub trait NpcStrategy {
    /// Must be legal.
    fn decide(&self, view: &View<'_>, lineup: &Lineup, rng: &mut SeededRng) -> Action;

    /// Its decision against a person, for which it may take far longer.
    fn deliberate(&self, view: &View<'_>, lineup: &Lineup, rng: &mut SeededRng) -> Action {
        self.decide(view, lineup, rng)
    }

    /// Shows the player a finished hand in which it had `seat`.
    fn observe(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup) {
        let _ = (hand, seat, lineup);
    }
}

/// The legal raise nearest to `to`, or a call where no raise is allowed.
pub fn raise_or_call(view: &View<'_>, to: Chips) -> Action {
    view.raise_range().map_or(Action::Call, |range| Action::RaiseTo(range.clamp(to)))
}

/// Nobody folds when checking is free.
pub fn give_up(view: &View<'_>) -> Action {
    if view.spot().to_call > 0 { Action::Fold } else { Action::Call }
}
