//! Line mode for a screen reader.

use crate::support::Home;

/// Symbols, graphs, the title's art, and the gaps that line up a table or a board.
fn assert_only_words(output: &str) {
    for line in output.lines() {
        let has_art = line.contains(|c: char| "♠♥♦♣·→×…|\\\x1b\r".contains(c))
            || line.contains(|c| ('▁'..='█').contains(&c))
            || line.contains("  ");
        assert!(!has_art, "{line:?}");
    }
}

#[test]
fn every_game_and_list_is_told_in_words_in_both_languages() {
    for lang in ["en", "ja"] {
        let home = Home::new();
        home.write("settings.toml", format!("screen_reader = true\nlang = '{lang}'"));
        for (command, input) in [
            ("old-maid --level 4 --seed 1 --color always", "\n".repeat(999)),
            ("poker --level 2 --seed 1 --minutes 1", "leaders\nhint\ncall\n".repeat(999)),
            ("ogi --level 1 --clock 5+3", "e2e4\nboard\nmoves\nhint\nflip\nresign\n".into()),
            ("ogi --level 1 --players Bartholomew_the_Third", "e2e4\n".into()),
            ("ogi puzzles --number 35", "I*c8\nboard\nhint\n".into()),
            ("", "s\no\n\ng\ndelete 1\nno\nr\n1\n".into()),
            ("stats", String::new()),
            ("games", String::new()),
        ] {
            let run = home.run(command, input);
            assert_eq!((run.status, run.err.as_str()), (0, ""), "{command}");
            assert_only_words(&run.out);
        }
    }
}

#[test]
fn the_same_answers_play_the_same_game_as_without_it() {
    for (game, answer) in [("old-maid", "1\n"), ("poker --hands 9", "call\n")] {
        let [written, spoken] = ["", "--screen-reader"].map(|flag| {
            Home::new().run(&format!("{game} --level 2 --seed 3 {flag}"), answer.repeat(999))
        });
        assert!(spoken.last_line().starts_with("Result:"));
        assert_eq!(spoken.last_line(), written.last_line());
    }
}

#[test]
fn moves_name_their_piece_and_the_board_comes_on_request() {
    let play = |input| Home::new().run("ogi --players Ann,Ben --screen-reader", input).out;
    let unasked = play("Nf3\ne7e5\nundo\nredo\nresign\n");
    assert!(unasked.contains("Ann plays g1-f3, knight from g1 to f3\n"), "{unasked}");
    assert_eq!(unasked.matches("Ben plays e7-e5, fu from e7 to e5\n").count(), 2);
    assert!(!unasked.contains("On the board"));
    assert!(play("Nf3\nboard\n").contains("knight on b1, f3;"));

    let puzzle = Home::new().run("ogi puzzles --number 35 --screen-reader", "I*c8\n").out;
    assert_eq!(puzzle.matches("On the board for sente").count(), 1, "{puzzle}");
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_is_line_mode_and_nothing_is_redrawn() {
    let home = Home::new();
    let arguments = "old-maid --level 1 --seed 1 --speed fast --screen-reader";
    let mut terminal = crate::support::terminal::Terminal::open(&home, arguments);
    assert!(terminal.wait_for("[default ").send("quit\r").finish());
    let output = String::from_utf8(terminal.raw.clone()).unwrap().replace("\r\n", "\n");
    assert_only_words(&output);
    assert_eq!(output.matches("Round 1 of 3").count(), 1);
}
