//! Finds the mistakes in a player's hands.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Grade, Weakness};
use super::decision_point::DecisionPoint;
use super::limits::{BeyondTheCoach, check_limits};
use super::plain_folds::is_a_plain_fold;
use crate::poker::betting::Action;
use crate::poker::view::{SeenHand, View};

/// Raise it when a change to the Pro or to grading makes stored grades wrong. They are then made again.
pub const COACH: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The place of its hand among those that were reviewed together, from 0.
    pub hand: usize,
    pub question: DecisionPoint,
    pub played: Action,
    pub better: Action,
    /// In big blinds.
    pub loss: f64,
    /// Whether it was weighed against a range that is a guess.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rough: bool,
}

impl Mistake {
    /// Whether it could have come from a real hand. This is checked on loading.
    pub fn is_possible(&self) -> bool {
        let betting = self.question.hand().betting;
        let is_legal = |action| betting.check(self.question.spot.seat, action).is_ok();
        is_legal(self.played) && is_legal(self.better) && (0.0..1e9).contains(&self.loss)
    }
}

/// Each decision of the player from whose seat `hand` is seen, with what they did.
fn decisions(hand: &SeenHand) -> Vec<(DecisionPoint, Action)> {
    let Some(View { table, seat, hole }) = hand.own_view() else { return Vec::new() };
    let mut decisions = Vec::new();
    table.replay(|table, played| {
        if played.spot.seat == seat {
            decisions.push((DecisionPoint::of(&View { table, seat, hole }), played.action));
        }
    });
    decisions
}

/// Whether every decision of the player in `hand` can be judged.
pub fn check_decisions(hand: &SeenHand) -> Result<(), BeyondTheCoach> {
    decisions(hand).iter().try_for_each(|(question, _)| question.with_view(check_limits))
}

/// `place` is that of the hand. A decision that is beyond the coach is passed over.
pub fn mistakes_in(hand: &SeenHand, place: usize) -> Vec<Mistake> {
    let judged = |(question, played): (DecisionPoint, Action)| {
        if played == Action::Fold && question.with_view(is_a_plain_fold) {
            return None;
        }
        let advice = question.with_view(|view| Advice::on(view, Some(played))).ok()?;
        let Grade::Mistake(loss) = advice.grade_of(played) else { return None };
        let is_rough = matches!(advice.weakness, Some(Weakness::UnusualPlay(_)));
        Some(Mistake { hand: place, question, played, better: advice.remedy(), loss, is_rough })
    };
    decisions(hand).into_iter().filter_map(judged).collect()
}
