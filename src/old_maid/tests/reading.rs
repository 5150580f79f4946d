//! How well the Mentalist and the review read people.

use rayon::prelude::*;

use super::habitual_player::{ANYWHERE, Choice, Creature};
use super::unseen::UNSEEN;
use crate::level::Level;
use crate::old_maid::cpu::{CpuStrategy, MentalistMemory};
use crate::old_maid::game::{ExpectedStep, Mode};
use crate::old_maid::habit::{Cue, Habit, HandRegion, Shift};
use crate::old_maid::review::{HabitReview, MentalistRead};
use crate::old_maid::seated_game::SeatedGame;
use crate::old_maid::setup::{Occupant, Setup};
use crate::old_maid::{Chance, Event, Persona, Seat, SeatSummary, simulate};
use crate::random::Seed;
use crate::statistics::Moments;

const EACH_END: Choice = |recall, size, _| [0, size - 1][recall.draws % 2];
const WHERE_TAKEN: Choice = |recall, _, _| recall.last_taken;
const LEFTMOST: Choice = |_, _, _| 0;
const ENDS_IN_TURN: Creature = Creature::new(EACH_END, EACH_END);
const CREEPER: Creature =
    Creature::new(WHERE_TAKEN, |recall, size, _| (recall.last_draw + 1) % size);

/// For the first of four seats.
fn losses(
    first: Persona,
    other: impl Fn(usize) -> Box<dyn CpuStrategy> + Sync,
    rounds: usize,
    games: u64,
) -> SeatSummary {
    let strategy = |seat| if seat == 0 { first.strategy() } else { other(seat - 1) };
    simulate(4, rounds, games, 77, strategy).unwrap().seats[0]
}

/// How often the Mentalist loses in games of five rounds, and how often a random player does.
fn beside_chance(other: impl Fn(usize) -> Creature + Sync, games: u64) -> [f64; 2] {
    let lost = |first| losses(first, |nth| other(nth).strategy(), 5, games).loss_rate;
    [Persona::Mentalist, Persona::Random].map(lost)
}

#[test]
fn the_mentalist_reads_habits_that_depend_on_what_just_happened() {
    let copycat = Creature::new(ANYWHERE, |recall, _, _| recall.latest_draw);
    let hider = Creature::new(WHERE_TAKEN, ANYWHERE);
    for (creature, games) in [(ENDS_IN_TURN, 15), (CREEPER, 15), (copycat, 15), (hider, 100)] {
        let [mentalist, random] = beside_chance(|_| creature, games);
        assert!(mentalist < 0.6 * random, "{mentalist} beside {random}");
    }
}

#[test]
fn the_mentalist_reads_the_personas_but_not_those_without_a_habit() {
    use Persona::{Beginner, Gambler, Medium, Random, Veteran};
    for (others, range) in
        [([Medium, Veteran, Beginner], 0.0..0.15), ([Random, Gambler, Random], 0.2..0.3)]
    {
        let lost = losses(Persona::Mentalist, |nth| others[nth].strategy(), 3, 150).loss_rate;
        assert!(range.contains(&lost), "{lost} against {others:?}");
    }
}

/// A game between `person`, in the first seat, and `cpus`.
fn play(
    person: Creature,
    cpus: &[Persona],
    rounds: usize,
    memory: &MentalistMemory,
    seed: u64,
) -> (Setup, Vec<Event>) {
    let names = ["Ann".parse().unwrap()];
    let mut setup = Setup::new(&names, 0, Level::Master, Mode::Maid, rounds, Seed(seed));
    setup.players.extend(cpus.iter().copied().map(Occupant::Cpu));
    setup.memories = vec![memory.clone()];
    let mut strategies = setup.strategies();
    strategies[0] = person.strategy();
    let mut sitting = SeatedGame::new(setup.rules(), strategies);
    let mut chance = Chance::new(seed);
    let mut events = Vec::new();
    while sitting.game.need() != ExpectedStep::Nothing {
        events.extend(sitting.apply(&sitting.propose(&mut chance).unwrap()).unwrap());
    }
    (setup, events)
}

fn memory_after((setup, events): &(Setup, Vec<Event>)) -> MentalistMemory {
    MentalistRead::of(events, setup, Seat::FIRST, &setup.memories[0]).unwrap().memory
}

/// The rounds that a Mentalist loses to `person` in a duel of three, after meeting them in so many.
fn lost_after(meetings: u64, person: Creature, seed: u64) -> i64 {
    let duel = |memory: &MentalistMemory, game| {
        play(person, &[Persona::Mentalist], 3, memory, 100 * seed + game)
    };
    let memory = (1..=meetings)
        .fold(MentalistMemory::default(), |memory, game| memory_after(&duel(&memory, game)));
    let (_, events) = duel(&memory, 0);
    events.iter().filter(|event| matches!(event, Event::RoundOver { loser: 1, .. })).count() as i64
}

#[test]
fn remembering_a_person_helps() {
    let person = Creature::new(|recall, _, _| recall.last_draw, ANYWHERE);
    let lost = |meetings| (0..40).map(|seed| lost_after(meetings, person, seed)).sum::<i64>();
    assert!(2 * lost(4) < lost(0), "{} beside {}", lost(4), lost(0));
}

#[test]
fn a_memory_that_is_out_of_date_is_soon_dropped() {
    let duel = |person, memory: &MentalistMemory, seed| {
        play(person, &[Persona::Mentalist], 4, memory, seed)
    };
    let old =
        memory_after(&duel(Creature::new(LEFTMOST, LEFTMOST), &MentalistMemory::default(), 1));
    let rightmost: Choice = |_, size, _| size - 1;
    let new = memory_after(&duel(Creature::new(rightmost, rightmost), &old, 2));
    let draws = |memory: &MentalistMemory| memory.tells().draws.unwrap().habit;
    assert_eq!(
        [&old, &new].map(draws),
        [HandRegion::FromLeft(0), HandRegion::FromRight(0)].map(Habit::At)
    );
    assert_eq!(new.games, 2);
    assert_eq!(
        serde_json::from_str::<MentalistMemory>(&serde_json::to_string(&new).unwrap()).unwrap(),
        new
    );
}

#[test]
fn the_review_follows_the_joker_and_names_the_simplest_habit() {
    let leftmost = Habit::At(HandRegion::FromLeft(0));
    for seed in 0..5 {
        let always_one = Creature::new(LEFTMOST, LEFTMOST);
        let (setup, events) =
            play(always_one, &[Persona::Veteran; 3], 3, &MentalistMemory::default(), seed);
        let tell = HabitReview::of(&events, &setup).tells[0].draws.unwrap();
        assert!(tell.habit == leftmost && tell.confidence > 0.8, "{tell:?}");
    }
    let (setup, events) = play(CREEPER, &[Persona::Mentalist], 8, &MentalistMemory::default(), 3);
    let review = HabitReview::of(&events, &setup);
    let Some(&Event::RoundOver { loser, .. }) = events.last() else { panic!() };
    assert_eq!(
        (review.replay.rounds.len(), review.replay.rounds[7].trail().last()),
        (8, Some(&Seat::new(loser)))
    );
    assert_eq!(review.tells[0].hides.unwrap().habit, Habit::After(Cue::Taken, Shift::By(0)));
    let read = review.readings[0].memory.tells().draws.unwrap();
    assert_eq!(read.habit, Habit::After(Cue::OwnDraw, Shift::Round(1)));
}

#[test]
#[ignore = "takes ten minutes; it prints the figures in docs/measurements.md"]
fn manual_the_mentalists_figures() {
    let known = [("each end in turn", ENDS_IN_TURN), ("where taken; one further right", CREEPER)];
    for (name, creature) in known.into_iter().chain(UNSEEN) {
        let [mentalist, random] = beside_chance(|_| creature, 500);
        println!("{mentalist:.3} {random:.3} {:.2} {name}", mentalist / random);
    }
    let mut mixed = [0.0; 2];
    for table in UNSEEN.chunks(3) {
        let lost = beside_chance(|nth| table[nth].1, 250);
        mixed = [0, 1].map(|which| mixed[which] + lost[which] * 3.0 / UNSEEN.len() as f64);
    }
    println!("three different ones at a table: {mixed:.3?}");
    for meetings in [0, 1, 3] {
        let duel = |seed: u64| lost_after(meetings, UNSEEN[seed as usize % UNSEEN.len()].1, seed);
        let mut lost = Moments::default();
        (0..2400)
            .into_par_iter()
            .map(duel)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|it| lost.add(it));
        println!(
            "duels after {meetings} games: {:.3} ± {:.3}",
            lost.mean() / 3.0,
            lost.ci95() / 3.0
        );
    }
}
