//! Takes the luck of the last cards out of a hand that was all in.

use super::betting::Street;
use super::equity::random_runout;
use super::hand::{Cards, Hand};
use super::seat::Seat;
use super::strength::Holding;
use super::{Chips, TABLE};
use crate::cards::{Card, CardSet};
use crate::random::Seed;

/// For an all-in before the flop. The error is about 1% of the pot, and as often up as down.
const SAMPLES: usize = 1_500;

/// What each seat would win on average, less what it put in, over the boards that could have come
/// after the last action.
pub fn expected_nets(hand: &Hand<impl Cards>) -> [Chips; TABLE] {
    let last_betting = hand.log.last().map_or(Street::River, |played| played.spot.street);
    if hand.shown().is_empty() || last_betting == Street::River {
        return hand.nets();
    }
    let holes = Seat::ALL.map(|seat| hand.shown_by(seat));
    let boards = boards_after(&hand.board()[..last_betting.board_cards()], &holes);
    let pots = hand.betting.pots();
    let mut won = [0; TABLE];
    for board in &boards {
        let strengths = holes.map(|hole| hole.map(|hole| board.with(&hole).strength()));
        for (seat, chips) in pots.iter().flat_map(|pot| pot.shares(|seat| strengths[seat])) {
            won[seat] += chips;
        }
    }
    let mean = |seat: Seat| (won[seat] as f64 / boards.len() as f64).round() as Chips;
    Seat::ALL.map(|seat| mean(seat) - hand.betting.stakes[seat])
}

fn boards_after(board: &[Card], holes: &[Option<[Card; 2]>]) -> Vec<Holding> {
    let shown: Vec<Card> = holes.iter().flatten().flatten().chain(board).copied().collect();
    let used = CardSet::of(&shown);
    let shared = Holding::of(board);
    let deck = || Card::DECK.into_iter().filter(move |&card| !used.has(card));
    let with_one_more = |card: Card| {
        deck().filter(move |&other| other < card).map(move |other| shared.with(&[card, other]))
    };
    match board.len() {
        4 => deck().map(|card| shared.with(&[card])).collect(),
        3 => deck().flat_map(with_one_more).collect(),
        _ => {
            let cards =
                shown.iter().fold(0u64, |all, card| all.rotate_left(6) ^ card.index() as u64);
            let mut rng = Seed(cards).stream("boards", 0);
            (0..SAMPLES).map(|_| random_runout(shared, 5, used, &mut rng)).collect()
        }
    }
}
