//! When two actions in one spot count as the same choice.

use crate::poker::Chips;
use crate::poker::betting::Action;
use crate::poker::view::View;

/// Two raises are one choice, if neither raises by more than this many times the other.
const LIKE_SIZES: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActionMatcher {
    bet: Chips,
    /// Nobody can match more, so every larger raise is the same bet.
    most: Chips,
}

impl ActionMatcher {
    pub fn at(view: &View<'_>) -> Self {
        let spot = view.spot();
        let most = spot.own_bet + view.table.betting().effective_stack(view.seat);
        Self { bet: spot.bet, most }
    }

    /// How many times the one raise is of the other. Infinite for actions of different kinds.
    pub fn distance(self, one: Action, other: Action) -> f64 {
        let by = |to: Chips| (to.min(self.most) - self.bet).max(1) as f64;
        match (one, other) {
            (Action::RaiseTo(one), Action::RaiseTo(other)) => {
                by(one.max(other)) / by(one.min(other))
            }
            _ if one == other => 1.0,
            _ => f64::INFINITY,
        }
    }

    pub fn holds(self, one: Action, other: Action) -> bool {
        self.distance(one, other) <= LIKE_SIZES
    }
}
