//! Only choices are evidence, and a reading claims no more than they bear.

use crate::old_maid::cpu::{CpuStrategy, Mentalist, MentalistMemory};
use crate::old_maid::game::{Mode, Rules};
use crate::old_maid::habit::{Cue, Habit, HandRegion, Observations, Shift, Tells};
use crate::old_maid::review::tells;
use crate::old_maid::seated_game::SeatedGame;
use crate::old_maid::{Card, Chance, Draw, Event, Persona, Seat};

/// The person in the first seat is watched by a Mentalist in the second.
const PERSON: usize = 0;
const MENTALIST: usize = 1;

fn dealt(sizes: [usize; 2]) -> Vec<Event> {
    let mut events = vec![Event::Dealt { round: 1, dealer: 0, sizes: sizes.into() }];
    events.extend([0, 1].map(|seat| Event::Discarded { seat, pairs: Vec::new() }));
    let hand = Some(Card::fresh_deck()[..sizes[MENTALIST]].to_vec());
    if sizes[MENTALIST] > 0 {
        events.push(Event::Arranged { seat: MENTALIST, hand, timed_out: false });
    }
    events
}

fn draw(seat: usize, position: usize, of: usize) -> Draw {
    let card = Some(Card::fresh_deck()[0]);
    let from = 1 - seat;
    Draw { seat, from, position, of, card, pair: None, bait: None, face: None, timed_out: false }
}

/// The joker is leftmost.
fn arranged(size: usize, timed_out: bool) -> Event {
    let hand = [Card::JOKER].into_iter().chain(Card::fresh_deck()).take(size).collect();
    Event::Arranged { seat: PERSON, hand: Some(hand), timed_out }
}

/// Rounds in which the person arranges a hand, and the Mentalist draws the joker from its left end.
fn hidings(rounds: usize, size: usize, timed_out: bool) -> Vec<Event> {
    let taken = Draw { card: Some(Card::JOKER), ..draw(MENTALIST, 0, size) };
    let round = [dealt([size, 0]), vec![arranged(size, timed_out), Event::Drew(taken)]].concat();
    vec![round; rounds].concat()
}

fn memory(events: &[Event]) -> MentalistMemory {
    let mut mentalist = Mentalist::default();
    for event in events {
        mentalist.observe(MENTALIST, &event.seen_by(Some(Seat::new(MENTALIST))));
    }
    mentalist.memory_of(Seat::FIRST)
}

/// The review's, and the Mentalist's.
fn readings(events: &[Event]) -> [Tells; 2] {
    [tells(events, Seat::FIRST), memory(events).tells()]
}

#[test]
fn a_habit_is_named_after_three_choices_and_grows_surer_no_faster_than_they_allow() {
    for rounds in 0..3 {
        assert_eq!(readings(&hidings(rounds, 8, false)), [Tells::default(); 2]);
    }
    for (rounds, surest) in [(3, 0.8), (8, 0.9)] {
        let [review, mentalist] = readings(&hidings(rounds, 8, false)).map(|it| it.hides.unwrap());
        assert_eq!([review.habit, mentalist.habit], [Habit::At(HandRegion::FromLeft(0)); 2]);
        assert!(review.confidence == surest && mentalist.confidence <= surest, "{review:?}");
    }
}

#[test]
fn ruling_out_the_middle_does_not_make_the_mentalist_sure_of_one_end() {
    let pair = Some([0, 13].map(|index| Card::fresh_deck()[index]));
    let rounds = [1, 2, 3].repeat(8).into_iter().flat_map(|position| {
        let missed = Event::Drew(Draw { pair, ..draw(MENTALIST, position, 5) });
        [dealt([5, 4]), vec![arranged(5, false), missed]].concat()
    });
    let tell = memory(&rounds.collect::<Vec<_>>()).tells().hides.unwrap();
    assert!(tell.confidence < 0.5, "{tell:?}");
}

#[test]
fn a_lone_joker_a_last_card_and_a_time_out_are_no_evidence() {
    let draws = |draw| vec![[dealt([3, 8]), vec![Event::Drew(draw)]].concat(); 9].concat();
    let forced = vec![[dealt([2, 1]), vec![Event::Drew(draw(PERSON, 0, 1))]].concat(); 9].concat();
    let timed_out = draws(Draw { timed_out: true, ..draw(PERSON, 0, 8) });
    for events in [hidings(9, 1, false), hidings(9, 8, true), forced, timed_out] {
        assert_eq!(readings(&events), [Tells::default(); 2]);
    }
    assert!(readings(&draws(draw(PERSON, 0, 8))).iter().all(|tells| tells.draws.is_some()));
}

#[test]
fn to_the_mentalist_a_joker_that_is_placed_once_and_then_kept_is_one_choice() {
    let pair = Some([0, 13].map(|index| Card::fresh_deck()[index]));
    let choices = |is_kept: bool| {
        let mut events = [dealt([9, 8]), vec![arranged(9, false)]].concat();
        for size in [9, 7, 5] {
            events.push(Event::Drew(Draw { pair, ..draw(MENTALIST, size - 1, size) }));
            events.push(Event::Drew(Draw { pair, ..draw(PERSON, 0, size - 2) }));
            if !is_kept {
                events.push(arranged(size - 2, false));
            }
        }
        events.push(Event::Drew(Draw { card: Some(Card::JOKER), ..draw(MENTALIST, 0, 3) }));
        serde_json::to_value(memory(&events)).unwrap()["choices"][0].as_f64().unwrap()
    };
    assert!((choices(true) - 1.0).abs() < 1e-4, "{}", choices(true));
    assert!(choices(false) > 1.4, "{}", choices(false));
}

#[test]
fn a_draw_that_was_no_choice_replaces_no_cue() {
    for unchosen in [draw(PERSON, 0, 1), Draw { timed_out: true, ..draw(PERSON, 0, 7) }] {
        let mut watch = Observations::default();
        let draws = [draw(PERSON, 4, 8), draw(PERSON, 4, 8), unchosen, unchosen, unchosen];
        let events = [dealt([6, 8]), draws.map(Event::Drew).into(), dealt([8, 8])].concat();
        events.iter().for_each(|event| watch.note(event));
        let [person, other] = [PERSON, MENTALIST].map(Seat::new);
        let expects = |chooser, holder, cue, position| {
            Habit::After(cue, Shift::By(0)).positions(&watch.cues(chooser, holder)).has(position)
        };
        for cue in [Cue::OwnDraw, Cue::OwnDrawBeforeLast, Cue::OwnCommonest] {
            assert!(expects(person, other, cue, 4) && !expects(person, other, cue, 5), "{cue:?}");
        }
        assert!(!expects(person, other, Cue::OwnCommonest, 0));
        assert!([Cue::Taken, Cue::LatestDraw].iter().all(|&cue| expects(other, other, cue, 4)));
    }
}

#[test]
fn players_without_a_habit_are_seldom_said_to_have_one() {
    let mut readings = Vec::new();
    for seed in 0..60 {
        let rules = Rules { seats: 4, rounds: 1 + seed % 3, mode: Mode::Maid };
        let mut sitting =
            SeatedGame::new(rules, (0..4).map(|_| Persona::Random.strategy()).collect());
        let mut chance = Chance::new(seed as u64);
        let mut events = Vec::new();
        while let Some(step) = sitting.propose(&mut chance) {
            events.extend(sitting.apply(&step).unwrap());
        }
        readings.extend(
            Seat::all(4).map(|seat| tells(&events, seat)).flat_map(|it| [it.hides, it.draws]),
        );
    }
    let named_above = |confidence| {
        let named = readings.iter().flatten().filter(|tell| tell.habit != Habit::None);
        named.filter(|tell| tell.confidence >= confidence).count()
    };
    let named = [0.5, 0.8].map(named_above);
    assert!(named[0] < readings.len() / 10 && named[1] < readings.len() / 50, "{named:?}");
}
