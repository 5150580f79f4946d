//! The solver's command, the trainer's, and someone's own bot at the table.

use serde_json::{Value, json};

use crate::support::Home;

const NUTS_OR_NOTHING: &str = "poker solve --board Ks9h7d4c2s --oop AA,33 --ip QQ --pot 100";

fn assert_fails(home: &Home, command: &str, status: i32, cause: &str) {
    let run = home.run(command, "");
    assert!(run.status == status && run.err.contains(cause), "{command}: {run:?}");
}

#[test]
fn a_solve_gives_its_values_and_the_first_players_options() {
    let home = Home::new();
    let command = format!("{NUTS_OR_NOTHING} --stack 100 --bets 250 --accuracy 0.05");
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
            "--board Ks9h7d --oop random --ip random --bets 25,50,100",
            1,
            "GB, and the limit is 2 GB",
        ),
        ("--board Ks9h7d --oop AA --ip QQ --bets half", 2, "neither allin nor a percentage"),
        ("--board Ks9h7d --oop AA --ip QQ --accuracy 0", 2, "0.001 to 100"),
    ] {
        assert_fails(&home, &format!("poker solve --pot 100 --stack 900 {flags}"), status, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_tree_that_is_too_large_for_the_programs_own_limit_is_refused() {
    let home = Home::new();
    let many_sizes: Vec<_> = (1..100).map(|percent| percent.to_string()).collect();
    for (limit, bets) in
        [("-v 500000", "50"), ("-d 500000", "50"), ("-d 30000", &many_sizes.join(","))]
    {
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
        assert!(run.status.code() == Some(1) && error.contains("the system's limit"), "{run:?}");
    }
}

#[test]
fn training_leaves_a_file_that_is_not_its_own_alone() {
    let home = Home::new();
    home.write("notes", "mine");
    let command = "poker train --rounds 1 --checkpoint notes --out";
    assert_fails(&home, &format!("{command} pro.bin"), 1, "notes: this is not a checkpoint");
    assert_fails(&home, &format!("{command} ./notes"), 2, "different files");
    assert_eq!(home.read("notes"), "mine");
}

const WITH_A_BOT: &str = "poker sim --seed 3 --threads 1 --bot sh_bot.sh --seats bot";

#[cfg(unix)]
#[test]
fn a_bot_is_asked_with_what_its_seat_knows_and_plays_as_it_answers() {
    let home = Home::new();
    home.write("bot.sh", r#"while read -r line; do echo "$line" >> asked; printf 'cc\r\n'; done"#);
    let others = ",regular,regular,fish,fish,maniac --hands 30";
    let mut with_a_bot = home.json(&format!("{WITH_A_BOT}{others}"));
    assert_eq!(with_a_bot["seats"][0]["npc"].take(), "bot");
    with_a_bot["seats"][0]["npc"] = "station".into();
    assert_eq!(with_a_bot, home.json(&format!("poker sim --seed 3 --seats station{others}")));

    let asked = home.read("asked");
    let questions: Vec<Value> = asked.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!([&questions[0]["hand"], &questions[0]["seat"]], [&json!(1), &json!("p1")]);
    for question in &questions {
        let text = |key: &str| question[key].as_str().unwrap();
        let actions = question["actions"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let known: Vec<_> =
            actions.filter(|it| it.starts_with("d dh") && !it.ends_with('?')).collect();
        assert_eq!(known, [format!("d dh {} {}", text("seat"), text("hole"))]);
        assert_eq!(question["min_raise_to"].is_null(), question["max_raise_to"].is_null());
    }
    assert!(questions.iter().any(|question| question["max_raise_to"].is_null()));
}

#[cfg(unix)]
#[test]
fn a_bot_that_misbehaves_ends_the_run_with_the_hand_and_the_cause() {
    let home = Home::new();
    let command = format!("{WITH_A_BOT},pro,pro,pro,pro,pro --hands 600");
    for (script, cause) in [
        ("read -r line; echo raise", "the bot answered \"raise\", but an answer is f, cc"),
        ("read -r line; echo cbr 101", "but the least raise is to"),
        ("read -r line; echo cbr 1e9", "but it has only 10000"),
        ("read -r line; echo cbr 250.5", "a whole number of chips"),
        ("read -r line; printf 'cc\\nf\\n'", "a single line"),
        ("exit 3", "the bot ended without answering (exit status: 3)"),
        ("exec sleep 60", "silent for 10 s"),
    ] {
        home.write("bot.sh", script);
        let run = home.run(&command, "");
        assert!(
            run.status == 1 && run.err.contains("hand 1: ") && run.err.contains(cause),
            "{run:?}"
        );
    }
    let seats = "poker sim --seats bot,pro,pro,pro,pro,pro";
    assert_fails(&home, &format!("{seats} --bot ./absent"), 1, "cannot be run");
    assert_fails(&home, seats, 2, "needs --bot");
}
