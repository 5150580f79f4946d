//! Nobody's view or events depend on a card that they cannot see.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::seq::SliceRandom;

use super::*;
use crate::cards::{Card, joined};
use crate::player::Viewer;
use crate::poker::TABLE;
use crate::poker::hand::{Deal, Hand};
use crate::poker::league::{Event, LeagueView};
use crate::poker::seat::{Seat, Seats};

/// Another deal with the same cards in `holes`, and the same first `board` cards of the board.
fn redealt(hand: &Hand, holes: Seats, board: usize, rng: &mut SeededRng) -> Deal {
    let dealt = Card::list(&String::from(hand.deal)).unwrap();
    let stays = |place: usize| match place.checked_sub(2 * TABLE) {
        Some(on_board) => on_board < board,
        None => holes.has(Seat::new(place / 2)),
    };
    let kept: Vec<_> =
        (0..dealt.len()).filter(|&place| stays(place)).map(|place| dealt[place]).collect();
    let mut deck: Vec<_> = Card::DECK.into_iter().filter(|card| !kept.contains(card)).collect();
    deck.shuffle(rng);
    let cards: Vec<_> = (0..dealt.len())
        .map(|place| if stays(place) { dealt[place] } else { deck[place] })
        .collect();
    Deal::try_from(joined(&cards, "")).unwrap()
}

/// The steps again, with every card redealt that `viewer` has not seen by their end. A showdown
/// keeps its cards wherever it was, since the scores tell who won it.
fn with_unseen_cards_redealt(
    setup: &Setup,
    steps: &[(Millis, Step)],
    viewer: Viewer,
    rng: &mut SeededRng,
) -> Vec<(Millis, Step)> {
    let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
    let mut played = HashMap::new();
    for (at, step) in steps {
        if let Step::Act(entrant, action) = *step {
            let (table, seat) = runner.league.seat_of(entrant).unwrap();
            let mut table = table.clone();
            table.act(seat, action, *at).unwrap();
            played.insert(table.number, table);
        }
        runner.apply(*at, step).unwrap();
    }
    let league = &runner.league;
    let shares_reports = league.is_over() && setup.seating != Seating::Free;
    let mut numbers = 1..;
    let mut redeal = |number| {
        let table = league.tables.get(&number).unwrap_or_else(|| &played[&number]);
        let own_seat = |player| table.seat_of(league.entrant_of(player));
        let known = |&seat: &Seat| {
            table.hand.shown().has(seat)
                || viewer.player().and_then(own_seat) == Some(seat)
                || (shares_reports && table.humans.has(seat))
        };
        let holes: Seats = Seat::ALL.into_iter().filter(known).collect();
        let saw_board = !holes.is_empty() || own_seat(viewer.follows()).is_some();
        redealt(&table.hand, holes, if saw_board { table.hand.board().len() } else { 0 }, rng)
    };
    let again = |(at, step): &(Millis, Step)| match step {
        Step::Deal(lineup, _) => (*at, Step::Deal(*lineup, redeal(numbers.next().unwrap()))),
        _ => (*at, step.clone()),
    };
    steps.iter().map(again).collect()
}

/// What the viewer is given after each step.
fn experience(
    setup: &Setup,
    steps: &[(Millis, Step)],
    viewer: Viewer,
) -> Vec<(Vec<Event>, LeagueView)> {
    let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
    let after = |(at, step): &(Millis, Step)| {
        let news = runner.apply(*at, step).unwrap();
        (
            news.iter().filter_map(|news| news.seen_by(viewer)).collect(),
            runner.view(viewer, ClockMode::Running),
        )
    };
    steps.iter().map(after).collect()
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn redealing_what_a_viewer_cannot_see_changes_neither_their_views_nor_their_events(seed: u64, length in 10..600usize) {
        for setup in every_seating(Level::Beginner, LeagueLength::Hands(4)) {
            let mut crowd = Crowd::new(ClockMode::Running, seed);
            let steps = crowd.play(&mut LeagueRunner::new(setup.clone(), Seed(seed)), length);
            for viewer in [Viewer::Player(ANN), Viewer::Beside(ANN)] {
                let twin = with_unseen_cards_redealt(&setup, &steps, viewer, &mut crowd.rng);
                prop_assert_ne!(&steps, &twin);
                prop_assert!(experience(&setup, &steps, viewer) == experience(&setup, &twin, viewer));
            }
        }
    }
}
