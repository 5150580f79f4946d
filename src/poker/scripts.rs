//! Ways of playing that people try on a bot. None of them should pay against the Pro.

use rand::RngExt;

use super::betting::{Action, Street};
use super::npc::{HandClass, PlayingStyle, give_up, raise_or_call};
use super::pro::Pro;
use super::seat::Seat;
use super::starting_hand::{PreflopRanking, StartingHand};
use super::view::View;
use super::{BIG_BLIND, Chips};
use crate::random::SeededRng;

pub type ScriptedStrategy = fn(&View<'_>, &mut SeededRng) -> Action;

/// Most play like the Regular, but for one idea.
pub const SCRIPTS: [(&str, ScriptedStrategy); 14] = [
    ("always all in", |view, _| raise_or_call(view, Chips::MAX)),
    ("always min-raise", |view, _| raise_or_call(view, 0)),
    ("premium hands only, all in", |view, _| {
        if is_in_top(view, 4.0) { raise_or_call(view, Chips::MAX) } else { give_up(view) }
    }),
    ("limp premium hands, call down", |view, _| {
        if is_in_top(view, 6.0) { Action::Call } else { give_up(view) }
    }),
    ("trap, and raise the river", trap),
    ("steal with any two", steal),
    ("3-bet light", three_bet_light),
    ("check-raise every flop", check_raise),
    ("bet when checked to", |view, _| match view.spot() {
        spot if spot.street > Street::Preflop && spot.raises == 0 => bet(view, 75),
        _ => regular(view),
    }),
    ("tiny bets", |view, _| resized(view, regular(view), 10)),
    ("overbet for value", |view, _| match regular(view) {
        action if view.spot().street > Street::Preflop && rung(view) == HandClass::Strong => {
            if view.spot().raises < 2 { bet(view, 250) } else { action }
        }
        action => action,
    }),
    ("overbet rivers as a bluff", |view, _| match view.spot() {
        spot if spot.street == Street::River
            && spot.raises == 0
            && rung(view) <= HandClass::AceHigh =>
        {
            bet(view, 200)
        }
        _ => regular(view),
    }),
    ("float, and bet the turn", float),
    ("open large with a tight range", |view, rng| match view.spot() {
        spot if spot.street == Street::Preflop && spot.raises == 0 && spot.seat != Seat::BB => {
            if is_in_top(view, 12.0) {
                raise_or_call(view, 6 * BIG_BLIND)
            } else {
                give_up(view)
            }
        }
        _ => Pro::default().decide(view, rng),
    }),
];

fn regular(view: &View<'_>) -> Action {
    PlayingStyle::REGULAR.decide(view, || false)
}

fn is_in_top(view: &View<'_>, percent: f64) -> bool {
    PreflopRanking::for_table(6).is_in_top(StartingHand::of(view.hole), percent)
}

fn rung(view: &View<'_>) -> HandClass {
    HandClass::of(view.hole, view.table.board())
}

fn bet(view: &View<'_>, percent: Chips) -> Action {
    raise_or_call(view, view.table.betting().pot_raise(view.seat, (percent, 100)))
}

fn resized(view: &View<'_>, action: Action, percent: Chips) -> Action {
    if matches!(action, Action::RaiseTo(_)) { bet(view, percent) } else { action }
}

fn trap(view: &View<'_>, _: &mut SeededRng) -> Action {
    match view.spot().street {
        Street::Preflop if is_in_top(view, 3.0) => Action::Call,
        Street::Flop | Street::Turn if rung(view) >= HandClass::TopPair => Action::Call,
        Street::River if rung(view) == HandClass::Strong => bet(view, 100),
        _ => regular(view),
    }
}

fn steal(view: &View<'_>, _: &mut SeededRng) -> Action {
    let spot = view.spot();
    let is_late = matches!(spot.seat, Seat::CO | Seat::BTN | Seat::SB);
    match spot.street {
        Street::Preflop if is_late && spot.raises + spot.callers == 0 => raise_or_call(view, 0),
        Street::Flop if spot.is_aggressor && spot.raises == 0 => bet(view, 33),
        _ => regular(view),
    }
}

fn three_bet_light(view: &View<'_>, rng: &mut SeededRng) -> Action {
    let spot = view.spot();
    match spot.street {
        Street::Preflop if spot.raises == 1 && is_in_top(view, 30.0) && rng.random_bool(0.7) => {
            bet(view, 110)
        }
        Street::Flop if spot.is_aggressor && spot.raises == 0 => bet(view, 33),
        _ => regular(view),
    }
}

fn check_raise(view: &View<'_>, _: &mut SeededRng) -> Action {
    match view.spot() {
        spot if spot.street == Street::Flop && spot.raises == 0 && spot.seat.is_blind() => {
            Action::Call
        }
        spot if spot.street == Street::Flop && spot.raises == 1 => bet(view, 60),
        _ => regular(view),
    }
}

fn float(view: &View<'_>, _: &mut SeededRng) -> Action {
    let spot = view.spot();
    match spot.street {
        Street::Flop if spot.raises == 1 && 3 * spot.to_call < spot.pot => Action::Call,
        Street::Turn if spot.raises == 0 => bet(view, 75),
        _ => regular(view),
    }
}
