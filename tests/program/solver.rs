//! `poker solve`, its saved solves and its study screen.

use std::path::Path;

use serde_json::Value;

use crate::support::Home;

const RIVER: &str =
    "poker solve --board Ks9h7d4c2s --oop AA,33 --ip QQ --pot 100 --stack 100 --bets allin";
const FLOP: &str =
    "poker solve --board Jh8h3h --oop TT,AQs --ip KJs,99 --pot 100 --stack 150 --bets 75";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_solve_gives_its_values_and_the_first_players_options() {
    let home = Home::new();
    let command = RIVER.replace("allin", "250 --accuracy 0.05");
    let answer = home.json(&command);
    let number = |pointer| answer.pointer(pointer).and_then(Value::as_f64).unwrap();
    assert!((number("/ev/0") - 75.0).abs() < 0.1 && number("/ev/0") + number("/ev/1") == 100.0);
    assert!(number("/exploitability") <= 0.05 && number("/iterations") > 1.0);
    assert_eq!([0, 1].map(|nth| &answer["options"][nth]["action"]), ["cc", "cbr 100"]);
    assert!((number("/options/1/frequency") - 0.75).abs() < 0.01);

    let shown = home.run(&command, "").out;
    assert!(shown.starts_with(" AA:2   .") && shown.contains("all in for 100"), "{shown}");
    assert!(shown.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_spot_that_cannot_be_solved_is_refused_with_its_cause() {
    let home = Home::new();
    for (flags, status, cause) in [
        ("--board Ks9h7x --oop AA --ip QQ", 1, "\"7x\" is not a card"),
        ("--board Ks9h7d4c2s3s4s --oop AA --ip QQ", 1, "not 7"),
        ("--board Ks9h7d --oop AA:0 --ip QQ", 1, "--oop: the range is empty"),
        ("--board Ks9h7d --oop AsAh --ip AsQh", 1, "same cards"),
        (
            "--board Ks9h7d --oop random --ip random --bets 25,50,100 --memory 2",
            1,
            "GB of memory, and the limit is 2.0 GB",
        ),
        ("--board Ks9h7d --oop AA --ip QQ --bets half", 2, "neither allin nor a percentage"),
        ("--board Ks9h7d --oop AA --ip QQ --accuracy 0", 2, "0.001 to 100"),
    ] {
        let run = home.run(&format!("poker solve --pot 100 --stack 900 {flags}"), "");
        assert!(run.status == status && run.err.contains(cause), "{flags}: {run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_tree_that_is_too_large_for_the_programs_own_limit_is_refused() {
    let home = Home::new();
    let many_sizes: Vec<_> = (1..100).map(|percent| percent.to_string()).collect();
    for (limit, bets, cause) in [
        ("-v 500000", "50", "would not give"),
        ("-d 500000", "50", "would not give"),
        ("-d 30000", &many_sizes.join(","), "betting nodes"),
    ] {
        let spot = format!("--board Ks9h7d --oop 60% --ip 60% --pot 100 --stack 900 --bets {bets}");
        let script = format!("ulimit {limit}; exec \"$0\" poker solve --threads 2 {spot}");
        let mut shell = std::process::Command::new("sh");
        let run = shell
            .args(["-c", &script])
            .arg(&home.program)
            .env("PARLOR_HOME", home.path())
            .output()
            .unwrap();
        let error = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.code() == Some(1) && error.contains(cause), "{run:?}");
    }
}

#[test]
fn a_line_shows_its_node_with_every_hand() {
    let home = Home::new();
    let answer = home.json(&format!("{RIVER} --accuracy 0.02 --line cbr_100"));
    assert_eq!((&answer["to_act"], &answer["options"][0]["action"]), (&"ip".into(), &"f".into()));
    let hands = answer["hands"].as_array().unwrap();
    assert_eq!(hands.len(), 6);
    for hand in hands {
        assert!((number(&hand["equity"]) - 1.0 / 3.0).abs() < 0.01, "{hand}");
        assert!((0.0..1.0).contains(&number(&hand["ev"])), "{hand}");
        assert!((number(&hand["frequencies"][1]) - 0.5).abs() < 0.02, "{hand}");
    }
    let text = home.run(&format!("{RIVER} --line allin"), "").out;
    assert!(
        text.contains("The second player acts after cbr 100.") && text.contains("%  call"),
        "{text}"
    );
}

#[test]
fn a_bad_line_size_or_name_is_refused_with_its_cause() {
    for (flags, status, cause) in [
        (format!("{RIVER} --line cbr_50"), 1, "the actions are cc, cbr 100"),
        (format!("{RIVER} --line cc,cc"), 1, "the hand is over"),
        (format!("{FLOP} --line cc,cc"), 1, "a card is dealt there"),
        (format!("{RIVER} --raises 1.5x"), 2, "from 2x"),
        (format!("{RIVER} --bets 2x"), 2, "neither allin nor a percentage"),
        (format!("{RIVER} --rake-cap 3"), 2, "--rake"),
        (RIVER.replace("AA,33", "AA:0"), 1, "--oop: the range is empty"),
        (RIVER.replace("--pot 100", ""), 2, "--pot is needed"),
        ("poker solve".into(), 2, "--board is needed"),
        ("poker solve --preflop bb-btn --board Ks7d2c".into(), 2, "name the opener first"),
        ("poker solve --open nothing".into(), 1, "no solve called nothing"),
    ] {
        let run = Home::new().run(&flags, "");
        assert!(run.status == status && run.err.contains(cause), "{flags}: {run:?}");
    }
}

#[test]
fn the_smaller_tree_that_a_refusal_names_is_accepted() {
    let spot = "poker solve --preflop btn-bb --board Ks7d2c9h --memory 0.02 --accuracy 50";
    let refused = Home::new().run(&format!("{spot} --bets 25,50,75,100 --raises 60"), "");
    assert!(refused.status == 1 && refused.err.contains("the limit is 20 MB"), "{refused:?}");
    let flags = refused.err.trim().rsplit_once(": ").unwrap().1;
    assert_eq!(Home::new().run(&format!("{spot} {flags}"), "").status, 0, "{flags}");
}

#[test]
fn a_saved_solve_opens_as_it_was_and_can_be_solved_on() {
    let home = Home::new();
    let first = home.json(&format!("{FLOP} --accuracy 1 --save ../mine"));
    let again = home.json("poker solve --open ../MINE");
    assert!(["ev", "exploitability", "options"].iter().all(|&key| first[key] == again[key]));
    assert!(home.run(&format!("{RIVER} --save ../mine"), "").err.contains("already"));
    let finer = home.json("poker solve --open ../mine --accuracy 0.1");
    assert!(
        number(&finer["exploitability"]) <= 0.1
            && number(&finer["iterations"]) > number(&first["iterations"])
    );
    assert_eq!(
        home.json("poker solve --open ../mine --line cc,cc,2c,cc,cc,2d")["exploitability"],
        finer["exploitability"]
    );
}

#[test]
fn a_damaged_solve_is_named_and_left_alone() {
    let home = Home::new();
    home.json(&format!("{RIVER} --save mine"));
    let path = home.path().join("solves").read_dir().unwrap().next().unwrap().unwrap().path();
    let whole = std::fs::read(&path).unwrap();
    let changed = |at: usize| [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat();
    for damaged in [
        Vec::new(),
        whole[..40].into(),
        whole[..whole.len() - 1].into(),
        changed(100),
        changed(whole.len() - 50),
    ] {
        std::fs::write(&path, &damaged).unwrap();
        let run = home.run("poker solve --open mine", "");
        assert!(
            run.status == 1 && run.err.contains(".solve") && run.err.contains("damaged"),
            "{run:?}"
        );
        assert_eq!(std::fs::read(&path).unwrap(), damaged);
    }
}

#[test]
fn solves_in_format_3_open() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3"));
    for (name, line) in [("flop", "cc,cc,2c,cc"), ("turn", "cc,cc,2s")] {
        let start = home.json(&format!("poker solve --open {name}"));
        // The figures are worked out from the stored strategy, and the values were stored beside it.
        let hands = start["hands"].as_array().unwrap();
        let mean = hands.iter().map(|hand| number(&hand["ev"])).sum::<f64>() / hands.len() as f64;
        assert!((mean - number(&start["ev"][0])).abs() < 3.0, "{start}");
        assert!(
            home.json(&format!("poker solve --open {name} --line {line}"))["hands"][0]["ev"]
                .is_number()
        );
    }
}

#[test]
fn a_spot_is_set_up_locked_and_saved_in_line_mode() {
    let home = Home::new();
    home.write("mine.txt", "\u{feff}AA,\r\n33\r\n");
    let set_up = "2\nsolver\nboard Ks9h7d4c2s\noop\nfile mine.txt\ncopy\nback\nip QQ\npot 100\nstack 100\n\
                  river bets allin/none\naccuracy 0.01\nsolve\n";
    let out = home.run("", format!("{set_up}allin\nlock\ncall 100\nlock\nundo\nsave mine\n")).out;
    assert!(out.contains("\nAA,33\n") && out.contains("Saved in the library as mine."), "{out}");
    assert!(out.contains("From the start, BB 100.0 (+25.0), BTN 0.0 (-25.0)."), "{out}");
    assert!((number(&home.json("poker solve --open mine")["ev"][0]) - 100.0).abs() < 0.1);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_solved() {
    use crate::support::terminal::Terminal;
    let home = Home::new();
    let mut terminal =
        Terminal::open(&home, "poker solve --preflop btn-bb --board Ks7d2c9h --accuracy 0.001");
    terminal.wait_for("Solving,").send("1").wait_for("BTN: strategy").send("\x03");
    terminal.finish();
    assert!(terminal.screen().contains("--open"), "{}", terminal.screen());
    assert!(number(&home.json("poker solve --open")["iterations"]) > 0.0);
}

#[test]
fn a_hand_that_the_solution_never_brings_here_still_has_its_worths() {
    let home = Home::new();
    home.json(&format!("{RIVER} --accuracy 0.001 --save mine"));
    let shown = home.run("", "g\nsolves\nopen 1\nhand AA\ncheck\nallin\n").out;
    let (_, panel) = shown.rsplit_once("AA does not get here.").expect(&shown);
    let call = panel.lines().find(|line| line.starts_with("call")).expect(panel);
    assert_eq!(call.split_whitespace().collect::<Vec<_>>(), ["call", "-", "200.0"]);
}

#[test]
fn a_spot_goes_back_on_the_form_and_another_line_keeps_what_was_given() {
    let home = Home::new();
    home.write("mine.txt", "AA,33\r\n");
    home.json(&format!("{} --save first", RIVER.replace("AA,33", "@mine.txt")));
    home.run("", "g\nsolves\nopen 1\nedit\nopener CO\nboard Ks9h7d4c5s\nsolve\nsave second\n");
    let second = home.json("poker solve --open second");
    assert!(
        second["hands"].as_array().unwrap().len() == 12
            && (number(&second["ev"][0]) - 75.0).abs() < 1.0
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_range_that_the_terminal_cuts_short_is_refused() {
    let home = Home::new();
    let mut terminal = crate::support::terminal::Terminal::open(&home, "poker solve --plain");
    terminal
        .wait_for("Choose")
        .send(&format!("oop {}KK\r", "AA,".repeat(2000)))
        .wait_for("none of it was used");
}
