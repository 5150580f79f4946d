//! Clocks, undo, endings, and what makes a game unrated.

use crate::Millis;
use crate::level::Level;
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::match_play::{
    Assistance, EndReason, Event, Match, MatchResult, RatingStatus, Refusal, Setup, Step,
};
use crate::ogi::rules::{Position, Side};
use crate::ogi::time_control::TimeControl;

fn against_the_cpu() -> Match {
    let humans = ["Ann".parse().ok(), None];
    Match::new(Setup {
        humans,
        level: Level::Medium,
        rung: Rung::new(5),
        start: Position::start(),
        clock: "1+2".parse().ok(),
    })
}

fn play(contest: &mut Match, at: Millis, mv: &str) {
    contest.apply(at, Step::Move(mv.parse().unwrap())).unwrap();
}

#[test]
fn only_the_movers_clock_runs_and_a_move_earns_its_increment() {
    let mut contest = against_the_cpu();
    play(&mut contest, 10_000, "e2e4");
    assert_eq!(
        Side::BOTH.map(|side| contest.clocks().unwrap().time_left(side, 15_000)),
        [52_000, 55_000]
    );
    assert_eq!(contest.clocks().unwrap().deadline(), 70_000);
}

#[test]
fn undo_returns_to_the_humans_turn_and_redo_comes_back() {
    let mut contest = against_the_cpu();
    assert_eq!(contest.apply(0, Step::Undo), Err(Refusal::NothingToUndo));
    play(&mut contest, 1_000, "e2e4");
    play(&mut contest, 2_000, "e7e5");
    let reached = *contest.game().position();
    assert_eq!(contest.apply(3_000, Step::Undo), Ok(vec![Event::TookBack { plies: 2 }]));
    assert_eq!(contest.clocks().unwrap().time_left(Side::Sente, 3_000), 60_000);
    assert_eq!(contest.apply(4_000, Step::Redo).unwrap().len(), 2);
    assert_eq!(*contest.game().position(), reached);
    assert_eq!(contest.apply(5_000, Step::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn a_step_after_the_flag_has_fallen_loses_on_time() {
    let mut contest = against_the_cpu();
    play(&mut contest, 60_001, "e2e4");
    assert_eq!(
        contest.verdict(),
        Some(MatchResult { ending: EndReason::Time, winner: Some(Side::Gote) })
    );
}

#[test]
fn a_declared_ending_is_final() {
    let mut contest = against_the_cpu();
    assert_eq!(contest.apply(0, Step::AgreeDraw), Err(Refusal::CpuPlaysOn));
    contest.apply(0, Step::Resign(Side::Sente)).unwrap();
    assert_eq!(
        contest.verdict(),
        Some(MatchResult { ending: EndReason::Resignation, winner: Some(Side::Gote) })
    );
    assert_eq!(contest.apply(0, Step::Undo), Err(Refusal::Over));
}

#[test]
fn byoyomi_begins_when_the_main_time_is_gone_and_is_new_for_each_move() {
    let clock = " 1Ｂ10 ".parse::<TimeControl>().ok();
    assert_eq!(clock.unwrap().to_string(), "1b10");
    let mut contest = Match::new(Setup { clock, ..against_the_cpu().setup });
    let shown = |contest: &Match, at| contest.clocks().unwrap().time_left(Side::Sente, at);
    assert_eq!([59_000, 60_000, 67_000].map(|at| shown(&contest, at)), [1_000, 10_000, 3_000]);
    play(&mut contest, 69_000, "e2e4");
    assert_eq!(shown(&contest, 69_500), 10_000);
    play(&mut contest, 70_000, "e7e5");
    assert_eq!(contest.clocks().unwrap().deadline(), 80_000);
    play(&mut contest, 80_001, "d2d4");
    assert_eq!(contest.verdict().unwrap().ending, EndReason::Time);
    for wrong in ["0+5", "5b0", "5b", "b30", "5+3b30"] {
        assert!(wrong.parse::<TimeControl>().is_err(), "{wrong}");
    }
}

#[test]
fn help_forfeits_a_rated_game_once_its_player_has_moved() {
    for help in [Assistance::Hint, Assistance::Undo] {
        let mut contest = against_the_cpu();
        play(&mut contest, 0, "e2e4");
        play(&mut contest, 0, "e7e5");
        for help in [help, Assistance::Undo, Assistance::Hint] {
            let _ = contest.apply(0, contest.step_for(help));
            assert_eq!(contest.stakes(), RatingStatus::Forfeited);
        }
        assert!(contest.game().past().is_empty());
    }
    let mut contest = against_the_cpu();
    assert_eq!(contest.apply(0, contest.step_for(Assistance::Undo)), Err(Refusal::NothingToUndo));
    assert_eq!(contest.stakes(), RatingStatus::Rated);
    contest.apply(0, contest.step_for(Assistance::Hint)).unwrap();
    play(&mut contest, 0, "e2e4");
    contest.apply(0, contest.step_for(Assistance::Undo)).unwrap();
    assert_eq!(contest.stakes(), RatingStatus::Unrated);
}

/// Format 2 stored help without a forfeit.
#[test]
fn a_game_with_plain_help_or_another_start_is_unrated() {
    for help in [Step::Hint, Step::Undo] {
        let mut contest = against_the_cpu();
        play(&mut contest, 0, "e2e4");
        play(&mut contest, 0, "e7e5");
        assert_eq!(contest.stakes(), RatingStatus::Rated);
        contest.apply(0, help).unwrap();
        let _ = contest.apply(0, Step::Redo);
        assert_eq!((contest.stakes(), contest.game().past().len()), (RatingStatus::Unrated, 2));
    }
    for start in [Handicap::Knight.position(), "k7/8/8/8/8/8/8/7K R/ J/j".parse().unwrap()] {
        assert_eq!(
            Match::new(Setup { start, ..against_the_cpu().setup }).stakes(),
            RatingStatus::Unrated
        );
    }
}
