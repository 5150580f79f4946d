//! The Pro's classes of cards, and its play in spots where the right action is beyond doubt.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::seq::SliceRandom;

use super::player::EMBEDDED;
use super::*;
use crate::cards::{Card, CardSet, Suit};
use crate::poker::betting::{Action, Street};
use crate::poker::hand::Hand;
use crate::poker::lookahead::HandReading;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::all_combos;
use crate::poker::strength::PackedCards;
use crate::poker::view::{PublicView, View};
use crate::poker::{BIG_BLIND, Chips, TABLE};
use crate::random::Seed;

/// `actions` are `f`, `c`, or big blinds to raise to.
fn after<'a>(actions: &str, board: &'a [Card], stack: Chips) -> Hand<&'a [Card]> {
    let mut hand = Hand::new([stack * BIG_BLIND; TABLE], board);
    for word in actions.split_whitespace() {
        let action = match word {
            "f" => Action::Fold,
            "c" => Action::Call,
            blinds => Action::RaiseTo((blinds.parse::<f64>().unwrap() * BIG_BLIND as f64) as Chips),
        };
        hand.act(hand.to_act().unwrap(), action).unwrap();
    }
    hand
}

fn cards(text: &str) -> Vec<Card> {
    Card::list(text).unwrap()
}

fn holding<'a>(hole: &str, hand: &'a Hand<&[Card]>) -> View<'a> {
    let hole = cards(hole).try_into().unwrap();
    View { table: PublicView::new(hand), seat: hand.to_act().unwrap(), hole }
}

fn folds(view: &View<'_>) -> f32 {
    let (menu, mix) = Pro::default().options(view);
    (0..SLOTS).filter(|&slot| menu.actions[slot] == Action::Fold).map(|slot| mix[slot]).sum()
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn a_bucket_is_the_same_alone_among_all_and_in_other_suits(seed: u64) {
        let mut deck = Card::DECK;
        deck.shuffle(&mut Seed(seed).stream("board", 0));
        let turned = |card: Card| Card::new(card.rank(), Suit::ALL[(card.suit() as usize + 1) % 4]);
        for street in Street::ALL {
            let board = &deck[..street.board_cards()];
            let other_board: Vec<_> = board.iter().copied().map(turned).collect();
            prop_assert!(Texture::of(board).index() < Texture::count(street));
            prop_assert_eq!(Texture::of(board), Texture::of(&other_board));
            for (&hole, bucket) in all_combos().iter().zip(Bucket::of_all(board)).step_by(7) {
                if !CardSet::of(board).overlaps(CardSet::of(&hole)) {
                    prop_assert!(bucket.index() < Bucket::count(street));
                    prop_assert_eq!(bucket, Bucket::of(hole, board));
                    prop_assert_eq!(bucket, Bucket::of(hole.map(turned), &other_board));
                }
            }
        }
    }
}

#[test]
fn outs_are_counted_as_a_player_counts_them() {
    for (hole, board, expected) in [
        ("8c7d", "Ks6h5d2c", 8.0),
        ("8c7d", "Ks9h5d2c", 4.0),
        ("4h3h", "KhTh8d8c", 8.5),
        ("Ah3h", "KhTh8d8c", 11.5),
        ("AcQd", "7s7h2d2c", 3.0),
        // A five would put a better straight on the board.
        ("4c2d", "6s7h8d9c", 0.0),
    ] {
        let hole: [Card; 2] = cards(hole).try_into().unwrap();
        let made = PackedCards::of(&cards(board)).with(&hole).strength().category();
        assert_eq!(draws::outs(hole, &cards(board), made), expected, "{hole:?} on {board}");
    }
}

#[test]
fn the_embedded_strategy_is_at_most_six_megabytes() {
    assert!(EMBEDDED.len() <= 6_000_000);
}

#[test]
fn whatever_the_raise_and_the_stacks_it_keeps_aces_and_drops_rubbish() {
    for stack in [12, 40, 100, 300, 2000] {
        for raise in [2, 3, 5, 9, 12, 25, 60, 100, 2000].map(|raise: Chips| raise.min(stack)) {
            for line in ["R", "c R", "c c c R", "R c", "R c c", "f f R f"] {
                let hand = after(&line.replace('R', &raise.to_string()), &[], stack);
                assert_eq!(folds(&holding("AsAd", &hand)), 0.0, "{line}, {raise} of {stack}");
                assert!(folds(&holding("7s2d", &hand)) > 0.85, "{line}, {raise} of {stack}");
            }
        }
    }
}

#[test]
fn whatever_the_bet_it_keeps_the_nuts_and_drops_nothing_at_all() {
    let board = cards("KsQd8h3c9c");
    for crowd in ["f f f 2.5 f c", "c c c c c c", "2.5 8 f f f f c"] {
        let players = after(crowd, &board, 100).betting.live.len();
        for bet in [1, 2, 5, 12, 40, 92] {
            let hand = after(&format!("{crowd} {} {bet}", "c ".repeat(2 * players)), &board, 100);
            assert_eq!(folds(&holding("JsTs", &hand)), 0.0, "{crowd}, {bet}");
            let (menu, mix) = Pro::default().options(&holding("4s2d", &hand));
            assert!(menu.actions[1] == Action::Call && mix[1] < 0.12, "{crowd}, {bet}");
        }
    }
}

#[test]
fn a_solve_answers_the_very_bet_that_was_made() {
    let board = cards("KsQd8h3c9c");
    let answers = |hole, bet| {
        let hand = after(&format!("f f f 2.5 f c c c c c {bet}"), &board, 100);
        let view = holding(hole, &hand);
        let actions = HandReading::of(view.table).decision().actions(view.hole).into_iter();
        actions
            .filter(|it| it.frequency > 0.0)
            .map(|it| (it.action, it.frequency))
            .collect::<Vec<_>>()
    };
    assert!(answers("JsTs", 1.0).iter().all(|(action, _)| matches!(action, Action::RaiseTo(_))));
    assert_eq!(answers("JsTs", 97.5), [(Action::Call, 1.0)]);
    assert!(answers("Qs7s", 1.0).iter().all(|(action, _)| *action != Action::Fold));
    assert_eq!(answers("5s5d", 97.5), [(Action::Fold, 1.0)]);
}

#[test]
fn a_raiser_is_read_for_good_hands_and_a_caller_for_middling_ones() {
    let board = cards("2s7d9h");
    let hand = after("2.5 f f f f c", &board, 100);
    let ranges =
        [Seat::UTG, Seat::BB].map(|seat| HandReading::of(PublicView::new(&hand)).range_of(seat));
    let weights = |hole: &str| {
        let is_it = |combo: &&crate::poker::range::Combo| combo.cards[..] == cards(hole);
        ranges.each_ref().map(|range| range.0.iter().find(is_it).unwrap().weight)
    };
    let [aces, suited, rubbish] = ["AdAs", "6c4c", "8c3h"].map(weights);
    assert!(aces[0] > 0.9 && suited[0] < 0.1 && rubbish[0] < 0.01);
    assert!(aces[1] < 0.5 && suited[1] > suited[0] && rubbish[1] < 0.01);
}
