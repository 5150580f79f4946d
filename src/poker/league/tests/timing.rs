//! The league's clock, the action timers, and waiting for humans to read.

use super::*;
use crate::player::Viewer;
use crate::poker::TABLE;

#[test]
fn a_medium_league_adds_up_to_zero_and_keeps_its_pace() {
    let mut runner = runner(Seating::Together, 0, 60, LeagueLength::Minutes(30));
    Crowd::new(ClockMode::Stepped, 1).play(&mut runner, usize::MAX);
    let mut hands: Vec<_> = runner.league.accounts.iter().map(|account| account.hands).collect();
    hands.sort_unstable();
    assert!((150..=350).contains(&hands[30]), "{hands:?}");
    assert_eq!(hands.iter().sum::<u64>(), runner.league.hands_dealt * TABLE as u64);
}

#[test]
fn a_human_who_keeps_folding_is_reseated_without_moving_the_clock() {
    let mut runner = runner(Seating::Together, 1, 12, LeagueLength::Minutes(5));
    while hands_of(&runner)[0] < 30 {
        if runner.step_for(ANN, Intent::Fold).is_ok() {
            act(&mut runner, ANN, Intent::Fold, ClockMode::Running, 0);
        } else {
            let NextStep::Step(0, step) = runner.next(ClockMode::Running, 0, |_| 0) else {
                panic!("the human had to wait")
            };
            runner.apply(0, &step).unwrap();
        }
    }
    assert_eq!(runner.now, 0);
}

#[test]
fn a_human_who_takes_thirty_seconds_is_checked_or_folded() {
    let mut runner = runner(Seating::Together, 1, 60, LeagueLength::Minutes(5));
    advance(&mut runner, ClockMode::Running, 0);
    let turn = runner.turn_of(ANN);
    assert_eq!(runner.deadline_of(ANN), Some(30_000));
    let view = runner.view(Viewer::Player(ANN), ClockMode::Running);
    assert_eq!(view.time_to_act(10_000), Some(20_000));
    assert_eq!(view.time_left(10_000), Some(290_000));

    assert_eq!(
        advance(&mut runner, ClockMode::Running, 29_999),
        NextStep::Wait { until: Some(30_000) }
    );
    assert_eq!(runner.turn_of(ANN), turn);
    advance(&mut runner, ClockMode::Running, 30_000);
    assert_ne!(runner.turn_of(ANN), turn);
}

#[test]
fn a_silent_human_delays_only_their_own_table() {
    let mut runner = runner(Seating::Free, 2, 60, LeagueLength::Minutes(5));
    advance(&mut runner, ClockMode::Running, 0);
    let silent_turn = runner.turn_of(ANN);
    for now in (1_000..30_000).step_by(1_000) {
        assert_eq!(runner.deadline_of(BEN), Some(now - 1_000 + 30_000));
        act(&mut runner, BEN, Intent::Fold, ClockMode::Running, now);
        advance(&mut runner, ClockMode::Running, now);
    }
    assert_eq!(runner.turn_of(ANN), silent_turn);
    assert!(hands_of(&runner)[1] > 15, "{:?}", hands_of(&runner));

    let quick_turn = runner.turn_of(BEN);
    advance(&mut runner, ClockMode::Running, 30_000);
    assert_ne!(runner.turn_of(ANN), silent_turn);
    assert_eq!(runner.turn_of(BEN), quick_turn);
}

/// Plays a league whose humans only call, and take `speed` times each pause to follow it. Checks
/// that the runner shows nobody a step before they are ready, and returns the steps.
fn play_with_pauses(setup: Setup, clock_mode: ClockMode, speed: u64) -> Vec<(Millis, Step)> {
    let mut runner = LeagueRunner::new(setup, Seed(1));
    let players: Vec<_> = runner.league.players().collect();
    let mut ready_at = vec![0; players.len()];
    let mut steps = Vec::new();
    let mut now = 0;
    loop {
        let (at, step) = match runner.next(clock_mode, now, |player| ready_at[player.index()]) {
            NextStep::Over => return steps,
            NextStep::Step(at, step) => {
                let news = runner.apply(at, &step).unwrap();
                let witnesses =
                    news.iter().filter(|_| step != Step::Close).flat_map(|news| &news.witnesses);
                assert!(
                    witnesses.into_iter().all(|player| ready_at[player.index()] <= now),
                    "{step:?}"
                );
                delay(&mut ready_at, &news, now, speed);
                (at, step)
            }
            NextStep::Wait { until } => {
                let asked = players
                    .iter()
                    .find(|player| runner.is_asked(**player) && ready_at[player.index()] <= now);
                let Some(&player) =
                    asked.filter(|_| clock_mode == ClockMode::Running || until.is_none())
                else {
                    assert!(until.is_none_or(|until| until > now));
                    now = until.or(ready_at.iter().copied().max()).unwrap();
                    continue;
                };
                let at = runner.time_of_step(player, clock_mode, now);
                let step = runner.step_for(player, Intent::Call).unwrap();
                delay(&mut ready_at, &runner.apply(at, &step).unwrap(), now, speed);
                (at, step)
            }
        };
        steps.push((at, step));
    }
}

fn delay(ready_at: &mut [Millis], news: &[WitnessedEvent], now: Millis, speed: u64) {
    for WitnessedEvent { event, witnesses } in news {
        for player in witnesses {
            ready_at[player.index()] = ready_at[player.index()].max(now) + speed * event.pause();
        }
    }
}

#[test]
fn nothing_happens_at_a_table_until_its_humans_have_been_shown_what_came_before() {
    for setup in every_seating(Level::Medium, LeagueLength::Minutes(2)) {
        let steps = play_with_pauses(setup, ClockMode::Running, 1);
        assert!(steps.contains(&(120_000, Step::Close)));
    }
}

#[test]
fn on_a_stepped_clock_the_speed_of_showing_changes_no_step() {
    for setup in &every_seating(Level::Medium, LeagueLength::Hands(10))[..3] {
        let [instant, slow] =
            [0, 2].map(|speed| play_with_pauses(setup.clone(), ClockMode::Stepped, speed));
        assert_eq!(instant, slow);
    }
}

#[test]
fn a_free_human_who_is_still_reading_holds_up_nobody_else() {
    let mut runner = runner(Seating::Free, 2, 12, LeagueLength::Minutes(5));
    let ready_at = |player| if player == ANN { 700 } else { 0 };
    let wait = loop {
        match runner.next(ClockMode::Running, 0, ready_at) {
            NextStep::Step(at, step) => _ = runner.apply(at, &step).unwrap(),
            wait => break wait,
        }
    };
    assert_eq!(wait, NextStep::Wait { until: Some(700) });
    assert_eq!(hands_of(&runner)[0], 0);
    assert!(runner.is_asked(BEN));
}
