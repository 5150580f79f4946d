//! Files that change, vanish or grow while a game is being played.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use crate::support::{Home, Run, finish};

const LEAGUE: &str = "poker --level 2 --hands 20 --seed 1 --history mine.phhs";

/// A piped game that is waiting at a prompt.
struct Paused {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Paused {
    fn after(answers: &str, home: &Home, game: &str) -> Self {
        let mut child = home.spawn(game);
        child.stdin.as_ref().unwrap().write_all(answers.as_bytes()).unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        for _ in 0..=answers.lines().count() {
            output.skip_until(b'>').unwrap();
        }
        Self { child, output }
    }

    fn finish(mut self, answers: &str) -> Run {
        self.child.stdout = Some(self.output.into_inner());
        finish(self.child, answers)
    }

    fn kill(mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn calls(count: usize) -> String {
    "call\n".repeat(count)
}

/// Each hand's actions, which must all differ, from a history that must replay.
fn hands_in(home: &Home) -> BTreeSet<String> {
    let replayed = home.run("poker replay mine.phhs", "");
    let history = home.read("mine.phhs");
    let hands: BTreeSet<_> =
        history.lines().filter(|line| line.starts_with("actions")).map(String::from).collect();
    assert_eq!((replayed.status, replayed.out.lines().count()), (0, hands.len()), "{replayed:?}");
    hands
}

#[test]
fn a_history_ends_with_each_hand_once_whatever_happens_to_its_file() {
    let unbroken = Home::new();
    unbroken.run(LEAGUE, calls(200));
    assert_eq!(hands_in(&unbroken).len(), 20);
    let mishaps: [fn(&str) -> Option<String>; 4] = [
        |same| Some(same.into()),
        |_| None,
        |_| Some(String::new()),
        |text| Some(text[..text.len() - 30].into()),
    ];
    for mishap in mishaps {
        for is_killed in [false, true] {
            let home = Home::new();
            let game = Paused::after(&calls(15), &home, LEAGUE);
            let path = home.path().join("mine.phhs");
            match mishap(&home.read("mine.phhs")) {
                Some(text) => std::fs::rename(home.write("new", text), path).unwrap(),
                None => std::fs::remove_file(path).unwrap(),
            }
            if is_killed {
                game.kill();
                home.run("resume", calls(200));
            } else {
                game.finish(&calls(200));
            }
            assert_eq!(hands_in(&home), hands_in(&unbroken));
        }
    }
}

#[test]
fn a_history_that_cannot_be_written_at_the_end_is_completed_by_resuming() {
    let home = Home::new();
    let game = Paused::after(&calls(15), &home, LEAGUE);
    let path = home.path().join("mine.phhs");
    std::fs::remove_file(&path).and_then(|()| std::fs::create_dir(&path)).unwrap();
    let run = game.finish(&calls(200));
    assert!(
        run.last_line().starts_with("Result:") && run.err.contains("stays as a save"),
        "{run:?}"
    );
    assert!(home.run("resume", "").err.contains("stays as a save"));
    assert_eq!(home.json("stats")["records"][0]["played"], 1);
    std::fs::remove_dir(&path).unwrap();
    assert!(home.run("resume", "").last_line().starts_with("Result:"));
    assert_eq!((hands_in(&home).len(), home.saves().len()), (20, 0));
}

#[test]
fn a_save_that_is_deleted_in_play_is_there_again_on_leaving() {
    let home = Home::new();
    let game = Paused::after("e2e4\n", &home, "ogi --players Ann,Ben");
    std::fs::remove_dir_all(home.path().join("saves")).unwrap();
    assert!(game.finish("quit\n").last_line().contains("The game is saved"));
    assert!(home.run("resume", "undo\n").out.contains("taken back: 1"));
}

#[test]
fn a_game_whose_records_were_refused_keeps_its_result_and_is_completed_by_resuming() {
    let home = Home::new();
    let games = home.write("games", "");
    let run = home.run("ogi --players Ann,Ben", "e2e4\nresign\n");
    assert!(run.status == 0 && run.err.contains("The result is saved and stands"), "{run:?}");
    std::fs::remove_file(games).unwrap();
    assert_eq!(home.run("resume", "").last_line(), run.last_line());
    assert_eq!((home.saves().len(), home.read("results.jsonl").lines().count()), (0, 2));
}

#[test]
fn resume_names_why_it_cannot_and_fails() {
    let home = Home::new();
    let game = Paused::after("e2e4\n", &home, "ogi --players Ann,Ben");
    let held = home.run("resume", "");
    assert!(held.status == 1 && held.err.contains("another window"), "{held:?}");
    game.finish("");
    let path = home.saves().remove(0);
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace("e2e4", "e2e5")).unwrap();
    let damaged = home.run("resume", "");
    assert!(damaged.status == 1 && damaged.err.contains("mistake in line 2"), "{damaged:?}");
    assert_eq!(Home::new().run("resume", "").status, 0);
}

#[test]
fn a_long_league_is_condensed_and_carries_on_as_an_unbroken_one() {
    let game = "poker --level 1 --entrants 3000 --minutes 5 --seed 1";
    let unbroken = Home::new().run(game, calls(999));
    let home = Home::new();
    home.run(game, calls(70));
    let save = std::fs::read_to_string(home.saves().remove(0)).unwrap();
    assert!(save.contains("restore") && save.len() < 5_000_000, "{}", save.len());
    assert_eq!(home.run("resume", calls(999)).last_line(), unbroken.last_line());
    let kept = home.path().join("games").read_dir().unwrap().next().unwrap().unwrap();
    assert!(kept.metadata().unwrap().len() < 500_000);
}
