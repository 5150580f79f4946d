//! The Pro, through the real program: `cargo bench --bench poker`.
//!
//! Run with the argument `bot`, this is the player whose waits are measured.

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/support/mod.rs"]
mod support;

use std::io::BufRead;
use std::time::{Duration, Instant};

use serde_json::Value;
use support::Home;
use support::figures::median_and_worst;

fn best_time(tries: usize, command: &str) -> Duration {
    let time = |_| {
        let home = Home::new();
        let started = Instant::now();
        home.json(command);
        started.elapsed()
    };
    (0..tries).map(time).min().unwrap()
}

/// The whole time of a simulation, over its decisions.
fn decisions() {
    const COUNTED: u32 = 3_000;
    const TIMED: u32 = 300_000;
    let time_of = |kind: &str| {
        let command = format!("poker sim --seats {} --seed 1 --threads 1", [kind; 6].join(","));
        let home = Home::new();
        home.json(&format!("{command} --hands {COUNTED} --history hands.phhs"));
        let history = home.read("hands.phhs");
        let counted = [" f\"", " cc\"", " cbr "].map(|verb| history.matches(verb).count() as u32);
        best_time(3, &format!("{command} --hands {TIMED}"))
            / (counted.iter().sum::<u32>() * (TIMED / COUNTED))
    };
    let baseline = time_of("regular");
    for kind in ["pro", "shark"] {
        let time = time_of(kind);
        let ratio = time.div_duration_f64(baseline);
        println!("a {kind}'s decision: {time:.2?}, {ratio:.0} times a Regular's {baseline:.2?}");
    }
}

/// How long a player who calls everything waits between two decisions of one hand. That is a
/// solve for each Pro who acts.
fn waits() {
    let bot =
        shlex::try_quote(&std::env::current_exe().unwrap().to_string_lossy()).unwrap().into_owned();
    let home = Home::new();
    let mut command = home.command("poker sim --seats bot,pro,pro,pro,pro,pro --seed 1");
    command.args(["--hands", "300", "--threads", "1", "--bot", &format!("{bot} bot")]);
    let started = Instant::now();
    print!("{}", support::finish(command.spawn().unwrap(), "").err);
    println!("that is {:.0} hands a second on one thread", 300.0 / started.elapsed().as_secs_f64());
}

fn call_everything() {
    let mut waits = Vec::new();
    let mut answered = (Value::Null, Instant::now());
    for line in std::io::stdin().lock().lines() {
        let mut spot: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if spot["hand"] == answered.0 {
            waits.push((spot["board"].as_str().unwrap().len() / 2, answered.1.elapsed()));
        }
        answered = (spot["hand"].take(), Instant::now());
        println!("cc");
    }
    for (cards, street) in [(0, "first round"), (3, "flop"), (4, "turn"), (5, "river")] {
        let times = waits.iter().filter(|it| it.0 == cards).map(|it| it.1).collect();
        eprintln!("a wait on the {street}: {}", median_and_worst(times));
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "bot") {
        return call_everything();
    }
    decisions();
    waits();
}
