//! The trainer's command, and someone's own bot at the table.

#[cfg(unix)]
use serde_json::{Value, json};

use crate::support::Home;

fn assert_fails(home: &Home, command: &str, status: i32, cause: &str) {
    let run = home.run(command, "");
    assert!(run.status == status && run.err.contains(cause), "{command}: {run:?}");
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

#[cfg(unix)]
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
