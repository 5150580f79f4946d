//! Nothing is lost: crashes, torn and foreign files, full disks, two copies, and old formats.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::support::{Home, finish};

/// Each game, and its answers in order.
fn games() -> [(&'static str, Vec<&'static str>); 3] {
    [
        ("old-maid --level master --rounds 2 --seed 3", vec!["1"; 400]),
        ("poker --level veteran --minutes 1 --entrants 18 --seed 3", vec!["call"; 400]),
        (
            "ogi --level medium --seed 3",
            vec!["a3", "h3", "undo", "Ra2", "h4", "undo", "redo", "resign"],
        ),
    ]
}

fn lines(answers: &[&str]) -> String {
    answers.iter().map(|answer| format!("{answer}\n")).collect()
}

/// The final tables and the result.
fn ending(out: &str) -> Vec<&str> {
    out.lines().rev().take(12).collect()
}

#[test]
fn a_game_killed_at_any_prompt_resumes_and_ends_as_an_unbroken_one() {
    for (game, answers) in games() {
        let unbroken = Home::new().run(game, lines(&answers));
        let prompts = unbroken.out.matches("> ").count();
        assert!(prompts > 5 && unbroken.last_line().starts_with("Result:"), "{unbroken:?}");
        for given in (0..prompts).step_by(prompts / 8 + 1) {
            let home = Home::new();
            let mut child = home.spawn(game);
            child.stdin.as_ref().unwrap().write_all(lines(&answers[..given]).as_bytes()).unwrap();
            let mut output = BufReader::new(child.stdout.take().unwrap());
            (0..=given).for_each(|_| _ = output.skip_until(b'>').unwrap());
            child.kill().and_then(|()| child.wait()).unwrap();
            let resumed = home.run("resume", lines(&answers[given..]));
            assert_eq!(
                ending(&resumed.out),
                ending(&unbroken.out),
                "{game}, after {given} answers"
            );
            assert!(home.saves().is_empty());
        }
    }
}

#[test]
fn a_game_killed_at_full_speed_resumes_to_the_same_end() {
    for (game, answers) in &games()[..2] {
        let unbroken = Home::new().run(game, lines(answers));
        for bytes in (100..unbroken.out.len() / 2).step_by(unbroken.out.len() / 16) {
            let home = Home::new();
            let mut child = home.spawn(game);
            // Too few answers to finish, so that there is always a game to resume.
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(lines(&answers[..unbroken.out.matches("> ").count() - 1]).as_bytes())
                .unwrap();
            child.stdout.as_mut().unwrap().read_exact(&mut vec![0; bytes]).unwrap();
            child.kill().and_then(|()| child.wait()).unwrap();
            assert_eq!(
                ending(&home.run("resume", lines(answers)).out),
                ending(&unbroken.out),
                "{game}, after {bytes} bytes"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_save_cut_at_any_length_loses_only_its_torn_line() {
    let home = Home::new();
    home.run("ogi --players Ann,花子", "e2e4\ne7e5\nNf3\n");
    let path = home.saves().remove(0);
    let whole = std::fs::read(&path).unwrap();
    for length in 0..=whole.len() {
        std::fs::write(&path, &whole[..length]).unwrap();
        let run = home.run("resume", "undo\nundo\nundo\n");
        match whole[..length].iter().filter(|&&byte| byte == b'\n').count() {
            0 => assert!(
                run.err.contains(&*path.to_string_lossy())
                    && std::fs::read(&path).unwrap() == whole[..length],
                "{run:?}"
            ),
            lines => {
                assert_eq!(run.out.matches("taken back").count(), lines - 1, "{run:?}");
                assert!(home.run("resume", "").err.is_empty());
            }
        }
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_and_kept_and_play_goes_on() {
    let home = Home::new();
    home.run("ogi --players Ann,Ben", "e2e4\n");
    let good = std::fs::read_to_string(home.saves().remove(0)).unwrap();
    let files = [
        (
            "saves/illegal.jsonl",
            good.replace("e2e4", "e2e5"),
            "illegal.jsonl has a mistake in line 2",
        ),
        ("saves/newer.jsonl", "{\"version\":99}\n".into(), "newer.jsonl is from a newer Parlor"),
        ("saves/noise.jsonl", "\0\x1b[2J\n".into(), "noise.jsonl has a mistake in line 1"),
        (
            "settings.toml",
            "# mine\nspeed = 'warp'\n".into(),
            "settings.toml has a mistake in line 2",
        ),
    ];
    // `resume` tries the newest first, so it meets the bad saves on its way to the good one.
    let good_save = std::fs::File::options().write(true).open(&home.saves()[0]).unwrap();
    good_save.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    files.iter().for_each(|(name, content, _)| _ = home.write(name, content));
    let run = home.run("resume", "resign\n");
    assert!(
        run.last_line().starts_with("Result: Ann wins") && !run.err.contains('\x1b'),
        "{run:?}"
    );
    for (name, content, message) in files {
        assert!(run.err.contains(message), "{}", run.err);
        assert_eq!(home.read(name), content);
    }
}

#[test]
fn a_home_that_cannot_be_written_gives_one_warning() {
    let home = Home::new();
    let blocked = home.write("file", "").join("home");
    let run =
        finish(home.command("").env("PARLOR_HOME", blocked).spawn().unwrap(), "1\n".repeat(999));
    assert!(
        run.last_line().starts_with("Result:")
            && run.err.lines().count() == 1
            && run.err.contains("cannot be written"),
        "{run:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_gives_one_warning_and_leaves_a_save_that_opens() {
    let (home, (game, answers)) = (Home::new(), games().into_iter().next().unwrap());
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        &format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {game}"),
        crate::support::PROGRAM,
    ]);
    limited.env("PARLOR_HOME", home.path()).env("LC_ALL", "C");
    let piped = std::process::Stdio::piped;
    let run = finish(
        limited.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap(),
        lines(&answers[..6]),
    );
    assert!(
        run.status == 0
            && run.err.lines().count() == 1
            && run.last_line().contains("could not be saved"),
        "{run:?}"
    );
    assert!(home.run("resume", lines(&answers)).last_line().starts_with("Result:"));
}

#[cfg(unix)]
#[test]
fn a_result_that_a_script_has_seen_is_never_played_again() {
    let home = Home::new();
    let (game, answers) = &games()[0];
    let mut limited = std::process::Command::new("sh");
    let command = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {game}");
    limited.args(["-c", &command, crate::support::PROGRAM]);
    limited.env("PARLOR_HOME", home.path()).env("LC_ALL", "C");
    let piped = std::process::Stdio::piped;
    let child = limited.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let run = finish(child, lines(answers));
    assert!(run.status == 0 && run.last_line().starts_with("Result:"), "{run:?}");
    assert!(run.err.contains("The game is over, but could not be saved"), "{run:?}");
    assert_eq!(home.run("resume", "").out, "There is no unfinished game.\n");
    assert_eq!(home.json("stats")["records"][0]["played"], 1);
}

#[test]
fn two_copies_never_share_a_game_and_both_results_are_kept() {
    let home = Home::new();
    let mut first = home.spawn("ogi --level 1 --players Ann");
    let mut prompt = BufReader::new(first.stdout.take().unwrap());
    prompt.skip_until(b'>').unwrap();
    assert!(home.run("resume", "").err.contains("another window"));
    assert!(home.run("ogi --level 1 --players ann", "resign\n").last_line().starts_with("Result:"));
    assert_eq!(finish(first, "resign\n").status, 0);
    assert_eq!(home.json("stats")["records"][0]["played"], 2);
}

#[test]
fn results_in_utf_16_are_saved_as_utf_8_and_added_to() {
    let home = Home::new();
    home.run("ogi --level 1", "resign\n");
    let wide = format!("\u{feff}{}", home.read("results.jsonl"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    home.write("results.jsonl", wide);
    home.run("ogi --level 1", "resign\n");
    assert_eq!(home.json("stats")["records"][0]["played"], 2);
    assert!(home.read("results.jsonl").starts_with('{'));
}

/// Files written by the first release. They must open, whole, in every later one.
#[test]
fn files_of_format_version_1_open() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let home_with = |names: &[&str]| {
        let home = Home::new();
        names
            .iter()
            .for_each(|name| _ = home.write(name, std::fs::read(fixtures.join(name)).unwrap()));
        home
    };
    for (save, input, shown) in [
        ("saves/old-maid.jsonl", "", "Cards: Ann 2, 花子 3, CPU 1 5, CPU 2 1"),
        ("saves/poker.jsonl", "", "Ann (UTG) Q♠ J♥ · Pot 6 · stack 99"),
        (
            "saves/ogi.jsonl",
            "feen\n",
            "-r1b1k^b1-r/+f+f+f+f+fi+f+f/2n5/8/4n3/5N2/+F+F+F+F1+F+F+F/-RNBIK^2+R F/bf J/j",
        ),
    ] {
        let run = home_with(&[save]).run("resume", input);
        assert!(run.err.is_empty() && run.out.contains(shown), "{run:?}");
    }
    let home = home_with(&["results.jsonl", "settings.toml", "choices.json"]);
    let records = home.json("stats")["records"].clone();
    assert_eq!(
        records
            .as_array()
            .unwrap()
            .iter()
            .map(|record| record["game"].as_str().unwrap())
            .collect::<Vec<_>>(),
        ["old-maid", "poker", "ogi"]
    );
    let run = home.run("", "\no\n");
    assert!(
        run.err.is_empty() && run.out.contains("  上級\n") && run.out.contains("  Ann\n"),
        "{run:?}"
    );
    assert_eq!(home_with(&["history.phhs"]).run("poker replay history.phhs", "").status, 0);
}
