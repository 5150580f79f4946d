//! Ōgi's studies and training, as a script meets them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use crate::support::Home;

fn study_files(home: &Home) -> Vec<PathBuf> {
    let files = home.path().join("studies").read_dir().into_iter().flatten();
    files.map(|entry| entry.unwrap().path()).collect()
}

/// In which Ann gives her princess away.
fn with_a_game() -> Home {
    let home = Home::new();
    home.run("ogi --players Ann,Ben", "Ic3\nNf6\nId5\nNxd5\nresign\n");
    home
}

#[test]
fn a_study_is_saved_as_it_goes_and_is_exported_and_read_again_whole() {
    let home = Home::new();
    home.run("ogi board --moves e4", "prev\nnext\nflip\n");
    assert_eq!(study_files(&home), [] as [PathBuf; 0], "looking changes nothing");

    let work = "e4 e5 Nf3\ngo 1\nd5\ncomment 速い！ {or not}\nmark !?\npromote\ntitle Centre\n";
    home.run("ogi board", work);
    let opened = home.run("ogi studies", "open 1\ntree\nexport\n").out;
    for shown in ["Centre", "main line: 1.Fe4 2.Fd5!?", "速い！ {or not}", "  Line 1: 2.Fe5 3.Nf3"]
    {
        assert!(opened.contains(shown), "{shown}:\n{opened}");
    }
    let exported = |home: &Home| {
        let file = home.path().join("exports").read_dir().unwrap().next().unwrap().unwrap();
        fs::read_to_string(file.path()).unwrap()
    };
    let elsewhere = Home::new();
    elsewhere.write("centre.pgn", exported(&home));
    elsewhere.run("ogi studies", "import centre.pgn\nexport\n");
    assert_eq!((exported(&elsewhere), study_files(&elsewhere).len()), (exported(&home), 1));
}

#[test]
fn a_kill_loses_nothing_that_was_shown() {
    let home = Home::new();
    let mut board = home.spawn("ogi board");
    board.stdin.as_ref().unwrap().write_all(b"e4 e5\ncomment Kept.\n").unwrap();
    let mut lines = BufReader::new(board.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Kept."));
    board.kill().unwrap();
    board.wait().unwrap();
    assert!(home.run("ogi studies", "open 1\n").out.contains("Kept."));
}

#[test]
fn the_study_of_a_game_stays_with_it_and_a_damaged_one_is_left_alone() {
    let home = with_a_game();
    home.run("", "g\nreview 1\nanalyse\ngo 2\ne4\ncomment Safer.\n");
    let again = home.run("", "g\nanalyse 1\ntree\n").out;
    for shown in ["with a study", "3.Id5??", "Comment: Safer."] {
        assert!(again.contains(shown), "{shown}:\n{again}");
    }

    let [file] = &study_files(&home)[..] else { panic!() };
    let damaged = fs::read_to_string(file).unwrap().replace("Nf6", "Nf5");
    fs::write(file, &damaged).unwrap();
    let run = home.run("", "g\nanalyse 1\ncomment Anew.\n");
    assert!(run.err.contains(file.file_name().unwrap().to_str().unwrap()), "{run:?}");
    assert_eq!((fs::read_to_string(file).unwrap(), study_files(&home).len()), (damaged, 2));

    assert!(home.run("", "g\ndelete 1\nyes\n").out.contains("The game is deleted"));
    assert!(!file.exists());
}

#[test]
fn a_players_own_slip_comes_back_as_a_problem() {
    let home = with_a_game();
    assert!(home.run("ogi training --player Ben", "").out.contains("come back here"));
    let training = |input: &str| home.run("ogi training --player Ann", input).out;
    assert!(training("").contains("To put right now"));
    let answered = training(&format!("slips\n{}", "Id5\nhint\nskip\n".repeat(2)));
    assert!(
        answered.contains("Id5 is a blunder") && answered.contains("It comes back at"),
        "{answered}"
    );
    home.run("", "g\nreview 1\n");
    assert!(training("").contains("Waiting:"));
}

#[test]
fn problems_are_chosen_by_length_or_number_and_only_a_first_try_is_rated() {
    let home = Home::new();
    assert!(home.run("ogi puzzles --length 5", "").out.contains("mate in 5"));
    let chosen = home.run("ogi puzzles", "length 7\nnumber 200\nnumber 999\n").out;
    for shown in ["mate in 7", "Problem 200 of", "1 to 420"] {
        assert!(chosen.contains(shown), "{shown}:\n{chosen}");
    }

    let asked = home.run("ogi training", "best\nhint\nhint\n").out;
    let answer = asked.lines().filter_map(|line| line.strip_prefix("Hint: ")).nth(1).unwrap();
    assert!(asked.contains("Your puzzle rating is") && asked.contains("(-"), "{asked}");
    let solve = format!("best\n{answer}\n");
    let again = home.run("ogi training", &solve).out;
    assert!(again.contains("Solved! You found") && !again.contains("rating is"), "{again}");
    assert!(Home::new().run("ogi training", &solve).out.contains("(+"));
}

#[test]
fn the_library_names_the_rung_of_a_game_in_any_format() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2-ogi"));
    home.run("ogi --rung 7", "resign\n");
    let list = home.run("games", "").out;
    assert!(list.contains("Rung 7") && list.contains("Rung 3"), "{list}");
}

/// They must open, whole, in every later release.
#[test]
fn a_study_and_a_slip_in_format_3_open() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3"));
    let study = home.run("ogi studies", "open 1\ntree\n").out;
    assert!(
        study.contains("Line 1: 2.Fd5!?") && study.contains("Comment: 速い {or not}"),
        "{study}"
    );
    let training = home.run("ogi training", "").out;
    assert!(training.contains("right now: 1") && training.contains("Puzzle rating"), "{training}");
}
