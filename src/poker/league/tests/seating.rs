//! Who is dealt with whom.

use std::collections::BTreeSet;

use super::*;
use crate::player::Viewer;
use crate::poker::seat::Seat;
use crate::poker::{BUY_IN, TABLE};

fn humans_by_table(runner: &LeagueRunner) -> Vec<usize> {
    runner.league.watched().map(|table| table.humans.len()).collect()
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
    let mut runner = runner(Seating::Together, 6, 12, LeagueLength::Hands(12));
    while advance(&mut runner, ClockMode::Stepped, 0) != NextStep::Over {
        let player = runner.league.players().find(|&player| runner.needs_keyboard(player)).unwrap();
        act(&mut runner, player, Intent::Call, ClockMode::Stepped, 0);
    }
    let big_blinds: Vec<_> =
        runner.league.records.iter().map(|record| record.lineup[Seat::BB]).collect();
    assert_eq!(big_blinds.len(), 12);
    for orbit in big_blinds.chunks(TABLE) {
        assert_eq!(orbit.iter().collect::<BTreeSet<_>>().len(), TABLE);
    }
}

#[test]
fn quick_and_slow_players_alike_have_each_seat_in_a_sixth_of_their_hands() {
    for (intent, entrants) in [(Intent::Fold, 60), (Intent::Call, 60), (Intent::Call, 7)] {
        let mut runner = runner(Seating::Together, 1, entrants, LeagueLength::Hands(120));
        let mut seats = vec![[0; TABLE]; entrants];
        loop {
            match runner.next(ClockMode::Stepped, 0, |_| 0) {
                NextStep::Over => break,
                NextStep::Wait { .. } => drop(act(&mut runner, ANN, intent, ClockMode::Stepped, 0)),
                NextStep::Step(at, step) => {
                    runner.apply(at, &step).unwrap();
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
        let mut runner = runner(Seating::Together, humans, TABLE, LeagueLength::Hands(13));
        Crowd::new(ClockMode::Stepped, 1).play(&mut runner, usize::MAX);
        assert_eq!((runner.league.hands_dealt, runner.league.records.len()), (13, 13));
        for pair in runner.league.records.windows(2) {
            assert_eq!(pair[1].lineup, Seat::BB.clockwise().map(|seat| pair[0].lineup[seat]));
        }
    }
}

#[test]
fn stacks_grow_only_if_they_carry_as_they_do_in_a_setup_that_does_not_say() {
    let deepest = |setup| {
        let mut runner = LeagueRunner::new(setup, Seed(1));
        Crowd::new(ClockMode::Stepped, 1).play(&mut runner, usize::MAX);
        runner.league.records.iter().flat_map(|record| record.hand().setup.stacks).max().unwrap()
    };
    let new = setup(Seating::Together, 1, 12, Level::Medium, LeagueLength::Hands(20));
    let mut old = serde_json::to_value(&new).unwrap();
    old.as_object_mut().unwrap().remove("stacks").unwrap();
    assert_eq!(deepest(new), BUY_IN);
    assert!(deepest(serde_json::from_value(old).unwrap()) > BUY_IN);
}

#[test]
fn humans_in_turn_get_one_hand_each_in_rotation() {
    let mut runner = runner(Seating::InTurn, 7, 12, LeagueLength::Hands(4));
    let mut crowd = Crowd::new(ClockMode::Stepped, 1);
    let mut dealt = Vec::new();
    while let [(_, step)] = &crowd.play(&mut runner, 1)[..] {
        if let Step::Deal(lineup, _) = step {
            dealt.extend(lineup.iter().filter_map(|&entrant| runner.league.player_of(entrant)));
        }
        assert!(
            runner.league.players().filter(|&player| runner.needs_keyboard(player)).count() <= 1
        );
    }
    assert_eq!(dealt, Vec::from_iter(PlayerId::all(7)).repeat(4));
}

#[test]
fn free_humans_are_spread_over_as_many_tables_as_the_pool_allows() {
    for (humans, entrants, expected) in
        [(3, 18, vec![1, 1, 1]), (5, 18, vec![2, 2, 1]), (13, 13, vec![6, 6])]
    {
        let mut runner = runner(Seating::Free, humans, entrants, LeagueLength::Minutes(5));
        let mut dealt = Vec::new();
        while let NextStep::Step(at, step @ Step::Deal(..)) =
            runner.next(ClockMode::Running, 0, |_| 0)
        {
            runner.apply(at, &step).unwrap();
            dealt = humans_by_table(&runner);
        }
        assert_eq!(dealt, expected);
    }
}

#[test]
fn twenty_free_humans_play_at_different_tables_to_a_zero_sum() {
    for clock_mode in [ClockMode::Running, ClockMode::Stepped] {
        let mut runner = runner(Seating::Free, 20, 150, LeagueLength::Hands(8));
        advance(&mut runner, clock_mode, 0);
        assert_eq!(humans_by_table(&runner), [1; 20]);
        Crowd::new(clock_mode, 1).play(&mut runner, usize::MAX);
        assert_eq!(hands_of(&runner), [8; 20]);
        for player in runner.league.players() {
            let view = runner.view(Viewer::Player(player), clock_mode);
            let outcome = view.outcome.unwrap();
            assert_eq!(outcome.ranking.iter().map(|(standing, _)| standing.net).sum::<Chips>(), 0);
            assert_eq!(outcome.reports.len(), 1);
            assert_eq!(outcome.reports[0].scores.last(), Some(&view.own.score));
        }
    }
}

#[test]
fn a_league_of_hands_ends_when_those_who_are_owed_one_cannot_fill_a_table() {
    let mut runner = runner(Seating::Free, 13, 13, LeagueLength::Hands(1));
    Crowd::new(ClockMode::Stepped, 1).play(&mut runner, usize::MAX);
    assert!(runner.league.is_over());
    assert_eq!(hands_of(&runner).iter().sum::<u64>(), 2 * TABLE as u64);
}

#[test]
fn five_hundred_free_humans_all_get_hands() {
    for entrants in [500, 3000] {
        let mut runner = runner(Seating::Free, 500, entrants, LeagueLength::Minutes(1));
        for now in (0..=20_000).step_by(4_000) {
            advance(&mut runner, ClockMode::Running, now);
            for player in runner.league.players() {
                if runner.is_asked(player) {
                    act(&mut runner, player, Intent::Fold, ClockMode::Running, now);
                }
            }
        }
        assert!(hands_of(&runner).iter().all(|&hands| hands > 0));
        assert_eq!(total(&runner), 0);
    }
}
