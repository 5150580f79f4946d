//! Who is dealt with whom.

use std::collections::BTreeSet;

use super::*;
use crate::player::Viewer;
use crate::poker::seat::Seat;
use crate::poker::{BUY_IN, TABLE};

fn humans_by_table(floor: &LeagueRunner) -> Vec<usize> {
    floor.league.watched().map(|table| table.humans.len()).collect()
}

#[test]
fn a_setup_is_playable_only_if_its_seating_can_fill_a_table() {
    for (seating, most) in [(Seating::Together, 6), (Seating::InTurn, 7), (Seating::Free, 12)] {
        let is_playable = |humans| {
            let mut setup = setup(seating, humans, 12, Level::Medium, LeagueLength::Hands(1));
            setup.entrants.truncate(12);
            setup.is_playable()
        };
        let playable: Vec<_> = (0..=12).filter(|&humans| is_playable(humans)).collect();
        assert_eq!(playable, Vec::from_iter(1..=most), "{seating:?}");
    }
}

#[test]
fn humans_who_sit_together_share_every_table_and_the_big_blind_goes_round() {
    let mut floor = floor(Seating::Together, 6, 12, LeagueLength::Hands(12));
    while advance(&mut floor, ClockMode::Stepped, 0) != NextStep::Over {
        let player = floor.league.players().find(|&player| floor.needs_keyboard(player)).unwrap();
        act(&mut floor, player, Intent::Call, ClockMode::Stepped, 0);
    }
    let big_blinds: Vec<_> =
        floor.league.records.iter().map(|record| record.lineup[Seat::BB]).collect();
    assert_eq!(big_blinds.len(), 12);
    for orbit in big_blinds.chunks(TABLE) {
        assert_eq!(orbit.iter().collect::<BTreeSet<_>>().len(), TABLE);
    }
}

#[test]
fn quick_and_slow_players_alike_have_each_seat_in_a_sixth_of_their_hands() {
    for (intent, entrants) in [(Intent::Fold, 60), (Intent::Call, 60), (Intent::Call, 7)] {
        let mut floor = floor(Seating::Together, 1, entrants, LeagueLength::Hands(120));
        let mut seats = vec![[0; TABLE]; entrants];
        loop {
            match floor.next(ClockMode::Stepped, 0, |_| 0) {
                NextStep::Over => break,
                NextStep::Wait { .. } => drop(act(&mut floor, ANN, intent, ClockMode::Stepped, 0)),
                NextStep::Step(at, step) => {
                    floor.apply(at, &step).unwrap();
                    let Step::Deal(lineup, _) = step else { continue };
                    Seat::ALL.into_iter().for_each(|seat| seats[lineup[seat]][seat] += 1);
                }
            }
        }
        for counts in seats {
            let spread = counts.iter().max().unwrap() - counts.iter().min().unwrap();
            assert!(spread <= 3, "{intent:?} among {entrants}: {counts:?}");
        }
    }
}

#[test]
fn six_entrants_are_one_table_round_which_the_button_goes() {
    for humans in [1, 3, 6] {
        let mut floor = floor(Seating::Together, humans, TABLE, LeagueLength::Hands(13));
        Crowd::new(ClockMode::Stepped, 1).play(&mut floor, usize::MAX);
        assert_eq!((floor.league.hands_dealt, floor.league.records.len()), (13, 13));
        for pair in floor.league.records.windows(2) {
            assert_eq!(pair[1].lineup, Seat::BB.clockwise().map(|seat| pair[0].lineup[seat]));
        }
    }
}

#[test]
fn stacks_grow_only_if_they_carry_as_they_do_in_a_setup_that_does_not_say() {
    let deepest = |setup| {
        let mut floor = LeagueRunner::new(setup, Seed(1));
        Crowd::new(ClockMode::Stepped, 1).play(&mut floor, usize::MAX);
        floor.league.records.iter().flat_map(|record| record.hand().starting_stacks).max().unwrap()
    };
    let new = setup(Seating::Together, 1, 12, Level::Medium, LeagueLength::Hands(20));
    let mut old = serde_json::to_value(&new).unwrap();
    old.as_object_mut().unwrap().remove("stacks").unwrap();
    assert_eq!(deepest(new), BUY_IN);
    assert!(deepest(serde_json::from_value(old).unwrap()) > BUY_IN);
}

#[test]
fn humans_in_turn_get_one_hand_each_in_rotation() {
    let mut floor = floor(Seating::InTurn, 7, 12, LeagueLength::Hands(4));
    let mut crowd = Crowd::new(ClockMode::Stepped, 1);
    let mut dealt = Vec::new();
    while let [(_, step)] = &crowd.play(&mut floor, 1)[..] {
        if let Step::Deal(lineup, _) = step {
            dealt.extend(lineup.iter().filter_map(|&entrant| floor.league.player_of(entrant)));
        }
        assert!(floor.league.players().filter(|&player| floor.needs_keyboard(player)).count() <= 1);
    }
    assert_eq!(dealt, Vec::from_iter(PlayerId::all(7)).repeat(4));
}

#[test]
fn free_humans_are_spread_over_as_many_tables_as_the_pool_allows() {
    for (humans, entrants, expected) in
        [(3, 18, vec![1, 1, 1]), (5, 18, vec![2, 2, 1]), (13, 13, vec![6, 6])]
    {
        let mut floor = floor(Seating::Free, humans, entrants, LeagueLength::Minutes(5));
        let mut dealt = Vec::new();
        while let NextStep::Step(at, step @ Step::Deal(..)) =
            floor.next(ClockMode::Running, 0, |_| 0)
        {
            floor.apply(at, &step).unwrap();
            dealt = humans_by_table(&floor);
        }
        assert_eq!(dealt, expected);
    }
}

#[test]
fn twenty_free_humans_play_at_different_tables_to_a_zero_sum() {
    for pace in [ClockMode::Running, ClockMode::Stepped] {
        let mut floor = floor(Seating::Free, 20, 150, LeagueLength::Hands(8));
        advance(&mut floor, pace, 0);
        assert_eq!(humans_by_table(&floor), [1; 20]);
        Crowd::new(pace, 1).play(&mut floor, usize::MAX);
        assert_eq!(hands_of(&floor), [8; 20]);
        for player in floor.league.players() {
            let view = floor.view(Viewer::Player(player), pace);
            let outcome = view.outcome.unwrap();
            assert_eq!(outcome.ranking.iter().map(|(standing, _)| standing.net).sum::<Chips>(), 0);
            assert_eq!(outcome.reports.len(), 1);
            assert_eq!(outcome.reports[0].scores.last(), Some(&view.own.score));
        }
    }
}

#[test]
fn a_league_of_hands_ends_when_those_who_are_owed_one_cannot_fill_a_table() {
    let mut floor = floor(Seating::Free, 13, 13, LeagueLength::Hands(1));
    Crowd::new(ClockMode::Stepped, 1).play(&mut floor, usize::MAX);
    assert!(floor.league.is_over());
    assert_eq!(hands_of(&floor).iter().sum::<u64>(), 2 * TABLE as u64);
}

#[test]
fn five_hundred_free_humans_all_get_hands() {
    for entrants in [500, 3000] {
        let mut floor = floor(Seating::Free, 500, entrants, LeagueLength::Minutes(1));
        for now in (0..=20_000).step_by(4_000) {
            advance(&mut floor, ClockMode::Running, now);
            for player in floor.league.players() {
                if floor.is_asked(player) {
                    act(&mut floor, player, Intent::Fold, ClockMode::Running, now);
                }
            }
        }
        assert!(hands_of(&floor).iter().all(|&hands| hands > 0));
        assert_eq!(total(&floor), 0);
    }
}
