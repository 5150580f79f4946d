//! The league's clock, the action timers, and waiting for humans to read.

use super::*;
use crate::player::Viewer;
use crate::poker::TABLE;

#[test]
fn a_medium_league_adds_up_to_zero_and_keeps_its_pace() {
    let mut floor = floor(Seating::Together, 0, 60, LeagueLength::Minutes(30));
    Crowd::new(ClockMode::Stepped, 1).play(&mut floor, usize::MAX);
    let mut hands: Vec<_> = floor.league.accounts.iter().map(|account| account.hands).collect();
    hands.sort_unstable();
    assert!((150..=350).contains(&hands[30]), "{hands:?}");
    assert_eq!(hands.iter().sum::<u64>(), floor.league.hands_dealt * TABLE as u64);
}

#[test]
fn a_human_who_keeps_folding_is_reseated_without_moving_the_clock() {
    let mut floor = floor(Seating::Together, 1, 12, LeagueLength::Minutes(5));
    while hands_of(&floor)[0] < 30 {
        if floor.step_for(ANN, Intent::Fold).is_ok() {
            act(&mut floor, ANN, Intent::Fold, ClockMode::Running, 0);
        } else {
            let NextStep::Step(0, step) = floor.next(ClockMode::Running, 0, |_| 0) else {
                panic!("the human had to wait")
            };
            floor.apply(0, &step).unwrap();
        }
    }
    assert_eq!(floor.now, 0);
}

#[test]
fn a_human_who_takes_thirty_seconds_is_checked_or_folded() {
    let mut floor = floor(Seating::Together, 1, 60, LeagueLength::Minutes(5));
    advance(&mut floor, ClockMode::Running, 0);
    let turn = floor.turn_of(ANN);
    assert_eq!(floor.deadline_of(ANN), Some(30_000));
    let view = floor.view(Viewer::Player(ANN), ClockMode::Running);
    assert_eq!(view.time_to_act(10_000), Some(20_000));
    assert_eq!(view.time_left(10_000), Some(290_000));

    assert_eq!(
        advance(&mut floor, ClockMode::Running, 29_999),
        NextStep::Wait { until: Some(30_000) }
    );
    assert_eq!(floor.turn_of(ANN), turn);
    advance(&mut floor, ClockMode::Running, 30_000);
    assert_ne!(floor.turn_of(ANN), turn);
}

#[test]
fn a_silent_human_delays_only_their_own_table() {
    let mut floor = floor(Seating::Free, 2, 60, LeagueLength::Minutes(5));
    advance(&mut floor, ClockMode::Running, 0);
    let silent_turn = floor.turn_of(ANN);
    for now in (1_000..30_000).step_by(1_000) {
        assert_eq!(floor.deadline_of(BEN), Some(now - 1_000 + 30_000));
        act(&mut floor, BEN, Intent::Fold, ClockMode::Running, now);
        advance(&mut floor, ClockMode::Running, now);
    }
    assert_eq!(floor.turn_of(ANN), silent_turn);
    assert!(hands_of(&floor)[1] > 15, "{:?}", hands_of(&floor));

    let quick_turn = floor.turn_of(BEN);
    advance(&mut floor, ClockMode::Running, 30_000);
    assert_ne!(floor.turn_of(ANN), silent_turn);
    assert_eq!(floor.turn_of(BEN), quick_turn);
}

/// Plays a league whose humans only call, and take `speed` times each pause to follow it. Checks
/// that the floor shows nobody a step before they are ready, and returns the steps.
fn play_with_pauses(setup: Setup, pace: ClockMode, speed: u64) -> Vec<(Millis, Step)> {
    let mut floor = LeagueRunner::new(setup, Seed(1));
    let players: Vec<_> = floor.league.players().collect();
    let mut ready_at = vec![0; players.len()];
    let mut steps = Vec::new();
    let mut now = 0;
    loop {
        let (at, step) = match floor.next(pace, now, |player| ready_at[player.index()]) {
            NextStep::Over => return steps,
            NextStep::Step(at, step) => {
                let news = floor.apply(at, &step).unwrap();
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
                    .find(|player| floor.is_asked(**player) && ready_at[player.index()] <= now);
                let Some(&player) = asked.filter(|_| pace == ClockMode::Running || until.is_none())
                else {
                    assert!(until.is_none_or(|until| until > now));
                    now = until.or(ready_at.iter().copied().max()).unwrap();
                    continue;
                };
                let at = floor.time_of_step(player, pace, now);
                let step = floor.step_for(player, Intent::Call).unwrap();
                delay(&mut ready_at, &floor.apply(at, &step).unwrap(), now, speed);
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
    let mut floor = floor(Seating::Free, 2, 12, LeagueLength::Minutes(5));
    let ready_at = |player| if player == ANN { 700 } else { 0 };
    let wait = loop {
        match floor.next(ClockMode::Running, 0, ready_at) {
            NextStep::Step(at, step) => _ = floor.apply(at, &step).unwrap(),
            wait => break wait,
        }
    };
    assert_eq!(wait, NextStep::Wait { until: Some(700) });
    assert_eq!(hands_of(&floor)[0], 0);
    assert!(floor.is_asked(BEN));
}
