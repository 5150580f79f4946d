//! What a club does beside its league: slow games, analysis boards, and a beginner against the CPU.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::support::Home;
use crate::support::host::Host;

/// Begins one slow game, and copies its save.
pub fn keep_slow_games(home: &Home, count: usize) {
    let host = Host::start(home, "");
    host.login("p0").run("ogi --room slow0 --clock 3d", "back\n");
    host.login("p1").run("ogi --room slow0", "");
    host.login("p0").run("resume", "e2e4\n");
    drop(host);
    let saves = home.path().join("host/saves");
    let first = saves.read_dir().unwrap().next().unwrap().unwrap().path();
    let (text, name) = (fs::read_to_string(&first).unwrap(), first.file_stem().unwrap());
    let start = name.to_str().unwrap().rsplit_once('-').unwrap().0;
    for number in 1..count {
        let copy = text.replace("slow0", &format!("slow{number}"));
        fs::write(saves.join(format!("{start}-{number:08x}.jsonl")), copy).unwrap();
    }
}

/// Each board steps to and fro every two seconds, so that its engine always has work.
pub fn analyse(host: &Host, boards: usize, is_over: &AtomicBool) {
    let open =
        |number| host.login(&format!("board{number}")).terminal("ogi board --moves 'e2e4 e7e5'");
    let boards: Vec<_> = (0..boards).map(open).collect();
    for key in ["<", ">"].iter().cycle().take_while(|_| !is_over.load(Relaxed)) {
        boards.iter().for_each(|board| _ = board.send(key));
        std::thread::sleep(Duration::from_secs(2));
    }
}

/// How long each reply of the beginner CPU took, and each hint.
pub fn beginner(host: &Host, is_over: &AtomicBool) -> [Vec<Duration>; 2] {
    let game = host.login("beginner").terminal("ogi --level beginner --plain --speed instant");
    let count = |answer: &str| String::from_utf8_lossy(&game.bytes()).matches(answer).count();
    let time = |line: &str, answer: &str| {
        let (before, started) = (count(answer), Instant::now());
        game.send(line).wait_until(|_| count(answer) > before);
        started.elapsed()
    };
    game.wait_for("to move>");
    time("hint\r", "(yes/no)");
    time("yes\r", "Hint:");
    let [mut replies, mut hints] = [Vec::new(), Vec::new()];
    while !is_over.load(Relaxed) {
        hints.push(time("hint\r", "Hint:"));
        replies.push(time("e2e4\r", "(Beginner) plays"));
        game.send("undo\r");
        std::thread::sleep(Duration::from_secs(2));
    }
    [replies, hints]
}
