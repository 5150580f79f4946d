//! Importing and opening many real hands, on the real program: `cargo bench --bench tracker`.

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(unix)]
mod measure {
    use std::time::{Duration, Instant};

    use crate::support::Home;
    use crate::support::figures::{memory_of, timed};
    use crate::support::site_hands::many_hands;
    use crate::support::terminal::Terminal;

    const AN_IMPORT: u64 = 100_000;

    fn import(home: &Home, nth: u64) -> Duration {
        home.write("hands.txt", many_hands(nth * AN_IMPORT..(nth + 1) * AN_IMPORT));
        timed(|| assert_eq!(home.json("poker import hands.txt")["imported"], AN_IMPORT))
    }

    /// The coach grades all the while. Returns how long the opening took.
    fn open_and_filter(home: &Home, hands: u64) -> Duration {
        let started = Instant::now();
        let mut terminal = Terminal::open(home, "poker tracker");
        terminal.wait_for(&format!("Hands: {hands},"));
        let opening = started.elapsed();
        terminal.wait_for("Graded").send_until_taken("f", "Which hands").send("l");
        terminal.rest(Duration::from_secs(1));
        let filtering = timed(|| _ = terminal.send("\r").wait_for("Only $"));
        let memory = memory_of(terminal.pid(), "VmHWM").unwrap_or(0) / 1_000_000;
        println!("{hands} hands: open in {opening:.2?}, filtered in {filtering:.2?}, {memory} MB");
        opening
    }

    pub fn all() {
        let home = Home::new();
        let first = import(&home, 0);
        let replay = timed(|| _ = home.run("poker replay hands.txt", ""));
        let ratio = first.div_duration_f64(replay);
        println!(
            "{AN_IMPORT} hands are imported in {first:.1?}, {ratio:.1} times as long as their replay"
        );
        let baseline = open_and_filter(&home, AN_IMPORT);
        let last = (1..10).map(|nth| import(&home, nth)).fold(first, |_, time| time);
        println!("the tenth {AN_IMPORT} are imported in {last:.1?}");
        let ratio = open_and_filter(&home, 10 * AN_IMPORT).div_duration_f64(baseline);
        println!("ten times the hands take {ratio:.1} times as long to open");
    }
}

fn main() {
    #[cfg(unix)]
    measure::all();
}
