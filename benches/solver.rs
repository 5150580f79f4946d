//! The solver, through the real program: `cargo bench --profile dev --bench solver`.
//!
//! `PARLOR_PEER` may name another solver's program, which is then timed in the same run. It must take
//! the flags of `parlor poker solve`, and print JSON with `ev` and with its `tree_bytes` in 16 bits.
//! Arguments choose among `spots`, `random`, `large` and `study`.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod measure {
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use serde_json::Value;

    use super::support::figures::{median_and_worst, memory_of};
    use super::support::terminal::Terminal;
    use super::support::{Home, words};

    const RANGES: [&str; 5] = [
        "66+,A8s+,A5s-A4s,AJo+,K9s+,KQo,QTs+,JTs,96s+,85s+,75s+,65s,54s",
        "QQ-22,AQs-A2s,ATo+,K5s+,KJo+,Q8s+,J8s+,T7s+,96s+,86s+,75s+,64s+,53s+",
        "TT+,AJs+,KQs,A5s,76s,AQo+",
        "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K9o+,Q9o+,J9o+,T8o+,98o",
        "TT-22,AJs-A2s,KJs-K2s,QTs-Q2s,J4s+,T6s+,95s+,85s+,74s+,63s+,53s+,43s,AJo-A2o,K8o+,Q9o+,J9o+,T8o+,98o,87o",
    ];
    /// Each program is run again and again for about this long, and its best time counts.
    const PATIENCE: Duration = Duration::from_secs(4);

    fn timed(command: &mut Command) -> (Duration, Value) {
        let started = Instant::now();
        let output = command.stdin(Stdio::null()).output().unwrap();
        let time = started.elapsed();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        (time, serde_json::from_slice(&output.stdout).unwrap())
    }

    fn megabytes_at_most(pid: u32) -> Option<f64> {
        Some(memory_of(pid, "VmHWM")? as f64 / 1e6)
    }

    /// In megabytes, with the time that the run took.
    fn peak_memory(command: &mut Command) -> (f64, Duration) {
        let started = Instant::now();
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        let mut peak = 0.0;
        while child.try_wait().unwrap().is_none() {
            peak = megabytes_at_most(child.id()).unwrap_or(peak);
            std::thread::sleep(started.elapsed().min(Duration::from_secs(1)) / 50);
        }
        (peak, started.elapsed())
    }

    fn compare(name: &str, flags: &str) {
        let home = Home::new();
        let own =
            |threads| home.command(&format!("poker solve {flags} --threads {threads} --json"));
        let mut commands = vec![own(1)];
        if let Some(peer) = std::env::var_os("PARLOR_PEER") {
            commands.push(Command::new(peer));
            commands[1].args(words(&format!("{flags} --threads 1 --json")));
        }
        // They take turns, since the machine's speed drifts.
        let started = Instant::now();
        let mut best: Vec<_> = commands.iter_mut().map(timed).collect();
        while started.elapsed() < PATIENCE * commands.len() as u32 {
            for (best, command) in best.iter_mut().zip(&mut commands) {
                best.0 = best.0.min(timed(command).0);
            }
        }
        // One run on each number of threads would mostly show the drift.
        let (mut one, mut two) = (Duration::ZERO, Duration::ZERO);
        for round in 0.. {
            if round >= 3 && one >= PATIENCE {
                break;
            }
            one += timed(&mut own(1)).0;
            two += timed(&mut own(2)).0;
        }
        let gain = one.div_duration_f64(two);
        let (one, memory) = (best[0].0, peak_memory(&mut own(2)).0);
        print!("{name}: {one:.2?}, {gain:.2}× on two threads, {memory:.0} MB");
        if let Some((time, answer)) = best.get(1) {
            let gap = answer["ev"][0].as_f64().unwrap() - best[0].1["ev"][0].as_f64().unwrap();
            assert!(gap.abs() < 1.0, "the two solved different games");
            let tree = answer["tree_bytes"].as_f64().unwrap() / 1e6;
            print!(
                "; the peer {time:.2?}, {:.1}× as long, its tree {tree:.0} MB",
                time.div_duration_f64(one)
            );
        }
        println!();
    }

    pub fn spots() {
        let ranges = format!("--oop {} --ip {}", RANGES[0], RANGES[1]);
        for (spot, ranges) in [
            ("Ks9h7d4c2s --bets 50,100 --accuracy 0.3", "--oop random --ip random"),
            // That one takes little longer than starting the program, so here it has more to do.
            ("Ks9h7d4c2s --bets 50,100 --accuracy 0.01", "--oop random --ip random"),
            ("Ks8h3d2c --bets 50,100 --accuracy 0.3", &ranges),
            ("Ks8h3d2c --bets 50,100 --accuracy 0.05", &ranges),
            ("Td9d6h --bets 50 --accuracy 0.5", &ranges),
            ("Jh8h3h --bets 50 --accuracy 0.5", &ranges),
        ] {
            compare(spot, &format!("--board {spot} {ranges} --pot 100 --stack 400"));
        }
    }

    pub fn random_spots() {
        let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(24);
        let deck: Vec<_> = "23456789TJQKA"
            .chars()
            .flat_map(|rank| "shcd".chars().map(move |suit| format!("{rank}{suit}")))
            .collect();
        for cards in [3, 3, 4, 4, 5] {
            let board: String = deck.sample(&mut rng, cards).cloned().collect();
            let ranges: Vec<_> =
                RANGES[..if cards == 3 { 3 } else { 5 }].sample(&mut rng, 2).collect();
            let trees = [
                "66 --raises allin",
                "75 --raises 3x",
                "33,75 --raises 60",
                "25,60,150 --raises 2.5x",
            ];
            let tree = trees[..if cards == 3 { 2 } else { 4 }].choose(&mut rng).unwrap();
            let spot = format!("{board} --bets {tree} --stack {}", 50 * rng.random_range(4..=12));
            compare(
                &spot,
                &format!(
                    "--board {spot} --oop {} --ip {} --pot 100 --accuracy 0.3",
                    ranges[0], ranges[1]
                ),
            );
        }
    }

    const BUTTON_AGAINST_BIG_BLIND: &str = "poker solve --preflop btn-bb --board Ks7d2c --flop-bets 33,75 --bets 75 --raises allin --accuracy 0.5";

    pub fn large() {
        for threads in [1, 2] {
            let (memory, time) = peak_memory(
                &mut Home::new()
                    .command(&format!("{BUTTON_AGAINST_BIG_BLIND} --threads {threads}")),
            );
            println!(
                "the button against the big blind, threads {threads}: {time:.1?}, {memory:.0} MB"
            );
        }
    }

    /// Keys while that flop is being solved, and opening it again.
    pub fn study() {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, BUTTON_AGAINST_BIG_BLIND);
        terminal.wait_for("BB: strategy");
        let (mut answers, mut figures) = (Vec::new(), Vec::new());
        for (key, answer, whole) in
            [("1", "BTN to act", "BTN: strategy"), ("u", "BB to act", "BB: strategy")].repeat(25)
        {
            let pressed = Instant::now();
            terminal.send(key).wait_for(answer);
            answers.push(pressed.elapsed());
            terminal.wait_for(whole);
            figures.push(pressed.elapsed());
            terminal.rest(Duration::from_millis(100));
        }
        assert!(terminal.screen().contains("Solving"));
        println!("a key while it solves: {}", median_and_worst(answers));
        println!("that node's figures: {}", median_and_worst(figures));
        let memory = megabytes_at_most(terminal.pid()).unwrap();
        assert!(terminal.send("q").finish());
        let started = Instant::now();
        Terminal::open(&home, "poker solve --open").wait_for("BB: strategy");
        let saved = home.path().join("solves/latest.solve").metadata().unwrap().len() as f64 / 1e6;
        println!(
            "reopened in {:.2?}; the file has {saved:.0} MB, and the solve took {memory:.0} MB",
            started.elapsed()
        );
    }
}

#[cfg(target_os = "linux")]
fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [
        ("spots", measure::spots),
        ("random", measure::random_spots),
        ("large", measure::large),
        ("study", measure::study),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            part();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {}
