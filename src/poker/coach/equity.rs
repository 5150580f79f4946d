//! A player's equity against the hands that they are likely to be up against.

use std::cmp::Reverse;

use crate::cards::{Card, Rank};
use crate::poker::betting::{Action, Street};
use crate::poker::equity::equities;
use crate::poker::lookahead::HandReading;
use crate::poker::range::{Combo, Range};
use crate::poker::seat::Seat;
use crate::poker::starting_hand::all_combos;
use crate::poker::strength::PackedCards;
use crate::poker::view::{PublicView, View};
use crate::random::Seed;

/// Good to about half a percent.
const SAMPLES: u64 = 20_000;

/// It is the viewer's turn.
pub fn equity_at(view: &View<'_>) -> f64 {
    equity_against(contenders(view), view)
}

/// By how much the viewer's equity against the player in `seat` would change, if they held any two cards.
pub fn reliance_on_range(view: &View<'_>, seat: Seat) -> f64 {
    let ranges =
        [HandReading::at_the_decision(view.table).range_of(seat), Range::from_weights(|_| 1.0)];
    let [likely, any] = ranges.map(|range| equity_against(vec![range], view));
    (likely - any).abs()
}

/// Whether folding or calling has the odds against some range that a person could really hold: a fold
/// against the best hands alone, or a call against any two cards.
pub fn could_be_right(action: Action, view: &View<'_>) -> bool {
    let Some(odds) = view.pot_odds() else { return false };
    match action {
        Action::Fold => equity_against(vec![best_hands(view)], view) < odds,
        Action::Call => equity_against(vec![Range::from_weights(|_| 1.0)], view) > odds,
        Action::RaiseTo(_) => false,
    }
}

/// Kings and aces before the flop, and after it the strongest tenth of the hands that can be dealt.
fn best_hands(view: &View<'_>) -> Range {
    let board = view.table.board();
    let is_unseen = |card: &Card| !board.contains(card) && !view.hole.contains(card);
    let mut hands = all_combos().to_vec();
    hands.retain(|cards| cards.iter().all(is_unseen));
    if board.is_empty() {
        let is_high = |card: &Card| Rank::all().rev().take(2).any(|rank| rank == card.rank());
        hands.retain(|[one, other]| one.rank() == other.rank() && is_high(one));
    } else {
        hands.sort_by_key(|cards| Reverse(PackedCards::of(board).with(cards).strength()));
        hands.truncate(hands.len() / 10);
    }
    Range::of(&hands)
}

fn equity_against(rivals: Vec<Range>, view: &View<'_>) -> f64 {
    let ranges: Vec<_> = [Range::of(&[view.hole])].into_iter().chain(rivals).collect();
    // Ranges that can hardly be dealt together are alike, and so share the pot.
    let even = 1.0 / ranges.len() as f64;
    equities(&ranges, view.table.board(), SAMPLES, Seed(0)).map_or(even, |it| it.shares[0])
}

/// The opponents' ranges that say something. Before the flop a seat that has yet to act may hold
/// anything, and will mostly fold. If nobody has come in, it is the last seat's defence to a raise.
fn contenders(view: &View<'_>) -> Vec<Range> {
    let (betting, reading) = (view.table.betting(), HandReading::at_the_decision(view.table));
    let has_acted = |seat| view.table.log().iter().any(|played| played.spot.seat == seat);
    let is_in = |&seat: &_| {
        betting.street > Street::Preflop || has_acted(seat) || !betting.able().has(seat)
    };
    let rivals = betting.live.without(view.seat).iter();
    let ranges: Vec<_> = rivals.clone().filter(is_in).map(|seat| reading.range_of(seat)).collect();
    if !ranges.is_empty() {
        return ranges;
    }
    defence(view, &reading)
        .map_or_else(|| rivals.map(|seat| reading.range_of(seat)).collect(), |it| vec![it])
}

/// None if the viewer cannot raise.
fn defence(view: &View<'_>, reading: &HandReading) -> Option<Range> {
    let mut menu = reading.decision().shares().into_iter().map(|(action, _)| action);
    let mut hand = view.table.supposing([].as_slice());
    hand.act(view.seat, menu.find(|&action| action > Action::Call)?).ok()?;
    while hand.betting.live.len() > 2 {
        hand.act(hand.to_act()?, Action::Fold).ok()?;
    }
    hand.to_act()?;
    let answer = HandReading::of(PublicView::new(&hand)).decision();
    Some(Range::from_weights(|cards| {
        (1.0 - answer.actions(cards)[0].frequency).max(Combo::LEAST_WEIGHT)
    }))
}
