//! How the full screen feels, measured on the real program in a pseudo-terminal:
//! `cargo bench --bench responsiveness`. It reads `/proc`, so it needs Linux.
//!
//! If `PARLOR_BASELINE` names another build, each measurement is made of that one too.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod measure {
    use std::path::Path;
    use std::time::{Duration, Instant};

    use crate::support::Home;
    use crate::support::figures::{median_and_worst, memory_of};
    use crate::support::terminal::Terminal;

    fn report(what: &str, times: Vec<Duration>) {
        println!("{what}: {}", median_and_worst(times));
    }

    fn home_for(program: &Path) -> Home {
        let mut home = Home::new();
        home.program = program.to_owned();
        home
    }

    fn peak_memory(terminal: &Terminal) -> String {
        format!("{} MB at most", memory_of(terminal.pid(), "VmHWM").unwrap().div_ceil(1 << 20))
    }

    /// From the fold key to the next hand's number on the screen.
    pub fn folds(program: &Path, flags: &str) {
        let home = home_for(program);
        let mut terminal = Terminal::open(&home, &format!("poker --seed 1 {flags}"));
        let mut times = Vec::new();
        let header =
            |terminal: &Terminal| terminal.screen().lines().next().unwrap_or("").to_owned();
        while times.len() < 60 {
            let earlier = terminal.rest(Duration::from_millis(50)).screen();
            let screen = terminal.rest(Duration::from_millis(150)).screen();
            // A key is turned away if the question that it would answer has only just appeared.
            if screen.lines().last() != earlier.lines().last() {
                continue;
            }
            // With nothing to call, the key only checks.
            let folds = screen.contains("f fast fold") || screen.contains("f fold");
            let before = header(&terminal);
            let pressed = Instant::now();
            terminal.send("f");
            if folds {
                terminal.wait_until(|terminal| header(terminal) != before);
                times.push(pressed.elapsed());
            }
        }
        report(&format!("fold to next hand, {flags} ({})", peak_memory(&terminal)), times);
    }

    /// From each key that flips the board to the flipped board. `name` is at the top to begin with.
    fn flips(terminal: &mut Terminal, name: &str) -> Vec<Duration> {
        let press = |is_on_top: bool| {
            let pressed = Instant::now();
            terminal.send("v").wait_until(|terminal| {
                terminal.screen().lines().nth(1).is_some_and(|it| it.contains(name) == is_on_top)
            });
            let time = pressed.elapsed();
            terminal.rest(Duration::from_millis(30));
            time
        };
        [false, true].into_iter().cycle().take(150).map(press).collect()
    }

    /// In percent of a core, over so many seconds.
    fn cpu_use(terminal: &mut Terminal, seconds: u64) -> f64 {
        let hundredths = |terminal: &Terminal| -> u64 {
            let stat = std::fs::read_to_string(format!("/proc/{}/stat", terminal.pid())).unwrap();
            stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
        };
        let before = hundredths(terminal);
        let used = hundredths(terminal.rest(Duration::from_secs(seconds))) - before;
        used as f64 / seconds as f64
    }

    pub fn keys_while_thinking(program: &Path) {
        let home = home_for(program);
        let mut terminal = Terminal::open(&home, "ogi --level master --side gote --clock 60+0");
        terminal.wait_for("is thinking");
        let times = flips(&mut terminal, "CPU");
        report(&format!("a key while the master thinks ({})", peak_memory(&terminal)), times);
    }

    pub fn keys_while_analysing() {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "ogi board");
        terminal.wait_for("Engine, depth");
        let times = flips(&mut terminal, "gote");
        report(&format!("a key on the analysis board ({})", peak_memory(&terminal)), times);
        let looking = cpu_use(&mut terminal, 2);
        terminal.send("?").wait_for("Move for either side");
        let away = cpu_use(&mut terminal, 2);
        println!(
            "the analysis takes {looking:.0}% of a core, and {away:.0}% behind another screen"
        );
    }

    /// While it waits for the player.
    pub fn idle(program: &Path, game: &str, prompt: &str) {
        let home = home_for(program);
        let mut terminal = Terminal::open(&home, &format!("{game} --seed 2 --speed instant"));
        terminal.wait_for(prompt);
        let used = cpu_use(&mut terminal, 20);
        println!("waiting in {game}: {used:.2}% of a core, {}", peak_memory(&terminal));
    }
}

#[cfg(target_os = "linux")]
fn main() {
    let mut programs = vec![("this build", support::PROGRAM.into())];
    if let Some(baseline) = std::env::var_os("PARLOR_BASELINE") {
        programs.push(("baseline", std::path::PathBuf::from(baseline)));
    }
    let for_each = |measure: &dyn Fn(&std::path::Path)| {
        for (name, program) in &programs {
            print!("{name}: ");
            measure(program);
        }
    };
    for flags in [
        "--level medium",
        "--level master",
        "--level medium --entrants 10000",
        "--level master --entrants 10000",
    ] {
        for_each(&|program| measure::folds(program, flags));
    }
    for_each(&measure::keys_while_thinking);
    measure::keys_while_analysing();
    for (game, prompt) in [
        ("old-maid --level master", "Enter "),
        ("poker --level medium", "t hint"),
        ("poker --level master", "t hint"),
        ("ogi --level master --clock 5+3", "t hint"),
    ] {
        for_each(&|program| measure::idle(program, game, prompt));
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {}
