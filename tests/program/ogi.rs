//! Ōgi's ladder, ratings, lessons, problems and analysis, as a script meets them.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::Home;

const SLIP: &str = "d1c3 g8f6 c3d5 f6d5";

fn rating_of(home: &Home) -> Value {
    let stats = home.json("stats");
    let mut players = stats["players"].as_array().unwrap().iter();
    players.find(|player| player["player"] != "Ben").unwrap()["rating"].clone()
}

#[test]
fn only_a_fair_game_against_the_cpu_is_rated() {
    let home = Home::new();
    let lost = home.run("ogi --rung 7", "e4\nresign\n").out;
    assert!(lost.contains("CPU (Rung 7)") && lost.contains("Your rating is"), "{lost}");
    let rating = rating_of(&home);
    assert_eq!(rating["history"].as_array().unwrap().len(), 1);

    home.run("ogi --rung 1", "hint\nquit\n");
    for (command, input) in [
        ("resume", "resign\n"),
        ("ogi --rung 1 --handicap rook", "resign\n"),
        ("ogi --players Player,Ben", "resign\n"),
    ] {
        let run = home.run(command, input);
        assert!(
            run.last_line().starts_with("Result") && !run.out.contains("Your rating"),
            "{run:?}"
        );
    }
    assert_eq!(rating_of(&home), rating);
    let helped = home.run("ogi --rung 1", "e4\nundo\nresign\n").out;
    assert!(helped.contains("Your rating is"), "{helped}");
    assert_eq!(rating_of(&home)["history"].as_array().unwrap().len(), 2);
    assert!(home.run("ogi", "").out.contains("should be an even game"));
    assert_eq!(home.run("ogi --rung 3 --level 1", "").status, 2);
}

#[test]
fn a_set_up_game_is_kept_but_is_no_win_and_its_missed_mate_becomes_a_problem() {
    let home = Home::new();
    let game = "ogi --level master --position k7/8/F1N5/8/8/8/8/1R5K_/_J/j";
    assert!(home.run(game, "a7\n").last_line().contains("you win"));
    assert_eq!(home.json("stats")["records"], json!([]));
    assert_eq!(home.json("games")["games"].as_array().unwrap().len(), 1);

    let missed = home.run(&game.replace("master", "1"), "Rb2\nresign\n").out;
    assert!(missed.contains("stalemate"), "{missed}");
    assert!(missed.contains("It misses mate in 1."), "{missed}");
    let solved = home.run("ogi puzzles", "mine\na7\n").out;
    assert!(solved.contains("You missed this mate") && solved.contains("Solved!"), "{solved}");
    assert!(!home.run("ogi puzzles", "").out.contains("is waiting"));
}

#[test]
fn hints_come_in_steps_and_a_solved_problem_is_remembered() {
    let home = Home::new();
    let asked = home.run("ogi puzzles", "hint\nhint\n").out;
    let hints: Vec<_> = asked.lines().filter_map(|line| line.strip_prefix("Hint: ")).collect();
    assert!(hints[0].starts_with("move the princess on"), "{asked}");
    assert!(home.run("ogi puzzles", format!("{}\n", hints[1])).out.contains("Solved!"));
    assert!(home.run("ogi puzzles", "").out.contains("Problem 2 of"));
    let again = home.run("ogi puzzles --number 1", "").out;
    assert!(again.contains("Solved: 1, with this one"), "{again}");
}

#[test]
fn the_course_can_be_done_by_its_hints_and_goes_on_where_it_was_left() {
    let asked = Home::new().run("ogi lessons", "hint\nhint\nskip\n".repeat(24)).out;
    let hints = asked.lines().filter_map(|line| line.strip_prefix("Hint: "));
    let answers: Vec<_> = hints.skip(1).step_by(2).map(|mv| format!("{mv}\n")).collect();
    let home = Home::new();
    let refuted = home.run("ogi lessons", format!("h1h2\n{}", answers[0])).out;
    assert!(refuted.contains("No fu of yours has reached e4. They answer K"), "{refuted}");
    let rest = home.run("ogi lessons --lang ja", answers[1..].concat()).out;
    assert_eq!(rest.matches("正解！").count(), 23, "{rest}");
}

#[test]
fn analyse_marks_each_game_and_names_what_is_wrong_with_a_bad_one() {
    let home = Home::new();
    home.run("ogi --players Ann,Ben", format!("{}\nresign\n", SLIP.replace(' ', "\n")));
    let id = home.json("games")["games"][0]["id"].as_str().unwrap().to_owned();
    let exported = home.run(&format!("games export {id}"), "").out;
    let mate = "k7/8/F1N5/8/8/8/8/1R5K / J/j moves";
    home.write("games.txt", format!("{exported}\n{mate} a8\n{mate} Kg1\n").replace('\n', "\r\n"));

    let run = home.run("ogi analyse games.txt --json", "");
    let [slipped, bad, missed] = &run.json_lines()[..] else { panic!("{run:?}") };
    assert_eq!((run.status, &slipped["moves"][2]["mark"]), (1, &json!("blunder")));
    assert_eq!(slipped["moves"][2]["reply_line"][0], "f6+d5/i");
    assert!(bad["error"].as_str().unwrap().contains("games.txt, line 6: move 1, \"a8\""), "{bad}");
    assert_eq!(
        (&missed["moves"][0]["mark"], &missed["moves"][0]["best"]),
        (&json!("misses_mate"), &json!("a6-a7"))
    );
    assert!(home.run("ogi analyse -", SLIP).out.contains("Move 3, Id5, is a blunder."));

    assert!(home.run("ogi board games.txt", "").err.contains("--game"));
    assert!(home.run("ogi board games.txt --game 1", "list\n").out.contains("4.Nxd5"));
    let retried = home.run("", "g\nreview 1\nretry 3\nId5\nhint\nhint\n").out;
    assert!(
        retried.matches("is a blunder").count() >= 2 && retried.contains("Hint: "),
        "{retried}"
    );
}

#[test]
fn a_file_of_annotated_games_keeps_them_apart_with_their_players() {
    let home = Home::new();
    let first = "[White \"Mei\x1b[2J\"]\n[Black \"森\"]\n\n1. c4 {flank} c5 (1... e5) 0-1\n";
    home.write("club.pgn", format!("{first}\n▲d4歩 △d5歩 ▲同歩 投了\n"));
    let [named, plain] = &home.run("ogi analyse club.pgn --json", "").json_lines()[..] else {
        panic!()
    };
    assert_eq!(named["players"], json!({"sente": "Mei\x1b[2J", "gote": "森"}));
    assert_eq!((plain.get("players"), &plain["moves"][2]["pmn"]), (None, &json!("d4+d5/F")));
    let told = home.run("ogi analyse -", first).out;
    assert!(told.contains("Game 1: 2 moves\nSente: Mei\\u{1b}[2J. Gote: 森."), "{told}");
    assert!(!told.contains('\x1b'));

    assert!(home.run("ogi board club.pgn", "").err.contains("--game"));
    assert!(home.run("ogi board club.pgn --game 2", "list\n").out.contains("3.Fxd5"));
    for tool in ["moves", "best", "board"] {
        let run = home.run(&format!("ogi {tool} --moves c4_c5_1-0_d4"), "");
        assert!(run.status == 1 && run.err.contains("a second game"), "{run:?}");
    }
    let played = home.run("ogi --players Ann,Ben", "Nxf3\nd4\nd5\n同歩\n").out;
    assert!(played.contains("but f3 is empty") && played.contains("d4+d5/F"), "{played}");

    home.write("old.kif", b"e4 e5\n\x93\x8a\x97\xb9\n");
    for tool in ["analyse", "board"] {
        let run = home.run(&format!("ogi {tool} old.kif"), "");
        assert!(run.status == 1 && run.err.contains("old.kif: line 2 is not UTF-8"), "{run:?}");
    }
}

#[test]
fn the_analysis_board_branches_returns_edits_and_plays_on() {
    let input = "go 1\nd5 d4\nmain\nend\nfeen\ne4 Ke3\nfeen\n\
                 edit\nclear ka8 Kh1 Nc6 Rb1 Fa6 Ra1\n-a1 -h1\ndone\nKh1\ndone\nplay\nrung 1\n\na7\n";
    let out = Home::new().run("ogi board --moves e4_e5", input).out;
    assert!(out.contains("side line from move 2") && out.contains("Also tried here: Fd5"), "{out}");
    let feens: Vec<_> = out.lines().filter(|line| line.starts_with("-rnb")).collect();
    assert!(feens.len() == 2 && feens[0] == feens[1] && feens[0].contains("/4f3/4F3/"), "{out}");
    assert!(out.contains("sente has 0") && out.contains("+M1  Fa7#"), "{out}");
    assert!(out.contains("you win as sente, by checkmate"), "{out}");
}

#[test]
fn best_takes_moves_and_a_player_can_look_back() {
    let home = Home::new();
    let best = home.json("ogi best --moves d1c3_g8f6_c3d5 --depth 4 --threads 1");
    assert_eq!(best["best"], "f6+d5/i");
    let out = home.run("ogi --players Ann,Ben --lang ja", "e4\nNf6\nlook 1\nlist\n").out;
    assert!(out.contains("1手目を見返して") && out.contains("1.▲e4歩 2.△f6桂"), "{out}");
}

/// They must open, whole, in every later release.
#[test]
fn a_rating_a_missed_mate_and_a_game_with_byoyomi_in_format_2_open() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2-ogi"));
    assert_eq!(rating_of(&home)["history"], json!([258]));
    let puzzles = home.run("ogi puzzles", "").out;
    assert!(puzzles.contains("Solved: 1") && puzzles.contains("is waiting"), "{puzzles}");
    assert!(home.run("ogi lessons", "").out.contains("Lesson 2 of"));
    let resumed = home.run("resume", "resign\n").out;
    assert!(resumed.contains("CPU (Rung 3) wins") && !resumed.contains("Your rating"), "{resumed}");
}
