//! How a large library and a long league feel, measured on the real program beside a small one:
//! `cargo bench --bench library`.

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(unix)]
mod measure {
    use std::time::{Duration, Instant};

    use crate::support::terminal::Terminal;
    use crate::support::{Home, finish};

    fn median_of_nine(mut measure: impl FnMut() -> Duration) -> Duration {
        let mut times: Vec<_> = (0..9).map(|_| measure()).collect();
        times.sort();
        times[times.len() / 2]
    }

    /// A library of `count` copies of one finished game of each kind.
    fn library_of(count: usize) -> Home {
        let home = Home::new();
        home.run("old-maid --level 1", "1\n".repeat(999));
        home.run("poker --level 2 --hands 100", "call\n".repeat(999));
        home.run("ogi --level 1", "e2e4\nresign\n");
        let folder = home.path().join("games");
        let games: Vec<_> = folder.read_dir().unwrap().map(|game| game.unwrap().path()).collect();
        for copy in games.len()..count {
            std::fs::copy(&games[copy % 3], folder.join(format!("copy-{copy:08x}.jsonl"))).unwrap();
        }
        home
    }

    pub fn library(count: usize) {
        let home = library_of(count);
        let menu = median_of_nine(|| {
            let started = Instant::now();
            let mut terminal = Terminal::open(&home, "");
            terminal.wait_for(&format!("All games: {count}"));
            started.elapsed()
        });
        let list = median_of_nine(|| {
            let mut terminal = Terminal::open(&home, "");
            terminal.wait_for("Library");
            let pressed = Instant::now();
            terminal.send("g").wait_for("e export");
            pressed.elapsed()
        });
        let command = median_of_nine(|| {
            let started = Instant::now();
            assert_eq!(home.run("games --json", "").status, 0);
            started.elapsed()
        });
        println!("{count} games: menu {menu:.0?}, list {list:.0?}, `games --json` {command:.0?}");
    }

    fn megabytes_of_saves(home: &Home) -> f64 {
        let files = home.path().join("saves").read_dir().into_iter().flatten().flatten();
        files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum::<u64>() as f64
            / 1e6
    }

    /// Plays `decisions` through a pipe, each of which costs 3 s of the league's time.
    pub fn league(flags: &str, decisions: usize) {
        let home = Home::new();
        let child = home.spawn(&format!("poker {flags} --minutes 600 --seed 1"));
        let playing = std::thread::spawn(move || finish(child, "call\n".repeat(decisions)));
        let mut most = 0.0;
        while !playing.is_finished() {
            most = megabytes_of_saves(&home).max(most);
            std::thread::sleep(Duration::from_millis(5));
        }
        let resume = median_of_nine(|| {
            let started = Instant::now();
            assert!(home.run("resume", "").out.contains("Resuming"));
            started.elapsed()
        });
        let reached = &home.json("games")["games"][0]["progress"];
        println!("{flags}, at {reached}: {most:.1} MB at most, resumed in {resume:.0?}");
    }
}

fn main() {
    #[cfg(unix)]
    {
        measure::library(3);
        measure::library(10_000);
        measure::league("--level medium --entrants 60", 1000);
        measure::league("--level medium --entrants 10000", 1000);
        measure::league("--level master --entrants 10000", 100);
    }
}
