//! The full screen, and line mode on a terminal, in a pseudo-terminal.

use crate::support::Home;
use crate::support::terminal::Terminal;

#[test]
fn old_maid_is_played_from_the_menu_to_its_end_by_keys() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--seed 1 --speed instant");
    terminal
        .wait_for("Three games")
        .send("1ojjjhh\r")
        .press_until("\r", "Podium")
        .wait_for("Tells");
    terminal.send("q").wait_for("Unfinished games: 0").send("s").wait_for("Played").send("qq");
    assert!(terminal.finish() && terminal.is_restored());
    assert!(home.read("choices.json").contains("\"rounds\":1"));
}

#[test]
fn a_league_is_played_to_its_end_by_keys_and_has_a_rematch() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "poker --level 3 --hands 3 --seed 1 --speed instant");
    terminal
        .wait_for("t hint")
        .send_until_taken("f", "Hand 2 of 3")
        .press_until("c", "wins the league");
    terminal
        .send_until_taken("2", "VPIP")
        .send("3")
        .wait_for("Equity")
        .send_until_taken("r", "Hand 1 of 3")
        .send("q");
    assert!(terminal.finish() && terminal.screen().contains("The game is saved"));
}

#[test]
fn ogi_is_played_to_mate_by_mouse_cursor_and_typing() {
    let home = Home::new();
    let mut terminal =
        Terminal::open(&home, "ogi --players Ann,Ben --position k7/8/8/8/3N4/7r/8/2R3K1_RF/_J/j");
    // Squares are five columns wide and two rows high, and a8 starts at column 3, row 2.
    let click = |terminal: &mut Terminal, file: u16, rank: u16| {
        _ = terminal.click(5 + 5 * file, 2 + 2 * (8 - rank))
    };
    terminal.wait_for("Ann: pick a piece");
    click(&mut terminal, 3, 4);
    click(terminal.wait_for("A knight jumps"), 2, 6);
    terminal
        .wait_for("Nc6")
        .send("h3h4\r")
        .wait_for("Rh4")
        .send("jjjjjjhhhhhhhll\rh\r")
        .wait_for("Rb1")
        .send("Rh5\r")
        .wait_for("Rh5");
    click(terminal.send("\t").wait_for("Drop the fu"), 0, 7);
    // The last piece in sente's hand, at the right end of the line under the board.
    click(terminal.wait_for("uchifuzume").click(41, 19).wait_for("Drop the rook"), 0, 7);
    terminal
        .wait_for("Result: Ann wins as sente, by checkmate")
        .wait_for("Sente's chances")
        .click_on("q back");
    assert!(terminal.finish() && terminal.screen().contains("Result: Ann wins"));
}

#[test]
fn a_clock_that_runs_out_ends_the_game_in_both_front_ends() {
    for flags in ["", "--plain"] {
        Terminal::open(&Home::new(), &format!("ogi --level 1 --clock 0.01+0 {flags}"))
            .wait_for("wins as gote, by time");
    }
}

#[test]
fn no_window_size_ends_a_game() {
    for game in ["old-maid", "poker", "ogi"] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &format!("{game} --level 1"));
        terminal.wait_for("q save and leave").resize(60, 20).wait_for("at least 80×24");
        for (columns, rows) in [(0, 0), (1, 1), (200, 0), (0, 60), (300, 90), (79, 24)] {
            terminal.resize(columns, rows).send("\x1b[D").wait_until_idle();
        }
        terminal
            .wait_for("at least 80×24")
            .resize(80, 24)
            .wait_for("q save and leave")
            .send("\x03");
        assert!(terminal.finish());
    }
}

#[test]
fn the_terminal_is_put_back_however_the_program_ends() {
    for ending in ["q", "\x03", "TERM", "HUP"] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "ogi --level master --side gote --clock 600+0");
        assert!(!terminal.wait_for("is thinking").is_restored());
        let by_key = ending.len() == 1;
        if by_key {
            terminal.send(ending)
        } else {
            terminal.signal(ending)
        };
        assert_eq!(terminal.finish(), by_key);
        assert!(terminal.is_restored() && home.saves().len() == 1, "{ending:?}");
    }
}

#[test]
fn the_terminal_is_put_back_around_ctrl_z() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.wait_for("Three games").send("\x1a").wait_until(Terminal::is_restored);
    terminal.continue_job().wait_for("Three games").send("q");
    assert!(terminal.finish() && terminal.is_restored());
}

#[test]
fn the_same_seed_and_decisions_give_the_same_step_log_in_both_front_ends() {
    for (game, answer, key, stop) in [
        ("old-maid --level 4", "\n", "\r", "Round 2/3"),
        ("poker --level 3 --hands 9", "call\n", "c", "Hand 3 of"),
        ("ogi --level 3", "Na3\n", "Na3\r", "Na3"),
    ] {
        let on_screen = Home::new();
        let in_lines = Home::new();
        let game = format!("{game} --seed 4 --speed instant");
        let mut terminal = Terminal::open(&on_screen, &game);
        terminal
            .press_until(key, stop)
            .wait_until(|terminal| !terminal.screen().contains("thinking"))
            .send("\x03")
            .finish();
        in_lines.run(&game, answer.repeat(16));
        let mut logs =
            [on_screen, in_lines].map(|home| std::fs::read_to_string(&home.saves()[0]).unwrap());
        logs.sort_by_key(String::len);
        let [shorter, longer] = logs;
        assert!(shorter.lines().count() > 2 && longer.starts_with(&shorter), "{shorter}\n{longer}");
    }
}

#[test]
fn line_mode_wipes_the_scrollback_before_a_hand_over_and_shows_its_progress() {
    let home = Home::new();
    let mut terminal =
        Terminal::open(&home, "old-maid --plain --players Ann,Ben --cpus 0 --seed 1 --speed fast");
    terminal.wait_for("nobody else can see").send_until_taken("\r", "'s hand: 1:");
    let seen = terminal.raw.len();
    terminal.send("\r").wait_until(|terminal| {
        !terminal.screen().contains("'s hand") && terminal.screen().contains("nobody else")
    });
    assert!(!terminal.screen().contains(['♠', '♥', '♦', '♣']));
    assert!(String::from_utf8_lossy(&terminal.raw[seen..]).contains("\x1b[3J"));
    assert!(String::from_utf8_lossy(&terminal.raw).contains("/53"));
}

#[test]
fn line_mode_takes_a_short_first_answer_and_never_folds_a_hand_unseen() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "poker --plain --hands 9 --seed 2 --speed instant");
    terminal
        .wait_for("Beginner")
        .send("2\r")
        .wait_for("fold, call")
        .send("f\rf\r")
        .wait_for("does not count");
    assert!(
        !terminal
            .wait_for("Hand 2 of 9")
            .send("quit\r")
            .wait_for("saved")
            .screen()
            .contains("Hand 3")
    );
}

#[test]
fn ctrl_c_stops_a_search_and_keeps_its_best_move() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "ogi best --movetime 600000 --threads 1");
    assert!(!terminal.wait_for("left").send("\x03").finish());
    assert!(terminal.screen().contains("nodes)"));
}
