//! What terminals really send, and what happens to them.

use std::io::Read;

use portable_pty::{PtySize, native_pty_system};

use crate::support::Home;
use crate::support::terminal::{Terminal, let_a_clock_run_out, shell};

const POKER: &str = "poker --level 2 --seed 1 --speed instant --hands 20";

#[test]
fn a_paste_is_text_and_never_commands() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, POKER);
    // Once a raise can be begun, any key would be taken for a command.
    terminal.wait_for("t hint").send_until_taken("r", "raise to").send("\x1b");
    terminal.wait_until(|terminal| !terminal.screen().contains("raise to"));
    assert!(terminal.emulator.screen().bracketed_paste());
    terminal.send("\x1b[200~data\n\x1b[201~r\x1b[200~7。5\x1b[201~").wait_for("raise to 7.5");
    assert!(terminal.send("\x03").finish() && !terminal.emulator.screen().bracketed_paste());
}

#[test]
fn esc_cancels_even_when_the_next_key_is_joined_to_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "ogi --players Ann,Ben");
    terminal.wait_for("pick a piece").send("x").wait_for("do you resign");
    terminal.send("\x1by").wait_for("pick a piece").send("e2e4\n").wait_for("Fe4");
    assert!(terminal.send("\x03").finish() && terminal.screen().contains("saved"));
}

#[test]
fn a_flood_of_input_is_read_to_its_end() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "ogi --players Ann,Ben");
    assert!(terminal.wait_for("pick a piece").send(&("z".repeat(3500) + "\x03")).finish());
}

#[test]
fn a_terminal_that_closes_ends_the_program_and_frees_its_save() {
    let home = Home::new();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let script = r#"trap "" HUP; "$PARLOR" ogi --level 1; touch ended"#;
    let mut child = pair.slave.spawn_command(shell(&home, script)).unwrap();
    let mut reader = pair.master.try_clone_reader().unwrap();
    let mut shown = Vec::new();
    while !String::from_utf8_lossy(&shown).contains("leave") {
        let mut chunk = [0; 4096];
        let length = reader.read(&mut chunk).unwrap();
        assert_ne!(length, 0);
        shown.extend(&chunk[..length]);
    }
    drop((reader, pair));
    child.wait().unwrap();
    assert!(home.path().join("ended").exists());
    assert!(home.run("resume", "e2e4\n").out.contains("e2-e4"));
}

#[test]
fn ctrl_z_stops_the_whole_job_and_the_clock() {
    for (flags, prompt) in [("", "pick a piece"), ("--plain", "Ann")] {
        let home = Home::new();
        let game = format!("ogi --players Ann,Ben --clock 0.05+0 {flags}");
        let script = format!(r#"set -m; sh -c '"$PARLOR" {game}; true'; echo shell; read _; fg"#);
        let mut terminal = Terminal::running(shell(&home, &script));
        terminal.wait_for(prompt).send("\x1a").wait_for("shell");
        assert!(terminal.is_restored());
        let_a_clock_run_out("0.05+0");
        terminal.send("\r").wait_until(|terminal| terminal.is_restored() == (flags == "--plain"));
        terminal.send("e2e4\r").wait_for("Fe4").send("quit\r");
        assert!(terminal.finish());
    }
}

#[test]
fn a_read_from_the_background_stops_the_clock_too() {
    let home = Home::new();
    let game = "ogi --players Ann,Ben --clock 0.05+0 --plain";
    let script = format!(r#"set -m; "$PARLOR" {game}; bg; echo shell; read _; fg"#);
    let mut terminal = Terminal::running(shell(&home, &script));
    terminal.wait_for("Ann (sente) to move").send("\x1a").wait_for("shell");
    let_a_clock_run_out("0.05+0");
    terminal.send("\r").send("e2e4\r").wait_for("Fe4").send("quit\r");
    assert!(terminal.finish());
}

#[test]
fn late_word_of_a_refused_read_does_not_stop_a_job_in_the_foreground() {
    let home = Home::new();
    let signaller = "until [ -e begun ]; do sleep 0.1; done; kill -TTIN $$; echo told";
    let script = format!(r#"({signaller}) & exec "$PARLOR" ogi --players Ann,Ben --plain"#);
    let mut terminal = Terminal::running(shell(&home, &script));
    terminal.wait_for("Ann (sente) to move");
    std::fs::write(home.path().join("begun"), "").unwrap();
    terminal.wait_for("told").wait_until_idle();
    terminal.send("e2e4\r").wait_for("Fe4").send("quit\r");
    assert!(terminal.finish());
}

#[test]
fn a_terminal_with_sixteen_colours_gets_only_those() {
    let home = Home::new();
    let script = format!(r#"TERM=xterm-16color COLORTERM= "$PARLOR" {POKER}"#);
    let mut terminal = Terminal::running(shell(&home, &script));
    let codes = String::from_utf8_lossy(&terminal.wait_for("t hint").raw).into_owned();
    assert!(codes.contains("\x1b[3") && !codes.contains("8;5;") && !codes.contains("8;2;"));
    assert!(terminal.send("\x03").finish());
}
