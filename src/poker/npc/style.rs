//! The rule-based NPC. It decides in constant time, and all its numbers are in one [`PlayingStyle`].

use super::hand_class::HandClass::{
    self, AceHigh, LowPair, MiddlePair, Never, Strong, TopPair, WeakPair,
};
use super::strategy::{give_up, raise_or_call};
use crate::poker::betting::{Action, Street};
use crate::poker::hand::{PlayedAction, Spot};
use crate::poker::seat::Seat;
use crate::poker::starting_hand::{CombosAbove, PreflopRanking, StartingHand};
use crate::poker::view::View;
use crate::poker::{BIG_BLIND, Chips, TABLE};

/// The size of table whose ranking each seat uses: SB, BB, UTG, MP, CO, BTN.
const RANKED_FOR: [usize; TABLE] = [2, 2, 6, 5, 4, 3];
/// Price guards: a raise to more than this counts as a 3-bet, and as a 4-bet.
const THREE_BET_PRICE: Chips = 8 * BIG_BLIND;
const FOUR_BET_PRICE: Chips = 25 * BIG_BLIND;

/// Ranges are percentages of all hands, by seat. Rungs are the least needed on flop, turn and river.
pub struct PlayingStyle {
    opens: [f64; TABLE],
    /// Outside this it folds on the deal, except in the big blind.
    limps: [f64; TABLE],
    calls_a_raise: [f64; TABLE],
    /// These three are shares of `opens`.
    three_bets: f64,
    calls_a_three_bet: f64,
    calls_a_four_bet: f64,
    bets_as_aggressor: [HandClass; 3],
    bets_otherwise: [HandClass; 3],
    raises_a_bet: [HandClass; 3],
    calls_a_bet: [HandClass; 3],
    calls_a_postflop_raise: [HandClass; 3],
    /// In percent.
    pub(super) bluffs: u32,
}

impl PlayingStyle {
    pub const REGULAR: Self = Self {
        opens: [22.0, 19.0, 14.0, 16.0, 18.0, 31.0],
        limps: [70.0, 100.0, 14.0, 16.0, 18.0, 31.0],
        calls_a_raise: [22.0, 50.0, 14.0, 16.0, 18.0, 31.0],
        three_bets: 0.25,
        calls_a_three_bet: 0.75,
        calls_a_four_bet: 0.25,
        bets_as_aggressor: [AceHigh, LowPair, TopPair],
        bets_otherwise: [Never, Never, Strong],
        raises_a_bet: [MiddlePair, TopPair, TopPair],
        calls_a_bet: [AceHigh, LowPair, WeakPair],
        calls_a_postflop_raise: [LowPair, TopPair, TopPair],
        bluffs: 10,
    };

    pub const FISH: Self = Self {
        opens: [8.0, 8.0, 6.0, 6.0, 8.0, 10.0],
        limps: [85.0, 100.0, 42.0, 45.0, 50.0, 60.0],
        calls_a_raise: [55.0, 75.0, 36.0, 38.0, 42.0, 50.0],
        three_bets: 0.25,
        calls_a_three_bet: 3.0,
        calls_a_four_bet: 1.25,
        bets_as_aggressor: [TopPair, TopPair, Strong],
        bets_otherwise: [TopPair, Strong, Strong],
        raises_a_bet: [Strong, Strong, Strong],
        calls_a_bet: [AceHigh, AceHigh, AceHigh],
        calls_a_postflop_raise: [AceHigh, LowPair, WeakPair],
        bluffs: 3,
    };

    pub(super) fn folds_at_once(&self, view: &View<'_>) -> bool {
        !standing(view).is_in_top(self.limps[view.seat])
    }

    /// `bluffs` is asked only where a bluff is possible.
    #[inline]
    pub fn decide(&self, view: &View<'_>, bluffs: impl FnMut() -> bool) -> Action {
        let spot = view.spot();
        if spot.street == Street::Preflop {
            self.before_the_flop(view, &spot)
        } else {
            self.after_the_flop(view, &spot, bluffs)
        }
    }

    #[inline]
    fn before_the_flop(&self, view: &View<'_>, spot: &Spot) -> Action {
        let seat = spot.seat;
        let opens = self.opens[spot.seat];
        let callers = Chips::from(spot.callers);
        let standing = standing(view);
        let by_price = if spot.bet > FOUR_BET_PRICE {
            3
        } else if spot.bet > THREE_BET_PRICE {
            2
        } else {
            0
        };
        let calls = match spot.raises.max(by_price) {
            0 if standing.is_in_top(opens) => {
                return raise_or_call(
                    view,
                    if seat.is_blind() { 300 } else { 250 } + callers * BIG_BLIND,
                );
            }
            1 if standing.is_in_top(opens * self.three_bets) => {
                return raise_or_call(
                    view,
                    spot.bet * (if seat.is_blind() { 4 } else { 3 } + callers),
                );
            }
            0 if seat == Seat::BB => return Action::Call,
            0 => self.limps[seat],
            1 => self.calls_a_raise[seat],
            2 => opens * self.calls_a_three_bet,
            _ => opens * self.calls_a_four_bet,
        };
        if standing.is_in_top(calls) { Action::Call } else { give_up(view) }
    }

    fn after_the_flop(
        &self,
        view: &View<'_>,
        spot: &Spot,
        mut bluffs: impl FnMut() -> bool,
    ) -> Action {
        let rung = HandClass::of(view.hole, view.table.board());
        let reaches = |needed: &[HandClass; 3]| rung >= needed[spot.street as usize - 1];
        let mut bluffs = || view.raise_range().is_some() && bluffs();
        let bet = if spot.street == Street::Flop { spot.pot / 2 } else { spot.pot * 2 / 3 };
        let calls = match spot.raises {
            0 if spot.is_aggressor && reaches(&self.bets_as_aggressor) => {
                return raise_or_call(view, bet);
            }
            0 if !spot.is_aggressor && (reaches(&self.bets_otherwise) || bluffs()) => {
                return raise_or_call(view, bet);
            }
            0 => return Action::Call,
            1 if !faces_an_overbet(view.table.log()) => {
                if reaches(&self.raises_a_bet) || bluffs() {
                    return raise_or_call(view, 3 * spot.bet);
                }
                &self.calls_a_bet
            }
            _ => &self.calls_a_postflop_raise,
        };
        if reaches(calls) { Action::Call } else { give_up(view) }
    }
}

#[inline]
fn standing(view: &View<'_>) -> CombosAbove {
    PreflopRanking::for_table(RANKED_FOR[view.seat]).standing(StartingHand::of(view.hole))
}

/// The price guard after the flop: whether the last bet was over 1.5 times the pot before it.
fn faces_an_overbet(log: &[PlayedAction]) -> bool {
    let size = |played: &PlayedAction| match played.action {
        Action::RaiseTo(to) => Some(2 * to > 3 * played.spot.pot),
        Action::Call | Action::Fold => None,
    };
    log.iter().rev().find_map(size).unwrap_or(false)
}
