//! Most decisions are folds before the flop that nobody would question.
//!
//! Real tables all differ in their stacks, so each of those would take solves of its own. One solve
//! at a usual table clears them, and only the rest are solved as they were.

use std::sync::LazyLock;

use crate::poker::betting::{Action, Street};
use crate::poker::hand::{Hand, PlayedAction};
use crate::poker::lookahead::{Cache, HandReading};
use crate::poker::starting_hand::StartingHand;
use crate::poker::table_setup::TableSetup;
use crate::poker::view::{PublicView, View};
use crate::poker::{BIG_BLIND, BUY_IN, Chips};

/// With less, the hands that play are others.
const SHALLOWEST: Chips = 40 * BIG_BLIND;
/// An open is rounded down to one of these, which only makes a call cheaper.
const OPENS: [Chips; 4] = [200, 250, 300, 400];
/// The share of its margin that an action must lose at the usual table. It allows for the real stacks.
const CLEAR_LOSS: f32 = 0.25;

/// By starting hand.
type PlainFolds = Vec<bool>;

static KNOWN: LazyLock<Cache<(TableSetup, Vec<Action>), PlainFolds>> =
    LazyLock::new(|| Cache::new(1 << 20, |folds| folds.len() + size_of::<TableSetup>()));

/// Whether every other action loses, in a usual spot that is no worse than this one.
pub fn is_a_plain_fold(view: &View<'_>) -> bool {
    let Some((setup, actions)) = usual_spot(view) else { return false };
    let Some(hand) = Hand::after(setup.clone(), [].as_slice(), &actions) else { return false };
    let solve = || {
        let decision = HandReading::of(PublicView::new(&hand)).decision();
        let is_plain = |starting: StartingHand| {
            let actions = decision.actions(starting.first_combo());
            actions
                .iter()
                .all(|it| it.action == Action::Fold || it.ev + CLEAR_LOSS * it.margin < 0.0)
        };
        StartingHand::all().map(is_plain).collect()
    };
    hand.to_act() == Some(view.seat)
        && KNOWN.get_or_make((setup, actions), solve)[StartingHand::of(view.hole).index()]
}

/// The player's first decision, with stacks of 100 bb, a usual open, and nobody in after a re-raise.
fn usual_spot(view: &View<'_>) -> Option<(TableSetup, Vec<Action>)> {
    let (real, log) = (view.table.setup(), view.table.log());
    let is_first =
        view.spot().street == Street::Preflop && log.iter().all(|it| it.spot.seat != view.seat);
    let is_deep = view.table.betting().effective_stack(view.seat) >= SHALLOWEST
        && log
            .iter()
            .filter(|it| it.is_an_entry())
            .all(|it| real.stack(it.spot.seat) >= SHALLOWEST);
    if !is_first || !is_deep {
        return None;
    }
    let usual = |played: &PlayedAction| match (played.spot.raises, played.action) {
        (0, Action::RaiseTo(to)) => {
            Action::RaiseTo(OPENS.into_iter().rfind(|&it| it <= to).unwrap_or(to))
        }
        (0, action) | (1, action @ Action::Call) => action,
        _ => Action::Fold,
    };
    let setup = TableSetup { stacks: real.stacks.iter().map(|_| BUY_IN).collect(), ..real.clone() };
    Some((setup, log.iter().map(usual).collect()))
}
