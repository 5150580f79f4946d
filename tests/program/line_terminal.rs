//! Line mode with a person at a terminal.

use crate::support::Home;
use crate::support::terminal::Terminal;

#[test]
fn resigning_is_asked_about_first() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "ogi --plain --players Ann,Ben");
    terminal.wait_for("Ann (sente) to move").send("resign\r").wait_for("Ann, do you resign?");
    terminal.send("\r").send("e2e4\r").wait_for("Ben (gote) to move");
    terminal.send("resign\r").wait_for("Ben, do you resign?").send("yes\r");
    assert!(terminal.wait_for("Result: Ann wins").finish());
}

#[test]
fn a_run_of_enters_that_skips_the_deal_answers_no_question() {
    for (players, question) in [("Ann", "]> "), ("Ann,Ben", "nobody else can see")] {
        let home = Home::new();
        let arguments = format!("old-maid --plain --level 1 --seed 1 --players {players}");
        let mut terminal = Terminal::open(&home, &arguments);
        // They wait in the terminal, so each is read as soon as the last has been.
        terminal.send(&"\r".repeat(300)).send("quit\r");
        assert!(terminal.finish());
        let output = String::from_utf8_lossy(&terminal.raw);
        assert!(output.contains(question) && !output.contains("Ann draws"), "{output}");
        assert_eq!(output.matches("counted as a skip").count(), 1);
        assert!(output.matches("'s hand").count() <= usize::from(players == "Ann"));
    }
}
