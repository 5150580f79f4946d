//! How the Pro plays every starting hand at one decision before the flop.

use crate::poker::betting::Action;
use crate::poker::lookahead::{HandReading, SolvedAction};
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::PublicView;

/// A hand with less weight than this is only in a range because people may do anything.
pub const LEAST_WEIGHT: f32 = 0.06;

pub struct PreflopChart {
    /// Each action, from the most passive up, with the share of the range that takes it.
    pub actions: Vec<(Action, f32)>,
    /// By [`StartingHand::index`].
    hands: Vec<ChartedHand>,
}

pub struct ChartedHand {
    /// How often it gets here, where the likeliest hand has 1.
    pub weight: f32,
    pub actions: Vec<SolvedAction>,
}

impl ChartedHand {
    pub fn is_in_the_range(&self) -> bool {
        self.weight >= LEAST_WEIGHT
    }

    /// In chips, when it is played as the Pro does.
    pub fn ev(&self) -> f32 {
        self.actions.iter().map(|it| it.frequency * it.ev).sum()
    }
}

impl PreflopChart {
    /// None unless somebody is to act before the flop.
    pub fn at(table: PublicView<'_>) -> Option<Self> {
        let seat = table.betting().to_act.filter(|_| table.board().is_empty())?;
        let reading = HandReading::of(table);
        let (decision, range) = (reading.decision(), reading.range_of(seat));
        let charted = |hand: StartingHand| {
            let combo = range.0.iter().find(|combo| StartingHand::of(combo.cards) == hand)?;
            Some(ChartedHand { weight: combo.weight, actions: decision.actions(combo.cards) })
        };
        Some(Self {
            actions: decision.shares(),
            hands: StartingHand::all().map(charted).collect::<Option<_>>()?,
        })
    }

    pub fn of(&self, hand: StartingHand) -> &ChartedHand {
        &self.hands[hand.index()]
    }
}
