//! The decisions at a human's table for which the Pro solves the spot, on its own or a Shark's behalf.
//!
//! A runner makes them itself when their time comes, unless they have been handed out.

use super::decision_id::DecisionId;
use crate::poker::betting::Action;
use crate::poker::lookahead::RoundState;
use crate::poker::pro::Pro;
use crate::poker::seat::Seats;
use crate::poker::view::{PublicView, SeenHand};
use crate::random::SeededRng;

/// On a host, a solve that came after more tasks than this, for each thread, would keep its table
/// waiting for over a second.
const LONGEST_BACKLOG: u32 = 4;
/// The blueprint can be beaten by odd sizes, so their answers are worth a wait.
const LONGEST_BACKLOG_FOR_AN_ODD_SIZE: u32 = 20;

/// All that is needed to decide, on any thread.
pub struct SlowDecision {
    pub id: DecisionId,
    pub(super) hand: SeenHand,
    pub(super) humans: Seats,
    pub(super) rng: SeededRng,
}

impl SlowDecision {
    pub fn decide(mut self) -> Action {
        let view = self.hand.own_view().expect("the hand is seen from the seat to act");
        Pro::deliberate(&view, &mut self.rng)
    }

    pub fn decide_by_the_blueprint(mut self) -> Action {
        let view = self.hand.own_view().expect("the hand is seen from the seat to act");
        Pro::default().decide(&view, &mut self.rng)
    }

    /// Whether its solve is worth waiting for, behind so many tasks for each thread.
    pub fn may_wait_behind(&self, backlog: u32) -> bool {
        backlog < LONGEST_BACKLOG
            || (backlog < LONGEST_BACKLOG_FOR_AN_ODD_SIZE && self.follows_an_odd_size())
    }

    /// Whether a human has bet or raised in this hand by a size that is not on the Pro's menu.
    fn follows_an_odd_size(&self) -> bool {
        let mut is_odd = false;
        PublicView::new(&self.hand).replay(|table, played| {
            if matches!(played.action, Action::RaiseTo(_)) && self.humans.has(played.spot.seat) {
                is_odd |= !RoundState::of(table).menu(&played.spot).contains(&played.action);
            }
        });
        is_odd
    }
}
