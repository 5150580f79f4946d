//! How long the coach keeps a player waiting, on the real program: `cargo bench --bench coach`.

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(unix)]
mod measure {
    use std::time::{Duration, Instant};

    use crate::support::Home;
    use crate::support::figures::{median_and_worst, timed};
    use crate::support::terminal::Terminal;

    /// For a player who calls everything, and so meets every street.
    pub fn hints() {
        let home = Home::new();
        let mut terminal =
            Terminal::open(&home, "poker --level 4 --hands 999 --seed 1 --speed instant");
        let mut waits = Vec::new();
        while waits.len() < 60 {
            terminal.press_until("\r", "t hint").rest(Duration::from_millis(1300));
            waits.push(timed(|| _ = terminal.send("t").wait_for("Equity")));
            terminal.rest(Duration::from_millis(1300)).send("c").rest(Duration::from_millis(100));
        }
        println!("a hint: {}", median_and_worst(waits));
    }

    /// Someone who always calls has the most decisions to weigh.
    pub fn reviews() {
        let time_of = |kind: &str, hands: usize| {
            let home = Home::new();
            let seats = format!("{kind},pro,pro,pro,pro,pro");
            home.json(&format!(
                "poker sim --seats {seats} --hands {hands} --seed 1 --history all.phhs"
            ));
            let started = Instant::now();
            let review = home.json(&format!("poker review all.phhs --player {kind}1"));
            let time = started.elapsed();
            println!(
                "{hands} hands of a {kind}: {time:.1?}, charged {} bb/100",
                review["loss_per_100"]
            );
            time
        };
        time_of("station", 200);
        time_of("pro", 2_000);
        let baseline = time_of("regular", 200);
        let ratio = time_of("regular", 2_000).div_duration_f64(baseline);
        println!("ten times the hands take {ratio:.1} times as long");
    }

    /// Copies of one league of 500 hands, with the notes of its review.
    pub fn careers() {
        let home = Home::new();
        home.run("poker --level 2 --hands 500 --seed 1", "fold\n".repeat(2_000));
        home.json("poker review");
        let opening = |hands: usize| {
            timed(|| _ = Terminal::open(&home, "poker coach").wait_for(&format!("Hands: {hands}.")))
        };
        let baseline = opening(500);
        for (folder, ending) in [("games", "jsonl"), ("reviews", "1.json")] {
            let folder = home.path().join(folder);
            let file = folder.read_dir().unwrap().next().unwrap().unwrap().path();
            for copy in 1..200 {
                std::fs::copy(&file, folder.join(format!("copy-{copy:08x}.{ending}"))).unwrap();
            }
        }
        let time = opening(100_000);
        let ratio = time.div_duration_f64(baseline);
        println!(
            "a career of 100,000 hands opens in {time:.0?}, {ratio:.1} times as long as one of 500"
        );
        std::fs::remove_dir_all(home.path().join("reviews")).unwrap();
        println!("and with no league reviewed yet, in {:.0?}", opening(100_000));
    }
}

fn main() {
    #[cfg(unix)]
    {
        measure::hints();
        measure::reviews();
        measure::careers();
    }
}
