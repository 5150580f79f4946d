//! What is typed or pasted is what happens.

use std::time::Duration;

use ratatui::layout::Position;

use super::harness::{Harness, display, options};
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::store::problem_book::Series;
use crate::store::settings::Speed;
use crate::ui::StartAt;
use crate::ui::key::Key;
use crate::ui::text::Text;

const BRISK: Duration = Duration::from_millis(150);
const STEADY: Duration = Duration::from_millis(400);

fn poker() -> Harness {
    Harness::playing(options(GameKind::Poker, "Ann"), Text::English)
}

fn ogi(feen: &str) -> Harness {
    let options = GameOptions { position: feen.parse().ok(), ..options(GameKind::Ogi, "Ann,Ben") };
    Harness::playing(options, Text::English)
}

#[test]
fn the_wager_box_keeps_what_is_typed_and_shows_what_enter_will_bet() {
    let half = poker().type_in("r1/2").screen().split("→ ").nth(1).unwrap()[..14].trim().to_owned();
    for (keys, shown) in [
        ("r7。5", "raise to 7.5"),
        ("r50%", &half),
        ("15", "raise to 15"),
        ("5.5", "raise to 5.5"),
        ("8", "raise to 8"),
        ("r2x5", "(not a bet)"),
        ("r999", "(not a bet)"),
    ] {
        let screen = poker().spell(keys, BRISK).screen();
        assert!(screen.contains(&format!(": {}_", keys.trim_start_matches('r'))), "{screen}");
        assert!(screen.contains(&format!("→ {shown}")), "{screen}");
    }
    let mut harness = poker();
    harness.type_in("r75").press(Key::Left).type_in(".\n");
    let save = harness.home.path().join("saves").read_dir().unwrap().next().unwrap().unwrap();
    assert!(std::fs::read_to_string(save.path()).unwrap().contains(r#"[0,{"raise_to":750}]"#));
    assert!(poker().type_in("r2x5\n").screen().contains("An amount is"));
}

#[test]
fn a_paste_goes_into_an_open_field_and_is_otherwise_ignored() {
    let mut harness = poker();
    let before = harness.screen();
    harness.app.paste("data\n");
    assert_eq!(harness.screen(), before);
    harness.type_in("r").app.paste("12\r\n");
    assert!(harness.screen().contains("→ raise to 12"));

    let mut harness = Harness::at_the_menu(display(Text::English));
    harness.type_in("3o").press(Key::End).app.paste("k^7/8/2N5/8/8/8/8/1R5K^ R/ J/j\n");
    harness.type_in("\n\n").app.paste("R*a7\n");
    assert!(harness.screen().contains("Move: R*a7_"));
    harness.type_in("\n").await_text("by checkmate");
}

#[test]
fn typing_a_move_or_a_word_runs_no_command_and_plays_no_other_move() {
    const FEEN: &str = "4k^3/8/8/8/8/8/4K^+F1+F/T7 / J/j";
    for gap in [BRISK, STEADY] {
        for (typed, shown) in [
            ("kf3", "Kf3"),
            ("Kf3", "Kf3"),
            ("h4", "Fh4"),
            ("ta2", "Ta2"),
            ("king d3", "Kd3"),
            ("pawn f4", "Ff4"),
            ("kh3", "No king of yours can move to h3"),
            ("Qh5", "The princess is I"),
            ("qh5", "The princess is I"),
            ("yes", "That is not a move"),
            ("undo", "no move of yours to undo"),
            ("resign", "do you resign"),
            ("moves", "e2-d1"),
        ] {
            let mut harness = ogi(FEEN);
            let before = harness.screen();
            let typing = harness.spell(typed, gap).screen();
            assert!(typing.contains(&format!("Move: {typed}_")), "{typing}");
            assert!(typing.lines().take(20).eq(before.lines().take(20)), "{typing}");
            assert!(
                harness.type_in("\n").screen().contains(shown),
                "{typed}:\n{}",
                harness.screen()
            );
        }
        ogi(FEEN).spell("hint\n", gap).await_text("Hint: ");
        let mut puzzle =
            Harness::new(StartAt::Problems(Series::Mates, Some(0)), display(Text::English));
        assert!(puzzle.spell("hint\n", gap).screen().contains("Hint: "));
    }
    assert!(ogi(FEEN).spell("very", BRISK).screen().contains("Move: very_"));
}

#[test]
fn a_letter_that_nothing_follows_is_a_command() {
    let mut harness = ogi("");
    harness.spell("e2e4\ne7e5\n", BRISK).spell("uuy", BRISK);
    assert!(harness.screen().contains("Fe4") && !harness.screen().contains("Fe5"));
    harness.spell("x", BRISK).press(Key::Esc).spell("xy", BRISK).await_text("by resignation");
    assert!(harness.type_in("r").screen().contains("start a rematch?"));
    assert!(harness.type_in("n").screen().contains("by resignation"));
    assert!(harness.type_in("ry").screen().contains("Ben (sente)"));
    assert!(!harness.type_in("q").app.is_running());
}

#[test]
fn a_key_that_is_tapped_to_skip_never_answers_a_question() {
    for (players, tap) in [("Ann", Key::Enter), ("Ann", Key::Pick(0)), ("Ann,Ben", Key::Enter)] {
        let mut display = display(Text::English);
        display.settings.speed = Speed::Slow;
        let start = StartAt::Play(Box::new(options(GameKind::OldMaid, players)));
        let mut harness = Harness::new(start, display);
        for _ in 0..10 {
            harness.press_after(Duration::from_millis(300), tap);
        }
        let question = harness.screen();
        assert!(question.contains("was skipping"), "{question}");
        for _ in 0..50 {
            assert_eq!(harness.press_after(Duration::from_millis(300), tap).screen(), question);
        }
        assert!(!harness.press(tap).screen().contains("was skipping"));
    }
}

#[test]
fn a_click_on_what_has_gone_from_the_screen_does_nothing() {
    let mut harness = Harness::at_the_menu(display(Text::English));
    let row = harness.screen().lines().position(|line| line.contains("Settings")).unwrap();
    let place = Position::new(20, row as u16);
    assert!(harness.click(place).click(place).screen().contains("▸ Language"));
}

#[test]
fn flags_hold_until_a_game_has_begun() {
    let flags = |options: &mut GameOptions| options.rounds = 7;
    let start = StartAt::Menu(Box::new(flags));
    let mut harness = Harness::new(start, display(Text::English));
    let form = harness.type_in("1o").screen();
    assert!(form.contains(" 7"), "{form}");
    assert_eq!(harness.type_in("qq1o").screen(), form);
}
