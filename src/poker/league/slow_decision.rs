//! The decisions at a human's table for which the Pro solves the spot, on its own or a Shark's behalf.
//!
//! A runner makes them itself when their time comes, unless they have been handed out.

use super::decision_id::DecisionId;
use crate::poker::betting::Action;
use crate::poker::pro::Pro;
use crate::poker::view::SeenHand;
use crate::random::SeededRng;

/// All that is needed to decide, on any thread.
pub struct SlowDecision {
    pub id: DecisionId,
    pub(super) hand: SeenHand,
    pub(super) rng: SeededRng,
}

impl SlowDecision {
    pub fn decide(mut self) -> Action {
        let view = self.hand.own_view().expect("the hand is seen from the seat to act");
        Pro::deliberate(&view, &mut self.rng)
    }
}
