//! A hosted league, to which people come late and from which they drift away.

use proptest::prelude::*;

use super::snapshots::{damage, lines_of, restored};
use super::*;
use crate::player::Viewer;
use crate::poker::league::PlayerStanding;
use crate::poker::league::Refusal;

fn hosted(seating: Seating, humans: usize, entrants: usize, length: LeagueLength) -> Setup {
    Setup { is_shared: true, ..setup(seating, humans, entrants, Level::Medium, length) }
}

fn join(runner: &mut LeagueRunner, now: Millis) {
    let name = Name::of_our_own(format!("late{}", runner.league.accounts.len()));
    runner.apply(now, &Step::Join(name)).unwrap();
}

/// Lets time pass with nobody answering, each thing happening when it is due.
fn idle(runner: &mut LeagueRunner, mut now: Millis, until: Millis) {
    while let NextStep::Wait { until: Some(next) } = advance(runner, ClockMode::Running, now)
        && next <= until
    {
        now = next;
    }
}

#[test]
fn a_league_with_nobody_in_it_keeps_real_time_and_then_ends() {
    let mut runner =
        LeagueRunner::new(hosted(Seating::Free, 0, 12, LeagueLength::Minutes(2)), Seed(1));
    idle(&mut runner, 0, 60_000);
    assert!(runner.league.hands_dealt > 4 && runner.now <= 60_000 && !runner.league.closed);
    assert_eq!(advance(&mut runner, ClockMode::Running, 120_000), NextStep::Over);
    assert_eq!(runner.apply(0, &Step::Join(Name::of_our_own("late"))), Err(Refusal::Closed));
}

#[test]
fn an_npc_retires_with_its_score_for_each_latecomer_until_five_are_left() {
    let mut runner =
        LeagueRunner::new(hosted(Seating::Free, 1, 12, LeagueLength::Minutes(60)), Seed(1));
    let mut crowd = Crowd::new(ClockMode::Running, 1);
    for humans in 2..=15 {
        crowd.play(&mut runner, 300);
        let retired: Vec<_> =
            runner.league.retired.iter().map(|&npc| (npc, runner.league.accounts[npc])).collect();
        join(&mut runner, crowd.now);
        assert_eq!(PlayerStanding::of(&runner.league, PlayerId::new(humans - 1)).score, 0);
        crowd.play(&mut runner, 300);
        assert_eq!(runner.league.npcs_in_play(), 12usize.saturating_sub(humans).max(5));
        assert!(retired.iter().all(|&(npc, account)| runner.league.accounts[npc] == account));
    }
    assert!(hands_of(&runner).iter().all(|&hands| hands > 0));
    for player in runner.league.players().skip(2) {
        runner.apply(crowd.now, &Step::SitOut(runner.league.entrant_of(player))).unwrap();
    }
    assert_eq!(runner.league.npcs_in_play(), 10);
}

#[test]
fn two_time_outs_end_the_waiting_and_the_dealing_until_the_player_comes_back() {
    for seating in [Seating::Free, Seating::Together] {
        let mut runner =
            LeagueRunner::new(hosted(seating, 1, 12, LeagueLength::Minutes(30)), Seed(1));
        idle(&mut runner, 0, 59_000);
        assert!(!runner.league.is_sitting_out(ANN));
        idle(&mut runner, 59_000, 80_000);
        let view = runner.view(Viewer::Player(ANN), ClockMode::Running);
        assert!(view.is_sitting_out && view.table.is_none() && runner.is_asked(ANN));
        idle(&mut runner, 80_000, 600_000);
        assert_eq!(hands_of(&runner), [view.own.standing.hands]);

        act(&mut runner, ANN, Intent::ComeBack, ClockMode::Running, 600_000);
        idle(&mut runner, 600_000, 659_000);
        assert!(
            hands_of(&runner)[0] > view.own.standing.hands && !runner.league.is_sitting_out(ANN)
        );
    }
}

#[test]
fn friends_at_one_table_play_on_without_one_who_has_left() {
    let mut runner =
        LeagueRunner::new(hosted(Seating::Together, 2, 12, LeagueLength::Hands(5)), Seed(1));
    runner.apply(0, &Step::SitOut(runner.league.entrant_of(BEN))).unwrap();
    Crowd::new(ClockMode::Running, 1).play(&mut runner, usize::MAX);
    assert_eq!(hands_of(&runner), [5, 0]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn comings_and_goings_survive_condensing(seed: u64, latecomers in 0..12usize) {
        let setup = hosted(Seating::Free, 1, 14, LeagueLength::Minutes(30));
        let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
        let mut crowd = Crowd::new(ClockMode::Running, seed);
        for _ in 0..latecomers {
            crowd.play(&mut runner, 40);
            join(&mut runner, crowd.now);
        }
        let taken = runner.league.setup.entrants[3].name.clone();
        let (npc, name) = runner.league.setup.renamings(|name| *name == taken).remove(0);
        runner.apply(crowd.now, &Step::Rename(npc, name)).unwrap();
        runner.apply(crowd.now, &Step::SitOut(runner.league.entrant_of(ANN))).unwrap();

        let mut lines = lines_of(&runner);
        let twin = restored(&setup, &lines).unwrap();
        prop_assert_eq!(&twin.league.setup, &runner.league.setup);
        prop_assert_eq!(twin.condensed(), runner.condensed());
        for player in runner.league.players() {
            let view = |runner: &LeagueRunner| runner.view(Viewer::Player(player), ClockMode::Running);
            prop_assert_eq!(view(&twin), view(&runner));
        }

        damage(&mut lines, &mut crowd.rng);
        if let Some(mut damaged) = restored(&setup, &lines) {
            advance(&mut damaged, ClockMode::Running, crowd.now + 100_000);
        }
    }
}
