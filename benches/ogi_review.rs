//! Ōgi's review beside a far deeper search, over games between rungs:
//! `cargo bench --profile dev --bench ogi_review -- GAMES SEED`.
//!
//! Thirty games take about an hour and a half on two cores. The deep searches are kept in the target
//! folder, so a run that is stopped goes on. Delete them when the engine changes.

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use self::support::Home;
use self::support::figures::timed;

const START: &str = "-rnbik^bn-r/+f+f+f+f+f+f+f+f/8/8/8/8/+F+F+F+F+F+F+F+F/-RNBIK^BN-R / J/j";
/// A hundred times what the review first gives each position.
const DEEP_NODES: u64 = 4_000_000;
const MATE: i64 = 30_000;
/// The loss of standing that `docs/ogi.md` calls a blunder.
const BLUNDER: f64 = 1.1;

/// The engine's answer to one search after `moves`, from a process of its own.
fn search(home: &Home, flags: &str, moves: &[String]) -> Value {
    let mut engine = home.spawn(&format!("ogi engine {flags}"));
    let hello = json!({"id": 1, "op": "hello", "versions": [1]});
    let request = json!({
        "id": 2, "op": "search", "rules": "sashite.sanki.kernel/1",
        "position": START, "moves": moves, "limits": {"nodes": DEEP_NODES, "mate": 9},
    });
    writeln!(engine.stdin.as_ref().unwrap(), "{hello}\n{request}").unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut answers = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let answer = answers.find(|it| it["re"] == 2 && it["ev"] != "info").unwrap();
    assert_eq!(answer["ev"], "done", "{answer}");
    engine.kill().unwrap();
    engine.wait().unwrap();
    answer
}

fn status_after(home: &Home, moves: &[String]) -> String {
    let answer = home.run("ogi moves - --json", format!("{START} moves {}\n", moves.join(" ")));
    answer.json_lines()[0]["status"].as_str().unwrap().into()
}

/// Between two rungs from 3 to 12 that are at most two apart.
fn play_a_game(home: &Home, seed: u64) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let middle = rng.random_range(4..=11);
    let rungs = [(); 2].map(|()| middle + rng.random_range(-1..=1));
    let mut moves = Vec::new();
    while status_after(home, &moves) == "ongoing" {
        let flags = format!(
            "--rung {} --seed {}",
            rungs[moves.len() % 2],
            2 * seed + moves.len() as u64 % 2
        );
        moves.push(search(home, &flags, &moves)["best"].as_str().unwrap().into());
    }
    moves
}

/// What the last of `moves` is worth to its player, and the best reply. A mate is near [`MATE`].
fn deep_opinion(home: &Home, moves: &[String]) -> (i64, Value) {
    match status_after(home, moves).as_str() {
        "ongoing" => {}
        "checkmate" => return (MATE, Value::Null),
        _ => return (0, Value::Null),
    }
    let name: String =
        Sha256::digest(moves.join(" ")).iter().map(|it| format!("{it:02x}")).collect();
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("ogi-{DEEP_NODES}-{name}.json"));
    let known = fs::read_to_string(&kept).ok().and_then(|text| serde_json::from_str(&text).ok());
    let answer = known.unwrap_or_else(|| search(home, "", moves));
    fs::write(kept, answer.to_string()).unwrap();
    let score = &answer["variations"][0]["score"];
    let for_the_mover = match score["mate"].as_i64() {
        Some(plies) => plies.signum() * (MATE - plies.abs()),
        None => score["cp"].as_i64().unwrap(),
    };
    (-for_the_mover, answer["best"].clone())
}

fn standing(score: i64) -> f64 {
    (score.clamp(-4_000, 4_000) as f64 / 300.0).asinh()
}

#[derive(Default)]
struct Tally {
    plies: usize,
    /// Mistakes and blunders, and those that the deep search finds no worse than the advised move.
    blamed: usize,
    wrongly_blamed: usize,
    /// The deep search's blunders, and those that have any mark.
    blunders: usize,
    blunders_marked: usize,
    marks_by_cause: BTreeMap<String, usize>,
    /// Each game's length, and how long its review took.
    times: Vec<(usize, Duration)>,
}

impl Tally {
    fn add_game(&mut self, home: &Home, moves: &[String]) {
        let mut review = Value::Null;
        let time = timed(|| {
            review = home.run("ogi analyse - --json", moves.join(" ")).json_lines().remove(0)
        });
        let positions = (0..moves.len() + 1).into_par_iter().with_max_len(1);
        let deep: Vec<_> = positions.map(|plies| deep_opinion(home, &moves[..plies])).collect();
        let judged = review["moves"].as_array().unwrap();
        let is_wrongly_blamed = |(ply, judgement): (usize, &Value)| {
            let advised = [&moves[..ply], &[judgement["best"].as_str().unwrap().into()]].concat();
            deep[ply + 1].0 >= deep_opinion(home, &advised).0
        };
        let is_blamed =
            |it: &(usize, &Value)| it.1["grade"] == "mistake" || it.1["grade"] == "blunder";
        let blamed: Vec<_> = judged.iter().enumerate().filter(is_blamed).collect();
        self.blamed += blamed.len();
        self.wrongly_blamed += blamed.into_par_iter().filter(|&it| is_wrongly_blamed(it)).count();
        for (ply, judgement) in judged.iter().enumerate() {
            let (best, played) = (-deep[ply].0, deep[ply + 1].0);
            let is_lost_by_force = best < -MATE / 2;
            if deep[ply].1 != moves[ply]
                && !is_lost_by_force
                && standing(best) - standing(played) >= BLUNDER
            {
                self.blunders += 1;
                self.blunders_marked += usize::from(!judgement["mark"].is_null());
            }
            if let Some(cause) = judgement["cause"].as_str() {
                *self.marks_by_cause.entry(cause.into()).or_default() += 1;
            }
        }
        self.plies += moves.len();
        self.times.push((moves.len(), time));
    }

    fn report(&self) {
        let share = |part: usize, all: usize| {
            format!("{part} of {all} ({:.1}%)", 100.0 * part as f64 / all as f64)
        };
        let time: Duration = self.times.iter().map(|&(_, time)| time).sum();
        let (plies, slowest) = self.times.iter().max_by_key(|&&(_, time)| time).unwrap();
        println!("{} games, {} plies", self.times.len(), self.plies);
        println!("  no worse than the advised move: {}", share(self.wrongly_blamed, self.blamed));
        println!("  deep blunders that are marked: {}", share(self.blunders_marked, self.blunders));
        println!("  marks by cause: {:?}", self.marks_by_cause);
        let each = time * 120 / self.plies as u32;
        println!(
            "  reviewed in {each:.1?} for 120 plies; the slowest game took {slowest:.1?} for {plies}"
        );
    }
}

fn main() {
    let mut numbers = std::env::args().skip(1).filter_map(|word| word.parse::<u64>().ok());
    let (games, seed) = (numbers.next().unwrap_or(30), numbers.next().unwrap_or(1));
    let (home, mut tally) = (Home::new(), Tally::default());
    for game in 0..games {
        tally.add_game(&home, &play_a_game(&home, 1_000 * seed + game));
        tally.report();
    }
}
