//! Old Maid in a room: who may act, who sets the pace, and what stays hidden.

use std::sync::Arc;

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::{ANN, BEN, Lab};
use crate::level::Level;
use crate::name::Name;
use crate::old_maid::game::{Game as Rules, Mode};
use crate::old_maid::habit::Tells;
use crate::old_maid::history::DrawBias;
use crate::old_maid::setup::{OpponentPreferences, Setup};
use crate::old_maid::tour::{TABLES, Tour};
use crate::old_maid::{Card, Chance, Event, Persona, Seat, Step};
use crate::player::{PlayerId, Viewer};
use crate::random::Seed;
use crate::room::Pacing;
use crate::room::Status;
use crate::room::game::{Game, IntentResult, Next};
use crate::room::message::{Command, Rejection};
use crate::room::old_maid::{Gesture, Intent, OccupantView, OldMaid, Question, View};
use crate::room::play_context::PlayContext;
use crate::store::settings::Speed;

fn setup(players: &str, mode: Mode) -> Setup {
    Setup::new(&Name::list(players).unwrap(), 2, Level::Master, mode, 2, Seed(1))
}

/// Whoever is asked, once the room has got that far. None at the end.
fn next_asked(lab: &mut Lab<OldMaid>) -> Option<usize> {
    lab.run_for(600_000);
    (0..lab.links.len()).find(|&player| lab.present(player).status == Status::Asked)
}

#[test]
fn an_answer_from_the_wrong_player_or_for_an_old_turn_changes_nothing() {
    let mut lab = Lab::<OldMaid>::new(setup("Ann,Ben", Mode::Maid), Speed::Normal);
    let mut answers = 0;
    while let Some(player) = next_asked(&mut lab) {
        let intent = lab.present(player).view.question().unwrap().answer(0);
        lab.check_authority(player, intent);
        answers += 1;
    }
    assert!(answers > 10);
}

#[test]
fn the_room_waits_out_each_pause_unless_a_link_that_holds_everyone_hurries() {
    let mut lab = Lab::<OldMaid>::new(setup("Ann", Mode::Maid), Speed::Normal);
    lab.run_until(1_499);
    assert!(matches!(lab.catch_up(ANN).0[..], [Event::Rolled { .. }]));
    lab.run_until(1_500);
    assert!(!lab.catch_up(ANN).0.is_empty());
    lab.send(ANN, Command::Hurry).unwrap();
    lab.run_for(0);
    assert!(!lab.catch_up(ANN).0.is_empty());

    let mut lab = Lab::<OldMaid>::new(setup("Ann,Ben", Mode::Maid), Speed::Normal);
    assert_eq!(lab.send(BEN, Command::Hurry), Err(Rejection::NotAllowed));
}

#[test]
fn an_onlooker_who_never_reads_holds_up_nobody_and_then_gets_a_fresh_view() {
    let mut lab = Lab::<OldMaid>::new(setup("Ann", Mode::Maid), Speed::Normal);
    let onlooker = lab.room.admit(Vec::new(), None, Arc::new(|| {}));
    while let Some(player) = next_asked(&mut lab) {
        let intent = lab.present(player).view.question().unwrap().answer(0);
        lab.act(player, intent).unwrap();
    }
    let update = lab.room.read(onlooker, lab.now);
    assert!(update.follows_a_gap && update.events.is_empty() && update.view.own.is_none());
    assert_eq!(update.status, Status::Over);
}

/// Takes every default until `player` is asked to draw.
fn until_a_draw_by(player: usize, lab: &mut Lab<OldMaid>) -> View {
    loop {
        let asked = next_asked(lab).unwrap();
        let view = lab.present(asked).view;
        match view.question().unwrap() {
            Question::Draw { of: 3.., .. } if asked == player => return view,
            question => lab.act(asked, question.answer(question.default_position())).unwrap(),
        }
    }
}

#[test]
fn hovering_again_shows_the_same_faces() {
    let mut lab = Lab::<OldMaid>::new(setup("Ann", Mode::Maid), Speed::Normal);
    let offer = until_a_draw_by(ANN, &mut lab).offer.unwrap();
    assert!(offer.faces.len() >= 3);
    for position in [0, 1, 0, 2] {
        lab.act(ANN, Intent::Gesture(Gesture::Hover(position))).unwrap();
        lab.run_for(1_000);
        assert_eq!(lab.present(ANN).view.offer.as_ref(), Some(&offer));
    }
}

#[test]
fn between_people_the_holder_sees_the_hand_hover_and_may_push_up_one_card() {
    let mut lab = Lab::<OldMaid>::new(setup("Ann,Ben", Mode::Maid), Speed::Normal);
    until_a_draw_by(BEN, &mut lab);
    let turn = lab.present(BEN).turn.unwrap();
    lab.act(BEN, Intent::Gesture(Gesture::Hover(2))).unwrap();
    lab.act(ANN, Intent::Gesture(Gesture::Hover(0))).unwrap();
    assert_eq!(lab.present(ANN).view.hover, Some(2));

    let hand = lab.present(ANN).view.own.unwrap().hand;
    for card in [hand[1], hand[0]] {
        lab.act(ANN, Intent::Gesture(Gesture::PushUp(Some(card)))).unwrap();
        lab.run_for(0);
    }
    assert_eq!(lab.present(BEN).view.bait(), Some(1));
    lab.send(BEN, Command::Act(turn, Intent::Draw(1))).unwrap();
    let [Event::Drew(draw), ..] = lab.catch_up(ANN).0[..] else { panic!() };
    assert_eq!((draw.bait, draw.card), (Some(1), Some(hand[1])));
    assert_eq!(lab.present(ANN).view.hover, None);
}

#[test]
fn in_hot_seat_draws_are_in_the_open_and_a_look_follows_from_what_everyone_saw() {
    for mode in [Mode::Maid, Mode::Man] {
        let mut lab = Lab::<OldMaid>::new(setup("Ann,Ben", mode), Speed::Normal);
        lab.links.drain(..).for_each(|link| lab.room.dismiss(link, 0));
        let everyone = PlayerId::all(2).collect();
        lab.links.push(lab.room.admit(everyone, Some(Speed::Normal), Arc::new(|| {})));
        let mut has_a_new_card = false;
        let mut looks_and_draws = [0, 0];
        loop {
            lab.run_for(600_000);
            let (events, update) = lab.catch_up(0);
            for event in events {
                match event {
                    Event::Drew(draw) => {
                        assert_eq!(draw.card, None);
                        assert!(!has_a_new_card, "nobody looked");
                        has_a_new_card = draw.seat < 2 && draw.pair.is_none();
                    }
                    Event::RoundOver { .. } => has_a_new_card = false,
                    _ => {}
                }
            }
            match (update.status, update.view.question()) {
                (Status::HandOver(player), _) => {
                    assert!(std::mem::take(&mut has_a_new_card) || update.view.draws == 0);
                    lab.send(0, Command::TakeSeat(player)).unwrap();
                }
                (Status::Asked, Some(question)) => {
                    let is_a_draw = matches!(question, Question::Draw { .. });
                    assert_eq!(update.view.own.is_none(), is_a_draw);
                    let is_after_a_draw = !is_a_draw && update.view.draws > 0;
                    assert_eq!(update.view.card_to_look_at().is_some(), is_after_a_draw);
                    looks_and_draws[usize::from(is_a_draw)] += 1;
                    lab.act(0, question.answer(question.default_position())).unwrap();
                }
                _ => break,
            }
        }
        let [looks, draws] = looks_and_draws;
        assert!(looks >= 4 && draws >= 4, "{looks_and_draws:?}");
    }
}

fn step_for(
    game: &mut OldMaid,
    by: PlayerId,
    intent: Intent,
    context: PlayContext<'_>,
) -> <OldMaid as Game>::Step {
    let Ok(IntentResult::Step(_, step)) = game.respond(by, intent, context) else {
        panic!("{intent:?}")
    };
    step
}

#[test]
fn in_hot_seat_the_review_counts_only_the_times_that_the_joker_was_placed() {
    let mut kept_with_few_placings = 0;
    for seed in 0..12 {
        let names = Name::list("Ann,Ben").unwrap();
        let setup = Setup::new(&names, 1, Level::Beginner, Mode::Maid, 1, Seed(seed));
        let mut game = OldMaid::new(setup.clone(), Seed(seed).into()).unwrap();
        let context = PlayContext { attended: true, ready_at: &[0, 0], ..PlayContext::AT_REST };
        let mut placings = [0u8; 2];
        let mut log = Vec::new();
        while !game.is_over() {
            let step = match (
                game.next(context),
                PlayerId::all(2).find(|&it| game.status_of(it, context).is_asked),
            ) {
                (Next::Step(_, step), _) => step,
                (_, asked) => {
                    let player = asked.unwrap();
                    let question = game.view(Viewer::Player(player), context).question.unwrap();
                    let is_a_placing = matches!(question, Question::PlaceJoker { .. });
                    placings[player.index()] += u8::from(is_a_placing);
                    let position = if is_a_placing { 0 } else { question.default_position() };
                    step_for(&mut game, player, question.answer(position), context)
                }
            };
            game.apply(0, &step).unwrap();
            log.push(serde_json::to_string(&step).unwrap());
        }
        let review = game.view(Viewer::Beside(PlayerId::FIRST), context).review.unwrap();
        for (player, placings) in placings.into_iter().enumerate() {
            let surest = f32::from(placings + 1) / f32::from(placings + 2);
            let hides = review.tells[player].hides;
            assert_eq!(hides.is_some(), placings >= 3, "{hides:?} after {placings}");
            assert!(hides.is_none_or(|tell| tell.confidence <= surest), "{hides:?}");
        }
        let kept = log.iter().filter(|line| line.contains("joker") && line.contains("kept"));
        kept_with_few_placings += usize::from(kept.count() >= 2 && placings.iter().sum::<u8>() < 3);

        let mut loaded = OldMaid::new(setup, Seed(seed).into()).unwrap();
        for line in log {
            loaded.apply(0, &serde_json::from_str(&line).unwrap()).unwrap();
        }
        assert_eq!(loaded.view(Viewer::Beside(PlayerId::FIRST), context).review, Some(review));
    }
    assert!(kept_with_few_placings > 0);
}

#[test]
fn players_who_let_every_decision_time_out_show_no_tell_to_anyone() {
    let mut setup = setup("Ann,Ben", Mode::Maid);
    setup.players[2] = crate::old_maid::setup::Occupant::Cpu(Persona::Mentalist);
    let mut lab = Lab::<OldMaid>::shared(setup, OldMaid::fit_to_room, Speed::Normal);
    lab.run_for(36_000_000);
    for player in [ANN, BEN] {
        let view = lab.present(player).view;
        let review = view.review.unwrap();
        assert!(view.histories[player].drawn.iter().sum::<u32>() > 5);
        assert_eq!(view.histories[player].leaning, DrawBias::default());
        assert_eq!(review.tells[player], Tells::default());
        assert_eq!(review.readings[0].memory.tells(), Tells::default());
    }
}

#[test]
fn hidden_kinds_are_in_no_view_until_the_end() {
    let personas = [Persona::None, Persona::Gambler].map(Some).into();
    let setup = setup("Ann", Mode::Maid)
        .granting(OpponentPreferences { personas, are_hidden: true }, Seed(1));
    let mut lab = Lab::<OldMaid>::new(setup, Speed::Normal);
    while next_asked(&mut lab).is_some() {
        let view = lab.present(ANN).view;
        assert_eq!(view.occupants[1..], [OccupantView::Cpu(None), OccupantView::Cpu(None)]);
        assert!(view.rivals == [None; 3] && view.review.is_none());
        lab.act(ANN, view.question().unwrap().answer(0)).unwrap();
    }
    assert!(lab.present(ANN).view.occupants.contains(&OccupantView::Cpu(Some(Persona::None))));
}

const MOMENT: PlayContext<'_> = PlayContext { ready_at: &[0], ..PlayContext::AT_REST };

/// The first `count` steps of a game in which the human takes every default.
fn some_steps(setup: &Setup, seed: Seed, count: usize) -> Vec<Step> {
    let mut game = OldMaid::new(setup.clone(), seed.into()).unwrap();
    let mut steps = Vec::new();
    while steps.len() < count {
        let step = match game.next(MOMENT) {
            Next::Step(_, step) => step,
            _ => {
                let view = game.view(Viewer::Player(PlayerId::FIRST), MOMENT);
                let Some(question) = view.question() else { break };
                let intent = question.answer(question.default_position());
                step_for(&mut game, PlayerId::FIRST, intent, MOMENT)
            }
        };
        if let Some(Event::RoundOver { .. }) = game.apply(0, &step).unwrap().last() {
            break;
        }
        // A face may rightly give the joker away.
        if !matches!(step.step, Step::Offer(_)) {
            steps.push(step.step);
        }
    }
    steps
}

/// The cards that the first seat has seen.
#[derive(PartialEq)]
struct OpenCards {
    /// After each step.
    discards: Vec<Vec<[Card; 2]>>,
    held: Vec<Card>,
}

/// By the rules alone. None if they refuse a step.
fn open_cards(setup: &Setup, steps: &[Step]) -> Option<OpenCards> {
    let mut rules = Rules::new(setup.rules());
    let mut discards = Vec::new();
    let mut held = Vec::new();
    for step in steps {
        rules.apply(step).ok()?;
        discards.push(rules.discards.clone());
        held.extend(crate::old_maid::View::new(&rules, Seat::FIRST).hand());
    }
    Some(OpenCards { discards, held })
}

fn with_cards_swapped(steps: &[Step], one: Card, other: Card) -> Vec<Step> {
    let mut steps = steps.to_vec();
    for step in &mut steps {
        if let Step::Deal { deck: cards, .. } | Step::Arrange(cards) = step {
            for card in cards.iter_mut().filter(|card| [one, other].contains(card)) {
                *card = if *card == one { other } else { one };
            }
        }
    }
    steps
}

fn seen(
    setup: &Setup,
    seed: Seed,
    steps: &[Step],
    viewer: Viewer,
) -> Vec<(Vec<(Event, Pacing)>, View)> {
    let mut game = OldMaid::new(setup.clone(), seed.into()).unwrap();
    let take = |step: &Step| {
        let news = game.apply(0, &step.clone().into()).unwrap();
        let events = news.iter().filter_map(|news| game.seen_by(news, viewer)).collect();
        (events, game.view(viewer, MOMENT))
    };
    steps.iter().map(take).collect()
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn redealing_unseen_cards_changes_neither_view_nor_events(
        seed: u64,
        count in 3..40usize,
        has_joker: bool,
        table in prop::option::of(0..TABLES.len()),
    ) {
        let setup = match table.filter(|_| has_joker) {
            Some(table) => Tour::new(&mut Chance::new(seed)).setup(table, &Name::of_our_own("Ann")),
            None => setup("Ann", if has_joker { Mode::Maid } else { Mode::Man }),
        };
        let steps = some_steps(&setup, Seed(seed), count);
        let open @ OpenCards { discards, held } = &open_cards(&setup, &steps).unwrap();
        let thrown = discards.last().unwrap().as_flattened();
        let mut unseen = Card::fresh_deck();
        unseen.retain(|card| !held.contains(card) && !thrown.contains(card));
        prop_assume!(unseen.len() > 1);

        // The joker, if it is unseen, comes last; it is the card most worth moving.
        let one = unseen.pop().filter(|_| has_joker).unwrap_or(unseen[0]);
        let other = *unseen.choose(&mut Seed(seed).stream("swap", 0)).unwrap();
        let redealt = with_cards_swapped(&steps, one, other);
        // A swap that makes or breaks a pair would rightly be seen.
        prop_assume!(redealt != steps && open_cards(&setup, &redealt).as_ref() == Some(open));

        for viewer in [Viewer::Player(PlayerId::FIRST), Viewer::Beside(PlayerId::FIRST)] {
            prop_assert_eq!(
                seen(&setup, Seed(seed), &steps, viewer),
                seen(&setup, Seed(seed), &redealt, viewer)
            );
        }
    }
}
