//! Deals new decisions to practise, as they come up between Pros.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::decision_point::DecisionPoint;
use super::spot_kind::SpotKind;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::{Deal, Hand};
use crate::poker::lookahead::HandReading;
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::poker::{BUY_IN, TABLE};
use crate::random::SeededRng;

/// Most hands are plain folds, which teach little. Only this share of those is asked.
const PLAIN_FOLDS: f64 = 0.2;
/// How many times a street is played again in search of a kind of spot, before new cards are dealt.
const TRIES_A_STREET: usize = 200;

/// The last decision that `seat` has before the flop in one deal, if it is worth asking.
pub fn before_the_flop(seat: Option<Seat>, rng: &mut SeededRng) -> Option<DecisionPoint> {
    let seat = seat.or_else(|| Seat::ALL.choose(rng).copied())?;
    let hand = play_the_first_round(rng);
    let decisions = || (0..hand.log.len()).filter(|&depth| hand.log[depth].spot.seat == seat);
    let before = hand.until(decisions().next_back()?);
    let view = View::new(&before, seat);
    let first = HandReading::of(view.table).decision().actions(view.hole)[0];
    let is_plain =
        first.action == Action::Fold && first.frequency == 1.0 && decisions().count() == 1;
    (!is_plain || rng.random_bool(PLAIN_FOLDS)).then(|| DecisionPoint::of(&view))
}

/// A decision of this kind on any street, if one comes up in a deal.
pub fn of_kind(kind: SpotKind, rng: &mut SeededRng) -> Option<DecisionPoint> {
    if kind.street() > Street::Preflop {
        return after_the_flop(kind, rng);
    }
    before_the_flop(None, rng).filter(|question| question.setting == kind)
}

/// A decision of this kind between two players, if one comes up in a deal.
///
/// Few deals get so far, so the betting is drawn from the whole ranges, and the player's cards last.
pub fn after_the_flop(kind: SpotKind, rng: &mut SeededRng) -> Option<DecisionPoint> {
    let mut hand = play_the_first_round(rng);
    if hand.betting.able().len() != 2 || hand.betting.live.len() != 2 {
        return None;
    }
    while hand.betting.street < kind.street() {
        play_on(&mut hand, rng)?;
    }
    let on_this_street = |_| {
        let mut hand = hand.clone();
        while hand.betting.street == kind.street() {
            if SpotKind::of(PublicView::new(&hand), hand.to_act()?) == kind {
                return Some(hand);
            }
            play_on(&mut hand, rng)?;
        }
        None
    };
    let hand = (0..TRIES_A_STREET).find_map(on_this_street)?;
    let (table, seat) = (PublicView::new(&hand), hand.to_act()?);
    let range = HandReading::of(table).range_of(seat);
    let hole = range.0.choose_weighted(rng, |combo| combo.weight).ok()?.cards;
    Some(DecisionPoint::of(&View { table, seat, hole }))
}

/// The first decision of a wanted kind in hands that the blueprint plays, which takes no solve.
/// It is never a plain fold, nor one among three players after the flop.
pub fn from_the_blueprint(is_wanted: fn(SpotKind) -> bool, rng: &mut SeededRng) -> DecisionPoint {
    let pro = Pro::default();
    loop {
        let mut hand = Hand::new([BUY_IN; TABLE], Deal::shuffled(rng));
        while let Some(seat) = hand.to_act() {
            let view = View::new(&hand, seat);
            let is_worth_asking = match hand.betting.street {
                Street::Preflop => !pro.folds_at_once(&view),
                _ => hand.betting.live.len() == 2,
            };
            if is_worth_asking && is_wanted(SpotKind::of(view.table, seat)) {
                return DecisionPoint::of(&view);
            }
            let action = pro.decide(&view, rng);
            hand.act(seat, action).expect("the Pro's actions are legal");
        }
    }
}

fn play_the_first_round(rng: &mut SeededRng) -> Hand {
    let mut hand = Hand::new([BUY_IN; TABLE], Deal::shuffled(rng));
    while let Some(seat) = hand.to_act().filter(|_| hand.betting.street == Street::Preflop) {
        let action = Pro::deliberate(&View::new(&hand, seat), rng);
        hand.act(seat, action).expect("the Pro's actions are legal");
    }
    hand
}

/// Takes an action other than a fold, as often as the range that is to act does. None if the hand is over.
fn play_on(hand: &mut Hand, rng: &mut SeededRng) -> Option<()> {
    let seat = hand.to_act()?;
    let mut shares = HandReading::of(PublicView::new(hand)).decision().shares();
    shares.retain(|&(action, _)| action != Action::Fold);
    hand.act(seat, shares.choose_weighted(rng, |it| it.1).ok()?.0).ok()
}
