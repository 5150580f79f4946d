//! Which hands a player is likely to be up against, and their equity against those.

use crate::cards::CardSet;
use crate::poker::betting::{Action, Street};
use crate::poker::equity::equities;
use crate::poker::pro::Pro;
use crate::poker::range::Range;
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::random::Seed;

/// Good to about half a percent.
const SAMPLES: u64 = 20_000;

/// The range of each other seat that is still in, without the hands that need the viewer's cards.
pub fn ranges(pro: Pro, view: &View<'_>) -> Vec<(Seat, Range)> {
    let mut ranges: Vec<_> =
        Seat::ALL.into_iter().zip(pro.read(view.table, Seat::ALL, ..)).collect();
    ranges.retain(|&(seat, _)| seat != view.seat && view.table.betting().live.has(seat));
    let held = CardSet::of(&view.hole);
    for (_, range) in &mut ranges {
        range.0.retain(|combo| !held.overlaps(CardSet::of(&combo.cards)));
    }
    ranges
}

/// Those of `ranges` that say something. Before the flop a seat that has yet to act may hold
/// anything, and will mostly fold. If nobody has come in, it is the big blind's defence to a raise.
pub fn contenders(pro: Pro, view: &View<'_>, mut ranges: Vec<(Seat, Range)>) -> Vec<Range> {
    let betting = view.table.betting();
    let has_acted = |seat| view.table.log().iter().any(|played| played.spot.seat == seat);
    let is_in = |seat| has_acted(seat) || !betting.able().has(seat);
    if betting.street == Street::Preflop {
        if ranges.iter().any(|&(seat, _)| is_in(seat)) {
            ranges.retain(|&(seat, _)| is_in(seat));
        } else if let Some(defence) = defence(pro, view) {
            return vec![defence];
        }
    }
    ranges.into_iter().map(|(_, range)| range).collect()
}

/// None if the viewer cannot raise.
fn defence(pro: Pro, view: &View<'_>) -> Option<Range> {
    let (menu, _) = pro.options(view);
    let mut hand = view.table.supposing([].as_slice());
    hand.act(view.seat, menu.usual_raise()).ok()?;
    while hand.to_act()? != Seat::BB {
        hand.act(hand.to_act()?, Action::Fold).ok()?;
    }
    Some(pro.staying_in(PublicView::new(&hand), Seat::BB))
}

pub fn equity(view: &View<'_>, against: Vec<Range>) -> Option<f64> {
    let ranges: Vec<_> = [Range::of(&[view.hole])].into_iter().chain(against).collect();
    Some(equities(&ranges, view.table.board(), SAMPLES, Seed(0)).ok()?.shares[0])
}
