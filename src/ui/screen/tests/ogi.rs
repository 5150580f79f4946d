//! Ōgi's screens. What the engine says changes with it, so that is in no snapshot.

use std::time::Instant;

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::layout::{Position, Size};

use super::LANGUAGES;
use super::harness::{Harness, display, options};
use crate::ogi::game::Game;
use crate::ogi::lessons::COURSE;
use crate::ogi::notation::Notation;
use crate::ogi::rules;
use crate::random::Seed;
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::store::problem_book::Series;
use crate::ui::StartAt;
use crate::ui::key::Key;
use crate::ui::screen::canvas::SMALLEST;
use crate::ui::text::Text;

const LARGER: [Size; 3] = [Size::new(110, 33), Size::new(130, 40), Size::new(160, 48)];

fn study() -> StartAt {
    StartAt::Analysis(Box::new(Game::new(rules::Position::start()).into()))
}

/// Where a square is at 80×24 in English.
fn place_of(square: &str) -> Position {
    let square = rules::Square::parse(square).unwrap();
    Position::new(5 + 5 * u16::from(square.file()), 17 - 2 * u16::from(square.rank()))
}

#[test]
fn ogi_screens() {
    for text in LANGUAGES {
        let mut harness = Harness::playing(options(GameKind::Ogi, "Ann,Ben"), text);
        harness
            .type_in("\n")
            .photograph("a chosen piece")
            .press(Key::Esc)
            .type_in("d1c3\ng8f6\nc3d5\nNd5\nh2h4\n");
        harness
            .press(Key::Tab)
            .photograph("a drop")
            .type_in("a7a4\n")
            .photograph("a refusal")
            .type_in("e7")
            .photograph("typing");
        harness
            .press(Key::Esc)
            .type_in("x")
            .photograph("resigning")
            .type_in("y")
            .await_text(&text.chances_title());
        let mistake = if text == Text::English { "Id5??" } else { "▲d5姫??" };
        let grade = if text == Text::English { "is a blunder" } else { "は大悪手" };
        harness.await_text(mistake).press_until("m", grade);
        harness.type_in("t").await_text(&text.retry_title(3));
        harness.type_in("c3d5\n").await_text(grade);
        harness.type_in("qa").await_text(&text.analysis_board());
        harness.compare("ogi", text);

        let mut harness = Harness::new(StartAt::Problems(Series::Mates, Some(0)), display(text));
        harness
            .photograph("a problem")
            .type_in("t")
            .photograph("its first hint")
            .compare("puzzles", text);
    }
}

#[test]
fn the_ogi_review() {
    for text in LANGUAGES {
        let position = "k^7/8/2N5/8/8/8/8/1R5K^ R/ J/j".parse().ok();
        let mut harness =
            Harness::playing(GameOptions { position, ..options(GameKind::Ogi, "Ann,Ben") }, text);
        harness
            .type_in("R*a7\n")
            .await_text(&text.chances_title())
            .await_screen("the end of the review", |screen| !screen.contains('%'))
            .photograph("the review")
            .compare("ogi_review", text);
    }
}

#[test]
fn a_piece_can_be_dragged_and_looking_back_undoes_nothing() {
    let mut harness = Harness::playing(options(GameKind::Ogi, "Ann,Ben"), Text::English);
    harness.screen();
    for [from, to] in [["e2", "e4"], ["g8", "g8"], ["g8", "f6"]] {
        harness.click(place_of(from)).screen();
        harness.app.let_go(place_of(to), Instant::now());
        harness.screen();
    }
    let present = harness.screen();
    assert!(present.contains("Fe4") && present.contains("Nf6"), "{present}");
    assert!(harness.type_in("<<").screen().contains("after move 0 of 2"));
    assert_eq!(harness.type_in("\n").screen(), present);
}

#[test]
fn every_lesson_fits_and_the_last_leads_to_a_game() {
    for text in LANGUAGES {
        let mut harness = Harness::new(StartAt::Lessons(None), display(text));
        harness.photograph("the first lesson").type_in("h1h2\n").photograph("a miss");
        for lesson in COURSE {
            let mv = Notation::Letters.write(&lesson.position(), lesson.solutions()[0]);
            harness.type_in("tt").await_text(&text.topic(lesson.topic));
            harness.type_in(&format!("/{mv}\n\n"));
        }
        harness.photograph("the first game").compare("lessons", text);
    }
}

#[test]
fn the_help_does_not_take_the_key_for_a_comment_for_a_heading() {
    let mut harness = Harness::new(study(), display(Text::English));
    let screen = harness.type_in("e4\n?").screen();
    assert!(screen.contains(" #   "), "{screen}");
}

#[test]
fn the_analysis_board_takes_a_paste_whole_or_not_at_all() {
    for text in LANGUAGES {
        let mut harness = Harness::new(study(), display(text));
        harness.app.paste("1. e4 e5\r\n\r\n2. Nf3 Ke3");
        harness
            .await_text("\"Ke3\"")
            .type_in("p")
            .await_text(&rules::Position::start().feen()[..20]);
        harness.app.paste("1. e4 e5\r\n\r\n2. Nf3");
        harness.type_in("<<d5\n").await_text(&text.side_line(2));
        harness.type_in("=").await_text(&text.main_line());
        harness.type_in("xcI").press(Key::Tab).type_in("ff").photograph("the editor");
        harness.type_in("\np").await_text("4k^3/8/8/8/4I3/8/8/4K^3 /2f J/j");
        harness.type_in("y").photograph("playing on").compare("study", text);
    }
}

#[test]
fn a_review_from_the_analysis_board_brings_its_lines_back_to_it() {
    let text = Text::English;
    let mut harness = Harness::new(study(), display(text));
    harness.app.paste("Ic3 Nf6 Id5");
    harness.type_in("\n/retry 3\n").await_text(&text.retry_title(3)).type_in("/quit\n");
    let screen = harness.type_in("a").screen();
    assert!(
        screen.contains("3.Id5??") && screen.contains("├ 3.") && screen.contains("4.Nxd5"),
        "{screen}"
    );
}

#[test]
fn the_tree_shows_every_line_and_a_click_goes_to_a_move() {
    let mut harness = Harness::new(study(), display(Text::English));
    harness.app.paste("1. e4 e5 {Solid.}\n(1... d5 2. d4 (2. Nc3!)) 2. Nf3");
    let screen = harness.screen();
    let (row, line) =
        screen.lines().enumerate().find(|(_, line)| line.contains("│ ├ 3.Nc3!")).unwrap();
    let column = line.split("3.Nc3").next().unwrap().chars().count();
    harness.click(Position::new(column as u16, row as u16)).await_text("3. Nc3! · side line");
    harness.type_in("++").await_text("3. Nc3! · main line · saved");
    assert!(!harness.type_in("-y").screen().contains("3.Nc3"));
}

#[test]
fn the_board_grows_to_fill_a_large_window() {
    let mut harness = Harness::playing(options(GameKind::Ogi, "Ann,Ben"), Text::English);
    harness.size = Size::new(160, 48);
    let screen = harness.screen();
    let row_of = |name| screen.lines().skip(1).position(|line| line.contains(name)).unwrap();
    assert_eq!(row_of("Ann") - row_of("Ben"), 42, "{screen}");
}

#[test]
fn a_timed_run_ends_with_its_time() {
    let text = Text::English;
    let mut harness = Harness::new(StartAt::Training, display(text));
    harness.type_in("t\n>").await_text("Solved 0 · Missed 1");
    harness.room_config().clock.leap(180_000);
    harness.await_text(&text.run_is_over(0));
}

#[test]
fn after_a_game_one_key_starts_the_next_rung() {
    let mut harness = Harness::playing(options(GameKind::Ogi, "Ann"), Text::English);
    harness.type_in("e2e4\n").await_text("Ann: pick").type_in("xy").await_text("n play rung");
    let screen = harness.screen();
    let rung = screen.split("n play rung ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(screen.contains(&format!("Next, try rung {rung}.")), "{screen}");
    harness.press_until("n", "x resign");
}

#[test]
fn no_input_breaks_the_analysis_board_or_the_lessons() {
    let mut keys = vec![Key::Esc, Key::Tab, Key::Up, Key::Down, Key::Left, Key::Right, Key::End];
    keys.extend("ttttt<>=uxyvp!#+-abKkIFnmcse4".chars().map(Key::Char).chain([Key::Enter; 6]));
    for seed in 0..4 {
        let mut rng = Seed(seed).stream("monkey", 1);
        let start = if seed < 3 { study() } else { StartAt::Lessons(Some(12)) };
        let mut harness = Harness::new(start, display(LANGUAGES[seed as usize % 2]));
        for _ in 0..200 {
            harness.size =
                if rng.random_ratio(1, 8) { *LARGER.choose(&mut rng).unwrap() } else { SMALLEST };
            harness.press(*keys.choose(&mut rng).unwrap()).screen();
            let [from, to] =
                [(); 2].map(|()| Position::new(rng.random_range(0..80), rng.random_range(0..21)));
            harness.click(from).screen();
            harness.app.let_go(to, Instant::now());
        }
    }
}

#[test]
fn what_the_forms_hint_offers_can_be_typed_as_it_is() {
    for (keys, shown) in
        [("r3\n", "Rung 3"), ("r12\n", "Rung 12"), ("ojjr3\n\n", "Rung 3"), ("ojKen\n\n", "Ken")]
    {
        let mut harness = Harness::at_the_menu(display(Text::English));
        let screen = harness.type_in("3").type_in(keys).screen();
        assert!(screen.contains(shown) && screen.contains("x resign"), "{screen}");
    }
}

#[test]
fn help_in_a_rated_game_is_asked_about_first_and_erases_no_loss() {
    for help in ["t", "u"] {
        let mut harness = Harness::playing(options(GameKind::Ogi, "Ann"), Text::English);
        harness
            .type_in("e2e4\n")
            .await_text("Ann: pick")
            .type_in(help)
            .await_text("counts as a loss");
        assert!(harness.type_in("n").screen().contains("Ōgi · rated  "));
        assert!(harness.type_in(help).type_in("y").screen().contains("rated as a loss"));
        harness.type_in("xy").await_text("Your rating is");
        let profile = harness.room_config().home.profiles().read(&"Ann".parse().unwrap()).unwrap();
        assert_eq!(profile.rated_games[0].outcome, crate::ogi::rating::RatedResult::Lost);
    }
}
