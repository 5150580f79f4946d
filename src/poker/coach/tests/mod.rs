mod accuracy;
mod advising;
mod counting;
mod reviewing;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::DecisionPoint;
use crate::cards::Card;
use crate::poker::betting::Action;
use crate::poker::hand::{Deal, Hand};
use crate::poker::npc::{give_up, raise_or_call};
use crate::poker::pro::Pro;
use crate::poker::table_setup::{SEAT_COUNTS, TableRake, TableSetup};
use crate::poker::view::{PublicView, View};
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

/// A decision at a table of any size, with uneven stacks, forced bets and rake, after odd play.
fn odd_question(rng: &mut SeededRng) -> DecisionPoint {
    let stacks: Vec<_> = (0..rng.random_range(SEAT_COUNTS))
        .map(|_| *[60, 450, 2_000, BUY_IN, 4 * BUY_IN].choose(rng).unwrap())
        .collect();
    let mut setup = TableSetup::with_blinds(&stacks);
    setup.forced.antes[..stacks.len()].fill(*[0, 0, 15].choose(rng).unwrap());
    setup.rake = TableRake { basis_points: *[0, 500].choose(rng).unwrap(), cap: Some(300) };
    if stacks.len() > 3 {
        setup.forced.blinds[2] = *[0, 2 * BIG_BLIND].choose(rng).unwrap();
        setup.forced.blinds[3] = *[0, -BIG_BLIND].choose(rng).unwrap();
    }
    let mut deck = Card::DECK;
    deck.shuffle(rng);
    let mut hand = Hand::new(setup, &deck[2..7]);
    let mut questions = Vec::new();
    while let Some(seat) = hand.to_act() {
        let view = View { table: PublicView::new(&hand), seat, hole: [deck[0], deck[1]] };
        questions.push(DecisionPoint::of(&view));
        let raise =
            raise_or_call(&view, hand.betting.pot_raise(seat, (rng.random_range(1..30), 10)));
        hand.act(
            seat,
            *[give_up(&view), give_up(&view), Action::Call, Action::Call, raise]
                .choose(rng)
                .unwrap(),
        )
        .unwrap();
    }
    questions.choose(rng).cloned().unwrap_or_else(|| odd_question(rng))
}
