mod advising;
mod counting;
mod reviewing;

use rand::seq::IndexedRandom;

use super::DecisionPoint;
use crate::cards::Card;
use crate::poker::betting::Action;
use crate::poker::hand::{Deal, Hand};
use crate::poker::pro::Pro;
use crate::poker::view::View;
use crate::poker::{BIG_BLIND, BUY_IN, TABLE};
use crate::random::SeededRng;

/// `cards` are the player's and then the board. `actions` are as they are stored.
fn question(cards: &str, actions: &str) -> DecisionPoint {
    format!("10000,10000,10000,10000,10000,10000 {cards} {actions}").try_into().unwrap()
}

fn hole(cards: &str) -> [Card; 2] {
    Card::list(cards).unwrap().try_into().unwrap()
}

/// A finished hand in which the Pro's play is mixed with limps and odd sizes, on uneven stacks.
fn wild_hand(rng: &mut SeededRng) -> Hand {
    let stacks =
        [(); TABLE].map(|()| *[7 * BIG_BLIND, BUY_IN, BUY_IN, 3 * BUY_IN].choose(rng).unwrap());
    let mut hand = Hand::new(stacks, Deal::shuffled(rng));
    while let Some(seat) = hand.to_act() {
        let view = View::new(&hand, seat);
        let usual = Pro::default().decide(&view, rng);
        let odd_size = view.raise_range().map_or(usual, |range| {
            Action::RaiseTo(*[range.least, range.least, range.most].choose(rng).unwrap())
        });
        let action =
            *[usual, usual, usual, Action::Call, Action::Call, odd_size].choose(rng).unwrap();
        hand.act(seat, action).unwrap();
    }
    hand
}
