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
    assert!(terminal.wait_for("Result: Ann wins").send("\r").finish());
}

#[test]
fn help_in_a_rated_game_is_asked_about_first_and_erases_no_loss() {
    for help in ["hint\r", "undo\r"] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "ogi --plain --rung 1 --speed instant");
        terminal.wait_for("Your move").send("e2e4\r").wait_for("CPU (Rung 1) plays").send(help);
        terminal.wait_for("counts as a loss").send("no\r").send(help);
        terminal.send("yes\r").wait_for("goes on as practice").send("resign\ryes\r");
        assert!(terminal.wait_for("Your rating is").send("\r").finish());
        assert_eq!(String::from_utf8_lossy(&terminal.raw).matches("however it ends").count(), 2);
    }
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
        // Each Enter but the few that did skip something is told why it was no answer.
        assert!(output.matches("counted as a skip").count() > 250, "{output}");
        assert!(output.matches("'s hand").count() <= usize::from(players == "Ann"));
    }
}
