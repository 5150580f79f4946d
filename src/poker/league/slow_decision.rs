//! The decisions at a human's table that take a Pro too long to make on the spot.
//!
//! A floor makes them itself when their time comes, unless they have been handed out.

use super::decision_id::DecisionId;
use super::runner::LeagueRunner;
use super::table::Table;
use crate::poker::betting::Action;
use crate::poker::npc::Npc;
use crate::poker::pro::Pro;
use crate::poker::view::{SeenHand, View};
use crate::random::Stream;

/// All that is needed to decide, on any thread.
pub struct SlowDecision {
    pub id: DecisionId,
    pro: Pro,
    hand: SeenHand,
    rng: Stream,
}

impl SlowDecision {
    pub fn decide(mut self) -> Action {
        let view = self.hand.own_view().expect("the hand is seen from the Pro's seat");
        self.pro.deliberate(&view, &mut self.rng)
    }
}

impl LeagueRunner {
    /// The decisions that are due and have not been handed out. Their tables wait for
    /// [`Self::take_back`].
    pub fn hand_out(&mut self) -> Vec<SlowDecision> {
        let due = self.league.watched().filter_map(|table| self.deliberation_at(table));
        let due: Vec<_> = due.collect();
        self.handed_out.extend(due.iter().map(|deliberation| (deliberation.id, None)));
        due
    }

    pub fn take_back(&mut self, id: DecisionId, action: Action) {
        self.handed_out.entry(id).and_modify(|answer| *answer = Some(action));
    }

    pub(super) fn is_deliberating_at(&self, table: &Table) -> bool {
        self.handed_out.get(&DecisionId::at(table)) == Some(&None)
    }

    /// Forgets the answers to turns that have passed.
    pub(super) fn drop_past_deliberations(&mut self) {
        let tables = &self.league.tables;
        self.handed_out
            .retain(|&turn, _| tables.get(&turn.table).map(DecisionId::at) == Some(turn));
    }

    fn deliberation_at(&self, table: &Table) -> Option<SlowDecision> {
        let seat = table.hand.to_act()?;
        let Some(Npc::Pro(pro)) = self.npcs[table.lineup[seat]] else { return None };
        let id = DecisionId::at(table);
        let is_due = Pro::would_solve(&View::new(&table.hand, seat));
        (is_due && !self.handed_out.contains_key(&id)).then(|| SlowDecision {
            id,
            pro,
            hand: SeenHand::of(&table.hand, Some(seat)),
            rng: self.mind_at(table),
        })
    }
}
