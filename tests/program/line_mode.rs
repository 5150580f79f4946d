//! Games played through pipes.

use std::io::Read;

use crate::support::Home;

#[test]
fn each_piped_game_ends_in_a_result_and_a_seed_repeats_it() {
    for (game, input) in [
        ("old-maid --level veteran", "1\n".repeat(2000)),
        ("old-maid --level master --mode man --players Ann,Ben --cpus 6", "\n".repeat(2000)),
        ("poker --level medium --hands 50", "call\n".repeat(2000)),
        (
            "poker --level 0 --minutes 2 --players Ann,Ben --entrants 12",
            "pot\nallin\nfold\n".repeat(2000),
        ),
        ("ogi --level beginner", "e2e4\nresign\n".into()),
        ("ogi --players Ann,Ben", "g1f3\ng8f6\nf3g1\nf6g8\n".repeat(2)),
        ("", "3\no\nlevel 2\nplayers Ann\nyour side 2\n\nhint\nresign\n".into()),
    ] {
        let play = |seed| Home::new().run(&format!("{game} --seed {seed}"), &input);
        let run = play(1);
        assert!(
            run.status == 0 && run.err.is_empty() && run.last_line().starts_with("Result:"),
            "{game}: {run:?}"
        );
        assert!(!run.out.contains('\x1b'));
        assert_eq!(run, play(1));
        assert!(!game.contains("--level") || game.starts_with("ogi") || run != play(2));
    }
}

#[test]
fn a_wrong_answer_is_refused_with_its_cause_and_changes_nothing() {
    for (game, wrong, cause, rest) in [
        ("old-maid --level 1", "99", "Choose a position from 1 to", "1\n".repeat(999)),
        (
            "poker --level 2 --hands 2",
            "raise 0.1",
            "the least raise is to 2 bb",
            "call\n".repeat(99),
        ),
        ("poker --level 2 --hands 2", "check", "cannot check", "call\n".repeat(99)),
        (
            "ogi --level 1 --position k^7/8/2N5/8/8/8/8/1R5K^_F/_J/j",
            "F*a7",
            "uchifuzume",
            "resign\n".into(),
        ),
    ] {
        let [clean, corrected] = [String::new(), format!("{wrong}\nhelp\n")]
            .map(|first| Home::new().run(&format!("{game} --seed 2"), first + &rest));
        assert!(
            corrected.out.contains(cause) && corrected.out.contains("Commands"),
            "{}",
            corrected.out
        );
        assert_eq!(corrected.last_line(), clean.last_line());
    }
}

#[test]
fn untidy_input_plays_the_same_game_as_clean_input() {
    let moves = |input: Vec<u8>| {
        let out = Home::new().run("ogi --level 2 --seed 1", input).out;
        out.lines()
            .filter(|line| line.contains(" play") || line.starts_with("Result"))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let clean = moves("e2e4\nNf3\nresign\n".into());
    let untidy = "\u{feff}  Ｅ２　Ｅ４ \r\nｎＦ３\r\nRESIGN";
    assert_eq!(clean.len(), 5);
    assert_eq!(moves(untidy.into()), clean);
    assert_eq!(moves(untidy.encode_utf16().flat_map(u16::to_le_bytes).collect()), clean);
}

#[test]
fn the_language_follows_the_flag_then_the_setting_then_the_locale() {
    let home = Home::new();
    let result = |flags: &str, locale: &str| {
        let child =
            home.command(&format!("ogi --level 1 {flags}")).env("LC_ALL", locale).spawn().unwrap();
        crate::support::finish(child, "投了\n").last_line().chars().next().unwrap()
    };
    assert_eq!([result("", "ja_JP.UTF-8"), result("", "C")], ['結', 'R']);
    home.write("settings.toml", "lang = 'ja'");
    assert_eq!([result("", "C"), result("--lang en", "ja_JP.UTF-8")], ['結', 'R']);
}

#[test]
fn colour_follows_the_flag_and_then_the_variables_and_uses_basic_codes() {
    let output = |variable: &str, flags: &str| {
        let home = Home::new();
        let mut command = home.command(&format!("old-maid --level 1 --seed 1 {flags}"));
        crate::support::finish(command.env(variable, "1").spawn().unwrap(), "1\n1\n1\n").out
    };
    for coloured in [output("NO_COLOR", "--color always"), output("CLICOLOR_FORCE", "")] {
        assert!(coloured.contains("\x1b[31m♥\x1b[0m"), "{coloured}");
        assert!(!coloured.replace("\x1b[31m", "").replace("\x1b[0m", "").contains('\x1b'));
    }
    assert!(!output("CLICOLOR_FORCE", "--color never").contains('\x1b'));
    let board = Home::new().run("ogi --level 1 --color always", "").out;
    assert!(board.contains("\x1b[35m r\x1b[0m") && board.contains("R N B I K B N R"), "{board}");
}

#[test]
fn no_cpu_has_the_name_of_a_player() {
    for (game, players, line) in [
        (
            "old-maid --cpus 2 --level 4 --seed 1 --guess",
            "ｃｐｕ_1,CPU_3_(Veteran)",
            "cpu 1, CPU 3 (Veteran), CPU 2 (?), CPU 4 (?).",
        ),
        (
            "old-maid --cpus 2 --level 4 --seed 1",
            "MIKOTO,ルナ",
            "MIKOTO, ルナ, CPU 1 (Mentalist), CPU 2 (Mentalist).",
        ),
        ("ogi --level 2", "cpu_(medium)", "Computer (Medium) is gote"),
        ("ogi --level 2 --lang ja", "中級CPU", "コンピューター(中級)"),
    ] {
        let run = Home::new().run(&format!("{game} --players {players}"), "");
        assert!(run.out.contains(line), "{run:?}");
    }
}

#[test]
fn an_empty_setting_is_reported_by_every_command_that_reads_the_settings() {
    let home = Home::new();
    home.run("ogi --level 1", "e2e4\n");
    let id = home.json("games")["games"][0]["id"].as_str().unwrap().to_owned();
    home.write("settings.toml", "lang = \"\"");
    for command in [
        "",
        "stats",
        "games",
        "resume ID",
        "games show ID",
        "games export ID",
        "games delete -y ID",
    ] {
        let run = home.run(&command.replace("ID", &id), "");
        assert_eq!(run.err.matches("mistake in line 1").count(), 1, "{command}: {run:?}");
    }
}

#[test]
fn a_setting_takes_effect_at_once_and_only_it_is_stored() {
    let home = Home::new();
    let run = home.run("--speed fast", "o\n99\nlanguage\nklingon\nja\n7\non\n\nhelp\n");
    assert_eq!(run.out.matches("not one of the choices").count(), 2, "{}", run.out);
    assert!(run.out.contains("o: 設定") && run.out.contains("入力して Enter"), "{}", run.out);
    let stored = home.read("settings.toml");
    for line in ["lang = \"ja\"", "screen_reader = true", "speed = \"normal\""] {
        assert!(stored.contains(line), "{stored}");
    }
}

#[test]
fn ascii_output_has_nothing_else() {
    for (game, answer) in
        [("old-maid", "1\n"), ("poker --hands 3", "hint\ncall\n"), ("ogi", "help\ne4\nresign\n")]
    {
        let run = Home::new().run(&format!("{game} --level 1 --ascii"), answer.repeat(999));
        assert!(run.out.is_ascii() && run.last_line().starts_with("Result:"), "{}", run.out);
    }
}

#[test]
fn an_endless_line_is_refused_and_the_game_is_kept() {
    let home = Home::new();
    let run = home.run("ogi --level 1", "e".repeat(3 << 20));
    assert!(
        run.status == 1
            && run.err.contains("longer than the limit")
            && run.last_line().contains("saved"),
        "{run:?}"
    );
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in
        ["poker league --entrants 10000 --minutes 1", "old-maid --level 1", "completions bash"]
    {
        let home = Home::new();
        let mut child = home.spawn(arguments);
        child.stdout.take().unwrap().read_exact(&mut [0; 1]).unwrap();
        let run = crate::support::finish(child, "help\n".repeat(999));
        assert_eq!((run.status, run.err.as_str()), (0, ""));
    }
}
