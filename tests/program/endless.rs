//! Pipes that would never end, or never get anywhere.

use crate::support::{Home, Run};

/// More than any game reads before it gives up.
const ENDLESS: usize = 40_000;

fn assert_stopped_and_saved(run: &Run, home: &Home) {
    let ending: Vec<_> = run.out.lines().rev().take(2).collect();
    assert!(ending[1].contains("led nowhere") && ending[0].contains("is saved"), "{ending:?}");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert!(home.saves()[0].metadata().unwrap().len() < 1 << 20);
}

#[test]
fn a_joker_that_passes_to_and_fro_stops_the_game_and_other_answers_finish_it() {
    let home = Home::new();
    let run = home.run("old-maid --level 1 --seed 1 --players 花子,Ann", "1\n".repeat(ENDLESS));
    assert_stopped_and_saved(&run, &home);
    let resumed = home.run("resume", "\n".repeat(ENDLESS));
    assert!(resumed.last_line().starts_with("Result:"), "{}", resumed.last_line());
}

#[test]
#[ignore = "slow"]
fn answers_that_go_round_in_circles_stop_any_game() {
    for (game, start, circle) in [
        ("ogi --players Ann,Ben", "e2e4\n", "undo\nredo\n"),
        ("ogi --players Ann,Ben", "", "e2e4\nundo\n"),
        ("ogi --players Ann,Ben", "", "draw\nno\n"),
        ("ogi --level 1", "e2e4\n", "undo\n"),
        ("poker --level 2 --hands 9 --seed 2", "", "check\n"),
    ] {
        let home = Home::new();
        let run = home.run(game, start.to_owned() + &circle.repeat(ENDLESS));
        assert_stopped_and_saved(&run, &home);
    }
}

#[test]
fn a_script_that_never_leaves_the_menu_is_stopped() {
    let run = Home::new().run("", "s\n".repeat(ENDLESS));
    assert!(run.status == 0 && run.last_line().contains("led nowhere"), "{}", run.last_line());
}
