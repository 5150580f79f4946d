//! The day's challenge, as a script takes it.

use std::io::{BufRead, BufReader, Write};

use crate::support::{Home, Run, finish};

const WHOLE_DAY: &str = "1\n1\n1\n1\n1\n1\n2\ncall\ncall\ncall\ncall\ncall\n3\nanswer\n";
/// Their dates always differ. POSIX counts hours westwards.
const ZONES: [&str; 2] = ["WEST+11", "EAST-13"];

fn run_in(zone: &str, home: &Home, arguments: &str, input: &str) -> Run {
    finish(home.command(arguments).env("TZ", zone).spawn().unwrap(), input)
}

/// The five lines that `copy` gave.
fn pasted(run: &Run) -> Vec<&str> {
    let lines = run.out.lines().skip_while(|line| !line.contains("Parlor 20"));
    lines.take(5).collect()
}

#[test]
fn everyone_gets_the_same_challenge_and_only_the_first_try_counts() {
    let (ann, ben) = (Home::new(), Home::new());
    let first = run_in(ZONES[0], &ann, "today", &format!("{WHOLE_DAY}copy\n"));
    assert_eq!(first, run_in(ZONES[0], &ben, "today", &format!("{WHOLE_DAY}copy\n")));
    assert_eq!(pasted(&first)[3..], ["x Ōgi", "Streak: 1 day"], "{first:?}");

    let other_answers =
        WHOLE_DAY.replace("call", "fold").replace("1\n1\n1\n1\n1\n1", "1\n2\n3\n4\n2\n3");
    let second = run_in(ZONES[0], &ann, "today", &format!("{other_answers}copy\n"));
    assert_eq!(pasted(&second), pasted(&first));
}

#[test]
fn a_streak_survives_a_kill_and_a_change_of_time_zone() {
    let home = Home::new();
    let mut child = home.command("today").env("TZ", ZONES[0]).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"1\n1\n1\n").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("hand 3 of 5")));
    child.kill().unwrap();
    child.wait().unwrap();

    let rest = run_in(ZONES[0], &home, "today", &WHOLE_DAY[4..]);
    assert!(!rest.out.contains("hand 2 of 5") && rest.out.contains("Streak: 1 day"), "{rest:?}");
    let next_day = run_in(ZONES[1], &home, "today", WHOLE_DAY);
    assert!(next_day.out.contains("Streak: 2 days"), "{next_day:?}");
    let back_again = run_in(ZONES[0], &home, "", "quit\n");
    assert!(back_again.out.contains(" of 11 right") && back_again.out.contains("Streak: 2 days"));
}

#[test]
fn a_past_day_does_not_count_and_a_day_to_come_is_refused() {
    let home = Home::new();
    let past = home.run("today --date 2025/6/15", format!("{WHOLE_DAY}copy\n"));
    assert_eq!(pasted(&past)[4], "(practice)", "{past:?}");
    assert!(!home.path().join("profiles").exists());

    let to_come = home.run("today --date 2999-01-01", "");
    assert!(to_come.status == 1 && to_come.err.contains("not out yet"), "{to_come:?}");
    let misread = home.run("today --date 15/06/25", "");
    assert!(misread.status == 2 && misread.err.contains("YYYY-MM-DD"), "{misread:?}");
}
