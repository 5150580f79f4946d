//! Importing real hands, and the tracker.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::Home;
use crate::support::site_hands::{GG, STARS, many_hands};

fn with_both_sites() -> Home {
    let home = Home::new();
    home.write("hands/stars/a.txt", STARS);
    home.write("hands/gg.txt", GG);
    home
}

fn counts(report: &Value) -> [u64; 2] {
    ["imported", "duplicates"].map(|key| report[key].as_u64().unwrap())
}

/// The files in every import whose names begin so.
fn stored(home: &Home, start: &str) -> Vec<PathBuf> {
    let folders = home.path().join("imports").read_dir().into_iter().flatten().flatten();
    let files = folders.flat_map(|it| it.path().read_dir().into_iter().flatten().flatten());
    let is_wanted = |name: &str| name.starts_with(start) && name.ends_with(".jsonl");
    files.filter(|it| is_wanted(it.file_name().to_str().unwrap())).map(|it| it.path()).collect()
}

#[test]
fn a_replay_gives_a_sites_number_its_players_and_what_each_was_paid() {
    let home = with_both_sites();
    let hand = home.json("poker replay hands/gg.txt");
    assert_eq!((&hand["id"], &hand["players"][4]), (&json!("RC9000000002"), &json!("Hero")));
    assert_eq!(hand["nets"], json!([5.78, -3, 0, 0, -3.95, 0]));
}

#[test]
fn importing_again_adds_only_what_is_new_and_an_import_can_be_removed() {
    let home = with_both_sites();
    assert_eq!(counts(&home.json("poker import hands/gg.txt")), [2, 0]);
    assert_eq!(counts(&home.json("poker import hands")), [4, 2]);
    home.write("hands/later.txt", many_hands(0..3));
    assert_eq!(counts(&home.json("poker import ./hands/")), [3, 6]);
    assert_eq!(home.json("poker tracker")["hands"], 9);
    assert!(home.run("poker review", "").err.contains("the library has no poker hands"));

    assert_eq!(home.json("poker import --remove hands")["removed"], 7);
    assert_eq!(home.json("poker tracker")["won"]["money"], json!({"$": -3.41}));
    assert_eq!([home.read("hands/gg.txt"), home.read("hands/stars/a.txt")], [GG, STARS]);
    let run = home.run("poker import --remove hands", "");
    assert!(run.status == 1 && run.err.contains("gg.txt"), "{run:?}");
}

#[test]
fn removing_an_import_leaves_the_hands_that_another_has_too() {
    let home = Home::new();
    home.write("march.txt", many_hands(0..5));
    home.write("all.txt", many_hands(2..9));
    assert_eq!(counts(&home.json("poker import march.txt")), [5, 0]);
    assert_eq!(counts(&home.json("poker import all.txt")), [4, 3]);
    assert_eq!(home.json("poker tracker")["hands"], 9);
    fs::remove_file(home.path().join("all.txt")).unwrap();
    assert_eq!(home.json("poker import --remove march.txt")["removed"], 2);
    assert_eq!(home.json("poker tracker")["hands"], 7);
}

#[test]
fn our_own_exports_are_imported_once_each() {
    let home = Home::new();
    for file in ["own.phhs", "own.txt"] {
        home.run(
            &format!("poker --level 1 --hands 30 --seed 1 --history {file}"),
            "fold\n".repeat(99),
        );
        assert_eq!(counts(&home.json(&format!("poker import {file}"))), [30, 0]);
        assert_eq!(counts(&home.json(&format!("poker import {file}"))), [0, 30]);
    }
}

#[test]
fn what_is_skipped_is_counted_by_cause_with_its_file_and_line() {
    let home = Home::new();
    let tournament = GG.replace(": Hold'em", ": Tournament #5, Hold'em");
    home.write("hands/mixed.txt", format!("{tournament}{GG}{}", &GG[..500]));
    home.write("hands/notes.txt", "Play less on Fridays.");
    let report = home.json("poker import hands");
    let torn = &report["skipped"][2];
    assert_eq!((counts(&report), &torn["hand"]), ([2, 0], &json!(9_000_000_002u64)));
    assert_eq!(torn["line"], 2 * GG.lines().count() + 1);
    let out = home.run("poker import hands", "").out.replace('\\', "/");
    for line in [
        "Tournament hands: 2. The first is hands/mixed.txt, line 1",
        "Cut short: 1.",
        "Not histories: 1.",
    ] {
        assert!(out.contains(line), "{out}");
    }
    let run = home.run("poker import absent", "");
    assert!(run.status == 1 && run.err.contains("absent"), "{run:?}");
}

#[test]
fn a_kill_during_an_import_loses_and_doubles_nothing() {
    const HANDS: u64 = 30_000;
    let home = Home::new();
    home.write("many.txt", many_hands(0..HANDS));
    let mut import = home.spawn("poker import many.txt --threads 1");
    while stored(&home, "0").is_empty() {
        assert!(import.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    import.kill().unwrap();
    import.wait().unwrap();
    let kept = home.json("poker tracker")["hands"].as_u64().unwrap();
    assert_eq!(counts(&home.json("poker import many.txt")), [HANDS - kept, kept]);
    assert_eq!(home.json("poker tracker")["hands"], HANDS);
}

#[test]
fn a_damaged_batch_is_named_and_left_and_its_hands_can_be_imported_again() {
    let home = with_both_sites();
    home.json("poker import hands");
    let batch = &stored(&home, "0")[0];
    let damaged = fs::read_to_string(batch).unwrap().replacen("null", "nul", 1);
    fs::write(batch, &damaged).unwrap();
    let run = home.run("poker import hands --json", "");
    assert!(counts(&run.json_lines()[0]) == [6, 0] && run.err.contains("00000.jsonl"), "{run:?}");
    assert_eq!(fs::read_to_string(batch).unwrap(), damaged);
}

#[cfg(unix)]
#[test]
fn an_import_whose_folder_cannot_be_listed_is_neither_overwritten_nor_removed() {
    use std::os::unix::fs::PermissionsExt;
    let home = with_both_sites();
    home.json("poker import hands");
    let folder = stored(&home, "0")[0].parent().unwrap().to_owned();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o300)).unwrap();
    // Root can list any folder, and then finds the hands to be known.
    let expected = i32::from(folder.read_dir().is_err());
    home.write("hands/later.txt", many_hands(0..1));
    let status = home.run("poker import hands", "").status;
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o700)).unwrap();
    assert_eq!(status, expected);
    assert_eq!(home.json("poker tracker")["hands"], 7 - expected);
}

#[test]
fn the_tracker_is_filtered_by_flags_and_by_its_form() {
    let home = with_both_sites();
    home.json("poker import hands");
    for (flags, hands) in [
        ("--stake 0.02/0.05", 2),
        ("--from 2026-03-02 --to 2026-03-03", 2),
        ("--seat BB", 1),
        ("--table 2", 1),
        ("--pot 4bet", 1),
        ("--player ann", 4),
    ] {
        assert_eq!(home.json(&format!("poker tracker {flags}"))["hands"], hands, "{flags}");
    }
    let run = home.run("poker tracker --stake 1/2", "");
    assert!(run.status == 1 && run.err.contains("\"$1/$2\", \"€1/€2\""), "{run:?}");

    let typed = "tracker\nstop\nfilter\nstake 0.05/0.10\ndone\nhands 3\nopen 1\nnext\n";
    let out = home.run("poker coach", typed).out;
    for wanted in
        ["Only $0.05/$0.10", "2026-03-01 21:00", "PokerStars #900000000001", "You chose to"]
    {
        assert!(out.contains(wanted), "{wanted}: {out}");
    }
}

#[test]
fn grades_are_kept_and_a_torn_line_of_them_is_made_again() {
    let home = with_both_sites();
    home.json("poker import hands/gg.txt");
    let review = home.json("poker review --imported");
    let grades = &stored(&home, "grades")[0];
    let whole = fs::read(grades).unwrap();
    assert_eq!(home.json("poker review --imported"), review);
    assert_eq!(fs::read(grades).unwrap(), whole);
    fs::write(grades, &whole[..30]).unwrap();
    assert_eq!(home.json("poker review --imported"), review);
    assert!(fs::read(grades).unwrap().len() > 30);
}

#[test]
fn names_in_a_history_stay_text() {
    let home = Home::new();
    home.write(
        "odd.txt",
        GG.replace("Hero", "H\u{1b}[2J\u{202e}").replace("f6", "\u{1b}]0;x\u{7}"),
    );
    home.json("poker import odd.txt");
    let run = home.run("poker coach", "tracker\nstop\nhands 1\nopen 2\nnext\n");
    assert!(run.out.contains("GGPoker #9000000001"), "{run:?}");
    let printed = run.out
        + &home.run("poker tracker --player x", "").err
        + &home.run("poker replay odd.txt", "").out;
    assert!(!printed.contains(['\u{1b}', '\u{7}', '\u{202e}']), "{printed:?}");
}
