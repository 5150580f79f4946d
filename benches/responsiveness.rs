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
    use crate::support::terminal::Terminal;

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort();
        println!(
            "{what}: median {:.1?}, worst {:.1?} of {}",
            times[times.len() / 2],
            times[times.len() - 1],
            times.len()
        );
    }

    fn home_for(program: &Path) -> Home {
        let mut home = Home::new();
        home.program = program.to_owned();
        home
    }

    fn proc_file(terminal: &Terminal, name: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{name}", terminal.pid())).unwrap()
    }

    fn peak_memory(terminal: &Terminal) -> String {
        let status = proc_file(terminal, "status");
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok()
        });
        format!("{} MB at most", kilobytes.unwrap().div_ceil(1024))
    }

    /// From the fold key to the next hand's number on the screen.
    pub fn folds(program: &Path, flags: &str) {
        let home = home_for(program);
        let (mut terminal, mut times) =
            (Terminal::open(&home, &format!("poker --seed 1 {flags}")), Vec::new());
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
            let (before, pressed) = (header(&terminal), Instant::now());
            terminal.send("f");
            if folds {
                terminal.wait_until(|terminal| header(terminal) != before);
                times.push(pressed.elapsed());
            }
        }
        report(&format!("fold to next hand, {flags} ({})", peak_memory(&terminal)), times);
    }

    /// From the key that flips the board to the flipped board, while the master uses every core.
    pub fn keys_while_thinking(program: &Path) {
        let home = home_for(program);
        let mut terminal = Terminal::open(&home, "ogi --level master --side gote --clock 60+0");
        terminal.wait_for("is thinking");
        let press = |flips| {
            let (pressed, top) = (Instant::now(), if flips % 2 == 0 { "Player" } else { "CPU" });
            terminal.send("v").wait_until(|terminal| {
                terminal.screen().lines().nth(1).is_some_and(|line| line.contains(top))
            });
            let time = pressed.elapsed();
            terminal.rest(Duration::from_millis(30));
            time
        };
        let times = (0..150).map(press).collect();
        report(&format!("a key while the master thinks ({})", peak_memory(&terminal)), times);
    }

    /// CPU time over 20 s of waiting for the player.
    pub fn idle(program: &Path, game: &str, prompt: &str) {
        const SECONDS: u64 = 20;
        let home = home_for(program);
        let mut terminal = Terminal::open(&home, &format!("{game} --seed 2 --speed instant"));
        let hundredths = |terminal: &Terminal| -> u64 {
            proc_file(terminal, "stat")
                .split(' ')
                .skip(13)
                .take(2)
                .map(|ticks| ticks.parse::<u64>().unwrap())
                .sum()
        };
        let before = hundredths(terminal.wait_for(prompt));
        let used = hundredths(terminal.rest(Duration::from_secs(SECONDS))) - before;
        println!(
            "waiting in {game}: {:.2}% of a core, {}",
            used as f64 / SECONDS as f64,
            peak_memory(&terminal)
        );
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
    for (game, prompt) in [
        ("old-maid --level master", "1-9 move"),
        ("poker --level medium", "t hint"),
        ("poker --level master", "t hint"),
        ("ogi --level master --clock 5+3", "t hint"),
    ] {
        for_each(&|program| measure::idle(program, game, prompt));
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {}
