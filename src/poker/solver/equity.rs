//! How each hand does at a showdown against a range, over every way in which the board can end.

use std::sync::OnceLock;

use super::ranges::HandList;
use super::seat::SolverSeat;
use super::showdown::Rankings;
use super::tree::Payoff;
use crate::cards::{Card, CardSet};
use crate::poker::strength::PackedCards;

/// The rivers that can follow a turn, with both hands out of the deck too.
const RIVERS: f64 = 44.0;
const TURNS_AND_RIVERS: f64 = 45.0 * RIVERS / 2.0;

/// For each pair of hands on a flop: on how many boards the first player's wins, less those on which
/// it loses. A flop has too many boards to go through again for each of its nodes.
pub struct FlopMatchups(Vec<Vec<i16>>);

impl FlopMatchups {
    fn new(hands: &[HandList; 2], flop: &[Card]) -> Self {
        let mut results = vec![vec![0; hands[1].cards.len()]; hands[0].cards.len()];
        let unseen: Vec<_> = Card::DECK.into_iter().filter(|card| !flop.contains(card)).collect();
        for (nth, &turn) in unseen.iter().enumerate() {
            for &river in &unseen[..nth] {
                let [first, second] =
                    hands.each_ref().map(|it| strengths(it, &[flop, &[turn, river]].concat()));
                for (row, &own) in results.iter_mut().zip(&first).filter(|(_, own)| **own > 0) {
                    for (result, &other) in row.iter_mut().zip(&second) {
                        *result += i16::from(other > 0 && own > other) - i16::from(own < other);
                    }
                }
            }
        }
        for (row, own) in results.iter_mut().zip(&hands[0].cards) {
            for (result, other) in row.iter_mut().zip(&hands[1].cards) {
                *result *= i16::from(!CardSet::of(own).overlaps(CardSet::of(other)));
            }
        }
        Self(results)
    }

    fn wins_less_losses(&self, seat: SolverSeat, reach: &[f64]) -> Vec<f64> {
        let mut wins =
            vec![0.0; if seat == SolverSeat::Oop { self.0.len() } else { self.0[0].len() }];
        for (first, row) in self.0.iter().enumerate() {
            for (second, &result) in row.iter().enumerate() {
                let share = f64::from(result) / TURNS_AND_RIVERS;
                match seat {
                    SolverSeat::Oop => wins[first] += share * reach[second],
                    SolverSeat::Ip => wins[second] -= share * reach[first],
                }
            }
        }
        wins
    }
}

/// A hand that needs a card of the board has 0, which is below any strength.
fn strengths(hands: &HandList, board: &[Card]) -> Vec<u16> {
    let (shared, dealt) = (PackedCards::of(board), CardSet::of(board));
    let strength = |cards: &[Card; 2]| {
        if dealt.overlaps(CardSet::of(cards)) { 0 } else { shared.with(cards).strength().0 }
    };
    hands.cards.iter().map(strength).collect()
}

/// For each hand of `seat`, summed over the rival's hands by their `reach`.
pub fn wins_less_losses(
    hands: &[HandList; 2],
    board: &[Card],
    seat: SolverSeat,
    reach: &[f64],
    flop: &OnceLock<FlopMatchups>,
) -> Vec<f64> {
    let on = |board: &[Card], at_stake| {
        Rankings::new(hands, board).values(
            seat,
            &hands[seat],
            Payoff { at_stake, fixed: 0.0 },
            reach,
        )
    };
    match board.len() {
        3 => flop.get_or_init(|| FlopMatchups::new(hands, board)).wins_less_losses(seat, reach),
        4 => {
            let mut wins = vec![0.0; hands[seat].cards.len()];
            for river in Card::DECK.into_iter().filter(|card| !board.contains(card)) {
                let values = on(&[board, &[river]].concat(), 1.0 / RIVERS);
                wins.iter_mut().zip(values).for_each(|(total, value)| *total += value);
            }
            wins
        }
        _ => on(board, 1.0),
    }
}
