//! Every screen at 80×24 in both languages, and screens under random input at any size.

mod coach;
pub mod harness;
mod ogi;
mod two_screens;
mod typing;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use self::harness::{Harness, display, options, text_of};
use super::canvas::{Canvas, LARGEST, SMALLEST};
use super::old_maid::OldMaidStage;
use super::stage::{Scene, ShownEvent, Stage};
use crate::name::Name;
use crate::old_maid::Event;
use crate::old_maid::tour::TABLES;
use crate::random::Seed;
use crate::room::{AnyLink, Status, TimedEvent};
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::ui::key::Key;
use crate::ui::text::Text;
use crate::ui::{DisplayOptions, StartAt};

const LANGUAGES: [Text; 2] = [Text::English, Text::Japanese];

#[test]
fn menu_screens() {
    for text in LANGUAGES {
        let mut harness = Harness::at_the_menu(display(text));
        harness.photograph("title").type_in("o").photograph("settings").type_in("q");
        harness.type_in("1").photograph("Old Maid's page").type_in("o").photograph("its form");
        harness.type_in("je,,\n").photograph("a mistake in the form").press(Key::Esc).type_in("qq");
        harness.type_in("2").photograph("Fast Fold's page").type_in("o").photograph("its form");
        harness.type_in("qq3").photograph("Ōgi's page").type_in("o").photograph("its form");
        harness
            .type_in("?")
            .photograph("help")
            .type_in("q\nqr")
            .photograph("saves")
            .type_in("d")
            .photograph("deleting a save")
            .type_in("n\n")
            .await_text(&text.key_resign())
            .type_in("xyqg")
            .photograph("the library")
            .type_in("d")
            .photograph("deleting a finished game")
            .type_in("nqs")
            .photograph("statistics")
            .type_in("3")
            .photograph("everyone's statistics");
        harness.size = Size::new(40, 5);
        harness.photograph("too small").compare("menu", text);
    }
}

#[test]
fn old_maid_screens() {
    for text in LANGUAGES {
        let mut harness = Harness::playing(options(GameKind::OldMaid, "Ann"), text);
        harness.press_until("\n", &format!("Enter {}", text.key_draw())).photograph("drawing");
        harness
            .press_until("\n", &format!("Enter {}", text.key_place()))
            .photograph("placing the joker");
        harness.press_until("\n", &text.round_table(1)).photograph("after a round");
        harness
            .press_until("\n", &text.key_rematch())
            .photograph("the podium")
            .type_in("2")
            .photograph("skill beside luck")
            .type_in("3")
            .photograph("the tells")
            .type_in("v")
            .photograph("the replay")
            .compare("old_maid", text);
    }
}

#[test]
fn the_days_challenge_screens() {
    for text in LANGUAGES {
        let start = StartAt::Today(Some(jiff::civil::date(2025, 6, 15)));
        let mut harness = Harness::new(start, display(text));
        harness.type_in("\n").photograph("a hand to read").type_in("1\n1\n1\n1\n1");
        harness.photograph("the last answer").type_in("\n\n");
        for _ in 0..5 {
            harness.await_text(&text.drill_question()).type_in("c");
            harness.await_text(&format!("Enter {}", text.key_next_spot())).type_in("\n");
        }
        harness.type_in("\nx").photograph("giving up").type_in("q");
        harness.photograph("a past day").compare("today", text);
    }
}

#[test]
fn a_game_of_the_tour_earns_a_hunt_and_a_proof_opens_the_next_table() {
    for (text, size) in
        [(Text::English, SMALLEST), (Text::Japanese, SMALLEST), (Text::English, LARGEST)]
    {
        let mut harness = Harness::new(StartAt::Tour, display(text));
        harness.size = size;
        let (profiles, name) = (harness.app.context.home.profiles(), Name::of_our_own("Player"));
        for (table, rival) in TABLES.iter().map(|table| table.rival).enumerate() {
            let screen = harness.type_in("j\n").screen();
            if table + 1 < TABLES.len() {
                assert!(screen.contains(&text.table_is_closed(text.rival(rival))), "{screen}");
                harness.type_in("k\n");
            }
            harness.press_until("\n", &text.key_rematch()).type_in("v\nq2\n");
            let notes = profiles.read(&name).unwrap().tour.unwrap().notes[table].clone();
            for hand in notes.hunt.unwrap().hands() {
                harness.type_in(&format!("{}\n", hand.joker + 1));
            }
            assert!(harness.screen().contains(&text.tour_progress(table + 1, TABLES.len())));
        }
        assert!(harness.type_in("nhhq").screen().contains(&text.tour_is_over()));
    }
}

#[test]
fn old_maid_animations() {
    for text in LANGUAGES {
        let mut harness = Harness::at_the_menu(display(text));
        let room_config = harness.room_config();
        let Ok(AnyLink::OldMaid(mut link)) =
            AnyLink::start(&options(GameKind::OldMaid, "Ann"), &room_config)
        else {
            panic!()
        };
        let mut stage = OldMaidStage::new(&link.first_view());
        loop {
            let update = link.poll().update;
            if update.status == Status::Asked {
                break;
            }
            for TimedEvent { event, .. } in &update.events {
                stage.show(event, &update.view, text);
                if matches!(
                    event,
                    Event::Discarded { .. } | Event::Arranged { .. } | Event::Offered { .. }
                ) {
                    continue;
                }
                let scene = Scene {
                    view: &update.view,
                    on_show: Some(ShownEvent { event, progress: 0.55 }),
                    is_asked: false,
                    is_over: false,
                    holds_everyone: true,
                    is_hosted: false,
                    context: &harness.app.context,
                    now: 0,
                    text,
                };
                let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, SMALLEST)));
                let mut canvas = Canvas::new(&mut buffer, display(text));
                stage.draw(&scene, &mut canvas);
                assert!(!canvas.finish().overflowed);
                harness.album += &(text_of(&buffer) + "\n");
            }
        }
        harness.compare("old_maid_animations", text);
    }
}

#[test]
fn poker_screens() {
    for text in LANGUAGES {
        let mut harness = Harness::playing(options(GameKind::Poker, "Ann"), text);
        harness.photograph("a decision").type_in("r1\n").photograph("a raise that is too small");
        harness.press(Key::Esc).type_in("p").photograph("paused").type_in("\n");
        harness
            .press_until("c", &format!("Enter {}", text.key_continue()))
            .photograph("a showdown");
        harness
            .press_until("c\n", &text.key_rematch())
            .photograph("the ranking")
            .type_in("2")
            .photograph("the figures")
            .compare("poker", text);
    }
}

#[test]
fn a_hand_over_shows_no_hand_takes_a_click_and_ignores_keys_typed_before_it() {
    for (game, text) in [(GameKind::OldMaid, Text::English), (GameKind::Poker, Text::Japanese)] {
        let mut harness = Harness::playing(options(game, "Ann,Ben"), text);
        let is_old_maid = game == GameKind::OldMaid;
        let call = |name| if is_old_maid { text.turn_to_look(name) } else { text.hand_over(name) };
        let typed_early = Instant::now();
        let mut hand_overs = 0;
        while !harness.screen().contains(&text.key_rematch()) {
            let screen = harness.screen();
            let Some(row) = screen
                .lines()
                .position(|it| it.contains(&call("Ann")) || it.contains(&call("Ben")))
            else {
                harness.type_in(
                    if screen.contains(&text.key_raise()) || screen.contains(&text.key_bet()) {
                        "c"
                    } else {
                        "\n"
                    },
                );
                continue;
            };
            // Old Maid's discards are in the middle, and its last line tells of a pair. In poker
            // every hand-over comes before the flop.
            let hands: String = match is_old_maid {
                true => screen.lines().skip(15).take(6).collect(),
                false => screen.clone(),
            };
            assert!(!hands.contains(['♠', '♥', '♦', '♣']) && !screen.contains('★'), "{screen}");
            hand_overs += 1;
            if hand_overs == 1 {
                harness.photograph("the hand-over").compare("hand_over", text);
            }
            harness.app.press(Key::Enter, typed_early);
            let after = harness.screen();
            assert!(after.lines().skip(1).eq(screen.lines().skip(1)), "{after}");
            assert!(after.contains(&text.key_too_soon()), "{after}");
            let after = harness.click(Position::new(40, row as u16)).screen();
            assert!(after.lines().skip(1).ne(screen.lines().skip(1)), "{after}");
        }
        assert!(hand_overs > 3);
    }
}

#[test]
fn in_hot_seat_a_player_never_sees_a_card_that_only_the_other_knows() {
    let text = Text::English;
    let mut harness = Harness::playing(options(GameKind::Poker, "Ann,Ben"), text);
    let mut own_cards = Vec::new();
    while own_cards.len() < 2 {
        let screen = harness.type_in("\n").screen();
        let cards: BTreeSet<_> = screen
            .split(['│', ' ', '\n'])
            .filter(|word| word.contains(['♠', '♥', '♦', '♣']))
            .map(String::from)
            .collect();
        assert_eq!(cards.len(), 2, "{screen}");
        own_cards.push(cards);
        harness.type_in("c");
    }
    assert!(own_cards[0].iter().all(|card| !own_cards[1].contains(card)));
}

#[test]
fn type_ahead_and_a_held_key_cannot_call_an_all_in() {
    let text = Text::English;
    let mut options = GameOptions { hands: Some(300), ..options(GameKind::Poker, "Ann") };
    options.entrants = 12;
    let mut harness = Harness::playing(options, text);
    let typed_early = Instant::now();
    let screen = harness.press_until("c\n", "call all in").screen();
    // A key that went down before the bet came, and repeats for as long as it is held.
    let held = std::iter::successors(Some(typed_early), |&at| Some(at + Duration::from_millis(30)));
    for at in held.take_while(|&at| at < Instant::now() + Duration::from_secs(2)) {
        harness.app.press(Key::Char('c'), at);
        assert!(harness.screen().contains("call all in"), "{screen}");
    }
    assert!(!harness.type_in("c").screen().contains("call all in"));
}

#[test]
fn no_input_and_no_window_size_breaks_a_screen() {
    let names = "Wolfeschlegelsteinhausen,寿限無寿限無五劫の擦り切";
    let mut keys = vec![
        Key::Esc,
        Key::Tab,
        Key::Backspace,
        Key::Up,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::End,
        Key::PageUp,
    ];
    keys.extend("cccccfrtuyvpxa1234589e/歩.=".chars().map(Key::Char).chain([Key::Enter; 12]));
    for seed in 0..36 {
        let mut rng = Seed(seed).stream("monkey", 0);
        let game = GameKind::ALL[seed as usize % 3];
        let mut options = GameOptions {
            seed: Some(Seed(seed)),
            ..options(game, if seed % 4 == 0 { names } else { &names[..24] })
        };
        options.cpus = rng.random_range(1..8);
        options.rounds = [1, 4, 20][rng.random_range(0..3)];
        let mut display =
            DisplayOptions { color: rng.random(), ..display(LANGUAGES[rng.random_range(0..2)]) };
        display.settings.ascii = seed % 4 == 1;
        let mut harness = Harness::new(StartAt::Play(Box::new(options)), display);
        for _ in 0..500 {
            let sizes = [
                SMALLEST,
                SMALLEST,
                Size::new(110, 33),
                Size::new(rng.random_range(0..170), rng.random_range(0..50)),
                Size::ZERO,
            ];
            harness.size =
                if rng.random_ratio(1, 8) { *sizes.choose(&mut rng).unwrap() } else { SMALLEST };
            let screen = harness.press(*keys.choose(&mut rng).unwrap()).screen();
            assert!(
                screen.is_ascii()
                    || !display.settings.ascii
                    || display.text == Text::Japanese
                    || screen.contains('歩'),
                "{screen}"
            );
            harness.app.click(
                Position::new(rng.random_range(0..80), rng.random_range(0..21)),
                Instant::now(),
            );
        }
    }
}
