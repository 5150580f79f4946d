//! Finished games are kept, and can be listed, reopened, exported and deleted.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::Home;

const GAMES: [(&str, &str); 3] = [
    ("old-maid --level 4 --rounds 2 --seed 1 --players Ann", "1\n"),
    ("poker --level 3 --hands 12 --seed 1 --players Ann", "call\n"),
    ("ogi --players Ann,花子", "e2e4\nd7d5\nNc3\nresign\n"),
];

fn games(home: &Home) -> Vec<Value> {
    home.json("games")["games"].as_array().unwrap().clone()
}

fn newest_id(home: &Home) -> String {
    games(home)[0]["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_finished_game_reopens_as_it_ended_and_counts_once() {
    let home = Home::new();
    for (game, answers) in GAMES {
        let played = home.run(game, answers.repeat(300));
        let shown = home.run(&format!("games show {}", newest_id(&home)), "");
        let ending = |out: &str| out.lines().rev().take(12).collect::<Vec<_>>().join("\n");
        assert!(played.last_line().starts_with("Result:") && shown.status == 0, "{shown:?}");
        assert_eq!(ending(&shown.out), ending(&played.out));
    }
    let listed: Vec<_> = games(&home)
        .iter()
        .map(|game| json!([game["game"], game["players"], game["finished"]]))
        .collect();
    let newest_first = json!([
        ["ogi", ["Ann", "花子"], true],
        ["poker", ["Ann"], true],
        ["old-maid", ["Ann"], true]
    ]);
    assert_eq!(json!(listed), newest_first);
    let records = home.json("stats")["records"].clone();
    assert!(records.as_array().unwrap().iter().all(|record| record["played"] == 1));
    let profiles = home.path().join("profiles").read_dir().unwrap().flatten();
    assert_eq!(profiles.filter(|file| file.path().extension().is_some()).count(), 2);
}

#[test]
fn the_list_tells_games_apart_and_any_unfinished_one_resumes_by_its_id() {
    let home = Home::new();
    home.run("ogi --level 2 --players Ann", "resign\n");
    home.run("ogi --players Ann,Ben", "e2e4\ne7e5\n");
    let wanted = newest_id(&home);
    home.run("poker --level 1 --hands 9 --seed 1", "fold\n");
    let list = home.run("games", "").out;
    for (line, parts) in list.lines().skip(1).zip([
        ["Fast Fold", "Beginner", " of 9"],
        ["Ann, Ben", "Humans", "at move 3"],
        ["Ōgi", "Rung 5", "lost"],
    ]) {
        assert!(parts.iter().all(|part| line.contains(part)), "{list}");
    }
    let short = wanted[wanted.len() - 8..].to_uppercase();
    assert!(home.run(&format!("resume {short}"), "resign\n").out.contains("Ben wins"));
    for (command, cause) in [
        (format!("resume {wanted}"), "That game is over"),
        ("games show ../results".into(), "no game with the ID \"../results\""),
    ] {
        let run = home.run(&command, "");
        assert!(run.status == 1 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn each_export_is_in_a_form_that_we_read_or_a_transcript() {
    let home = Home::new();
    let [transcript, league, moves] = GAMES.map(|(game, answers)| {
        let played = home.run(game, answers.repeat(300));
        (played, home.run(&format!("games export {}", newest_id(&home)), "").out)
    });
    // In play a draw may be told to "you", so only the places are compared.
    let draws = |text: &str| {
        let place =
            |line: &str| Some(line.split_once(" card ")?.1.split_once(" from ")?.0.to_owned());
        text.lines().filter_map(place).collect::<Vec<_>>()
    };
    assert!(draws(&transcript.1).len() > 20 && transcript.1.contains(transcript.0.last_line()));
    assert_eq!(draws(&transcript.1), draws(&transcript.0.out));

    home.write("league.phhs", &league.1);
    let replayed = home.run("poker replay league.phhs --json", "");
    assert!(replayed.status == 0 && replayed.json_lines().len() == 12 && league.1.contains("????"));

    assert!(moves.1.starts_with("# sente: Ann\n# gote: 花子\n# Result: Ann wins"), "{}", moves.1);
    assert!(moves.1.ends_with(" J/j moves e2-e4 d7-d5 b1-c3\n"));
    assert_eq!(home.run("ogi moves - --json", &moves.1).json_lines()[0]["status"], "ongoing");
}

#[test]
fn deleting_a_game_keeps_its_result_and_the_menu_asks_first() {
    let home = Home::new();
    for _ in 0..2 {
        home.run("ogi --level 1", "resign\n");
    }
    assert!(home.run("", "g\ndelete 1\nno\n").out.contains("Nothing is changed."));
    assert_eq!(games(&home).len(), 2);
    home.run("", "g\nｄｅｌｅｔｅ　１\nyes\n");
    assert_eq!(home.run(&format!("games delete {}", newest_id(&home)), "").status, 0);
    assert!(games(&home).is_empty());
    assert_eq!(home.json("stats")["records"][0]["played"], 2);
}

#[test]
fn hot_seat_players_can_take_turns_at_tables_of_their_own() {
    let home = Home::new();
    home.write("settings.toml", "seating = 'apart'");
    let game = "poker --level 2 --hands 4 --players Ann,Ben --seed 1";
    for (flags, hands, shared) in [("", 8, 0), ("--seating together", 4, 4)] {
        let run = home.run(&format!("{game} {flags}"), "call\n".repeat(99));
        assert_eq!(run.out.matches("\nHand ").count(), hands, "{}", run.out);
        let history = home.run(&format!("games export {}", newest_id(&home)), "").out;
        let tables: Vec<_> = history.lines().filter(|line| line.starts_with("players")).collect();
        let both = tables.iter().filter(|names| names.contains("Ann") && names.contains("Ben"));
        assert_eq!((tables.len(), both.count()), (hands, shared));
    }
}

#[test]
fn each_profile_has_its_own_place_among_the_mate_problems() {
    let home = Home::new();
    home.write("choices.json", r#"{"version":1,"players":["Ann"],"puzzle":6}"#);
    home.run("ogi puzzles --player Ben", "skip\n");
    for (flags, number) in [("", 7), ("--player ben", 2), ("--player Cy", 1)] {
        let run = home.run(&format!("ogi puzzles {flags}"), "");
        assert!(run.out.contains(&format!("Problem {number} of")), "{run:?}");
    }
}

/// They must open, whole, in every later release.
#[test]
fn files_of_format_version_2_open() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2");
    let home = Home::copy_of(&fixtures);
    let coach = home.run("poker coach --player Ann --lang en", "mistakes\ndrill\n");
    assert!(coach.err.is_empty() && coach.out.contains("Hands: 7."), "{coach:?}");
    // The costliest mistake has been mastered, so the drill begins with another.
    let (listed, drilled) = coach.out.split_once("Drill: your mistakes").unwrap();
    assert!(listed.contains("call 65.31"), "{coach:?}");
    assert!(drilled.contains("You are in the") && !drilled.contains("65.31 to call"), "{coach:?}");
    for (id, shown) in [
        ("old-maid-00000001", "花子's hand: 1:JOKER 2:6♣ 3:8♠"),
        ("poker-00000002", "Ann (MP) 10♥ 7♥ · River: 6♣ 2♣ K♠ 9♣ 3♦ · Pot 108.53"),
        ("ogi-00000003", "Ann, do you agree to a draw?"),
        ("old-maid-00000008", "Cy's hand: 1:JOKER 2:7♣\nDraw from CPU 2 (?)"),
        ("poker-00000007", "Ann (BB) K♥ 2♥ · Pot 6.5 · stack 150.58"),
    ] {
        let run = home.run(&format!("resume {id} --lang en"), "");
        assert!(run.err.is_empty() && run.out.contains(shown), "{run:?}");
    }
    for (id, result) in [
        ("old-maid-00000004", "Result: CPU 3 (Gambler) wins with 5 points."),
        (
            "poker-00000005",
            "Result: Mochi wins the league with +187.5 bb. Ann is 6th of 12, on +13.9 bb.",
        ),
        ("ogi-00000006", "Result: a draw, by agreement."),
    ] {
        let run = home.run(&format!("games show {id} --lang en"), "");
        assert!(run.err.is_empty() && run.last_line() == result, "{run:?}");
    }
    assert_eq!(home.json("stats")["records"].as_array().unwrap().len(), 5);
    let remembered = "Games seen: 1; hides the joker: (too little seen); draws: leftmost (80%).";
    assert!(home.run("stats --lang en", "").out.contains(remembered));
    assert!(home.run("ogi puzzles", "").out.contains("第3問"));
}

#[test]
fn an_export_shows_one_players_cards_to_another_only_once_the_game_is_over() {
    let home = Home::new();
    let known_holes = |home: &Home| {
        let history = home.run(&format!("games export {}", newest_id(home)), "").out;
        let unshown =
            history.lines().filter(|line| line.starts_with("actions") && !line.contains(" sm "));
        unshown.map(|line| 6 - line.matches("????").count()).collect::<Vec<_>>()
    };
    home.run("poker --level 2 --hands 20 --players Ann,Ben --seed 1", "fold\n".repeat(20));
    assert!(known_holes(&home).len() > 2 && known_holes(&home).iter().all(|&known| known == 0));
    home.run("resume", "fold\n".repeat(99));
    assert!(known_holes(&home).iter().all(|&known| known == 2));
}

#[test]
fn a_kept_game_that_has_lost_lines_is_named_as_damaged_and_any_file_can_be_deleted() {
    let home = Home::new();
    home.run("ogi --players Ann,Ben", "e2e4\nresign\n");
    let id = newest_id(&home);
    let name = format!("games/{id}.jsonl");
    let whole = home.read(&name);
    home.write(&name, &whole[..whole.len() - 2]);
    let run = home.run(&format!("games show {id}"), "e7e5\n");
    assert!(run.status == 1 && run.err.contains("do not lead to the result"), "{run:?}");
    home.write(&name, "noise\n");
    assert!(home.run(&format!("games delete {id}"), "no\n").out.contains("is kept"));
    assert_eq!(home.read(&name), "noise\n");
    home.run(&format!("games delete {id}"), "yes\n");
    assert!(!home.path().join(name).exists());
}

#[test]
fn a_tour_a_day_and_a_skill_score_of_format_3_open() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3-club"));
    for (command, shown) in [
        ("old-maid tour", "Ready: find the joker"),
        ("today --date 2027-01-01", "1 6pt"),
        ("games show 63e05295", "Momo"),
        ("stats", "Skill beside luck"),
    ] {
        let run = home.run(command, "");
        assert!(run.err.is_empty() && run.out.contains(shown), "{command}: {run:?}");
    }
}

#[test]
fn files_of_format_version_3_open() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3"));
    for (command, input, shown) in [
        ("resume 3144c148", "", "Ann's hand: 1:7♥ 2:10♠"),
        ("games show cca9b6c7", "", "Result: CPU 3 (Mentalist) wins with 6 points."),
        ("games show f2c92847", "", "Ann is 12th of 12, on -262.2 bb."),
        ("games show af7ac9c5", "", "Result: CPU (Rung 1) wins as gote, by resignation."),
        ("poker coach --player Ann", "", "Hands: 6."),
        ("poker tracker", "", "Hands: 6, from 2026-03-01 to 2026-04-02"),
        ("poker review --imported", "", "Mistakes: "),
        ("stats", "", "no habit (91%)"),
        // An undo was taken in this game, which stays rated.
        ("resume 16339081", "resign\n", "Your rating is"),
    ] {
        let run = home.run(command, input);
        assert!(run.err.is_empty() && run.out.contains(shown), "{run:?}");
    }
}
