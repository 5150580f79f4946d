//! A host under load, with its visitors on the same machine: `cargo bench --bench hosting`.
//! It reads `/proc`, so it needs Linux, and it takes about twenty minutes.
//!
//! `-- league`, `-- pros`, `-- idle`, `-- masters` or `-- club` runs one part. If `PARLOR_PROGRAM` names another
//! build, that is the host.

mod club;
mod crowd;
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../../tests/support/mod.rs"]
mod support;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};

use self::crowd::{Crowd, Tally};
use self::support::Home;
use self::support::host::Host;

const ROOM_FOR_ALL: &str = "--most-players 600 --most-per-address 600";
const MINUTE: Duration = Duration::from_secs(60);

fn home() -> Home {
    let mut home = Home::new();
    if let Some(program) = std::env::var_os("PARLOR_PROGRAM") {
        home.program = program.into();
    }
    home
}

/// The share of a core that the host uses over the next `time`.
fn cores_used(host: &Host, time: Duration) -> f64 {
    let seconds_used = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", host.child.id())).unwrap();
        let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap());
        ticks.sum::<f64>() / 100.0
    };
    let before = seconds_used();
    std::thread::sleep(time);
    (seconds_used() - before) / time.as_secs_f64()
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / 1e6
}

fn report(what: &str, mut tally: Tally) {
    tally.times.sort();
    let at = |share: f64| tally.times[(share * (tally.times.len() - 1) as f64) as usize];
    println!(
        "{what}: median {:.1?}, 99th percentile {:.1?}, worst {:.1?}, of {} keys, of which {} were actions; \
         turned away: {}; unanswered: {}; disconnected: {}",
        at(0.5),
        at(0.99),
        at(1.0),
        tally.times.len(),
        tally.actions,
        tally.turned_away,
        tally.unanswered,
        tally.disconnected,
    );
}

/// Returns the share of a core, and the memory.
fn league(visitors: usize, flags: &str) -> (f64, u64) {
    let wait = SignedDuration::from_secs(5 + visitors as i64 / 25);
    let start = Timestamp::now() + wait;
    let home = home();
    let host = Host::start(
        &home,
        &format!("{ROOM_FOR_ALL} {flags} --minutes 3 --league-at {}", start.strftime("%T")),
    );
    let empty = host.memory();
    let crowd = Crowd::playing_poker(&host, visitors, 0);
    std::thread::sleep(
        Timestamp::now().duration_until(start).try_into().expect("everyone came in time"),
    );
    let cores = cores_used(&host, 3 * MINUTE - Duration::from_secs(2));
    let memory = host.memory();
    report(&format!("{visitors} in a league with {flags}, key to frame"), crowd.finish());

    let standings = host.login("owner").json("standings");
    let lines = standings["league"].as_array().unwrap();
    let people = lines.iter().filter(|line| line["human"] == true);
    println!(
        "  {:.0}% of a core; {:.0} MB, or {:.2} MB a visitor; {} hands a visitor; the scores add up to {}",
        100.0 * cores,
        megabytes(memory),
        megabytes(memory - empty) / visitors as f64,
        people.map(|line| line["hands"].as_u64().unwrap()).sum::<u64>() / visitors as u64,
        lines.iter().map(|line| line["net"].as_i64().unwrap()).sum::<i64>(),
    );
    (cores, memory)
}

fn leagues() {
    let [(few_cores, few_bytes), (cores, bytes)] =
        [50, 500].map(|visitors| league(visitors, "--level medium"));
    println!(
        "ten times the visitors: {:.1}× the CPU, {:.1}× the memory",
        cores / few_cores,
        bytes as f64 / few_bytes as f64
    );
}

/// Two cores can solve every spot for a few visitors, and only some for a crowd.
fn pros() {
    league(10, "--level master");
    league(500, "--level master --entrants 1000");
}

fn idle() {
    let home = home();
    let host = Host::start(&home, ROOM_FOR_ALL);
    let _crowd = Crowd::idle(&host, 500);
    std::thread::sleep(Duration::from_secs(5));
    let cores = cores_used(&host, MINUTE);
    println!(
        "500 idle in the lobby: {:.1}% of a core, {:.0} MB",
        100.0 * cores,
        megabytes(host.memory())
    );
}

/// Each person takes back every move, so that the master is never without one to think about.
fn masters() {
    let home = home();
    let host = Host::start(&home, &format!("{ROOM_FOR_ALL} --minutes 2 --league-at now"));
    let started = Instant::now();
    let games: Vec<_> = (0..20)
        .map(|game| host.login(&format!("ogi{game}")).script("ogi --level master"))
        .collect();
    games.iter().for_each(|game| _ = game.send(&"e2e4\nundo\n".repeat(1000)));
    let crowd = Crowd::playing_poker(&host, 500, 0);
    let cores = cores_used(&host, MINUTE);
    let moves: usize = games.iter().map(|game| game.text().matches("> undo").count()).sum();
    let seconds_a_move = started.elapsed().as_secs_f64() * games.len() as f64 / moves as f64;
    report("500 in a league beside 20 games against the master, key to frame", crowd.finish());
    println!("  {:.0}% of a core; a master's reply took {seconds_a_move:.1} s", 100.0 * cores);
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    format!("median {median:.1?}, worst {worst:.1?}, of {}", times.len())
}

/// The beginner on an empty host is the baseline.
fn club() {
    let home = home();
    club::keep_slow_games(&home, 2_000);
    let start = Timestamp::now() + SignedDuration::from_secs(50);
    let started = Instant::now();
    let flags = format!("{ROOM_FOR_ALL} --minutes 3 --league-at {}", start.strftime("%T"));
    let host = Host::start(&home, &flags);
    host.login("p0").json("games");
    let (opening, memory) = (started.elapsed(), megabytes(host.memory()));
    println!("2,000 slow games open in {opening:.1?}, in {memory:.0} MB");
    let (is_warm, is_over) = (AtomicBool::new(false), AtomicBool::new(false));
    std::thread::scope(|scope| {
        let alone = scope.spawn(|| club::beginner(&host, &is_warm));
        std::thread::sleep(Duration::from_secs(9));
        is_warm.store(true, Relaxed);
        let [replies, hints] = alone.join().unwrap().map(spread);
        println!("alone, a beginner's reply: {replies}; a hint: {hints}");

        let crowd = Crowd::playing_poker(&host, 500, 50);
        scope.spawn(|| club::analyse(&host, 40, &is_over));
        let wait = Timestamp::now().duration_until(start);
        std::thread::sleep(wait.try_into().expect("everyone came in time"));
        let beginner = scope.spawn(|| club::beginner(&host, &is_over));
        let cores = cores_used(&host, 3 * MINUTE - Duration::from_secs(2));
        let memory = megabytes(host.memory());
        is_over.store(true, Relaxed);
        let (tally, [replies, hints]) = (crowd.finish(), beginner.join().unwrap().map(spread));
        let messages = tally.messages;
        report("500 in a league, 50 of them talking, beside 40 boards, key to frame", tally);
        println!("  {messages} messages; {:.0}% of a core; {memory:.0} MB", 100.0 * cores);
        println!("  a beginner's reply: {replies}; a hint: {hints}");
    });
}

fn main() {
    let parts: [(&str, fn()); 5] =
        [("league", leagues), ("pros", pros), ("idle", idle), ("masters", masters), ("club", club)];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
