//! Every screen at 80×24 in both languages, and screens under random input at any size.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use super::app::App;
use super::canvas::{Canvas, SMALLEST, width};
use super::context::Context;
use super::input::Key;
use super::old_maid::OldMaidStage;
use super::stage::{OnShow, Scene, Stage};
use crate::driver::{AnySession, Request};
use crate::level::LevelChoice;
use crate::name::Name;
use crate::old_maid::Event;
use crate::random::Seed;
use crate::store::settings::{Language, Settings, Speed};
use crate::store::{GameKind, Home};
use crate::ui::text::Text;
use crate::ui::{Device, Entry, Look, Surroundings};

const LANGUAGES: [Text; 2] = [Text::English, Text::Japanese];

fn look(text: Text) -> Look {
    let lang = if text == Text::English { Language::En } else { Language::Ja };
    Look::new(Settings { lang, speed: Speed::Instant, ..Settings::default() }, Device::default())
}

fn request(game: GameKind, players: &str) -> Request {
    let mut request = Request { seed: Some(Seed(2)), hands: Some(3), ..Request::default() };
    (request.choices.game, request.choices.players, request.choices.rounds) =
        (game, Name::list(players).unwrap(), 2);
    request.choices.set_level(if game == GameKind::OldMaid {
        LevelChoice::Master
    } else {
        LevelChoice::Medium
    });
    request
}

fn text_of(buffer: &Buffer) -> String {
    let row = |row: Rect| {
        let (mut line, mut x) = (String::new(), 0);
        while x < row.width {
            line += buffer[(x, row.y)].symbol();
            x += width(buffer[(x, row.y)].symbol()).max(1);
        }
        line.trim_end().to_owned()
    };
    buffer.area.rows().map(row).collect::<Vec<_>>().join("\n")
}

/// The app with no terminal, and no waiting for real time.
struct Bench {
    app: App,
    size: Size,
    wakes: Receiver<()>,
    album: String,
    home: TempDir,
}

impl Bench {
    fn new(entry: Entry, look: Look) -> Self {
        let (home, (sender, wakes)) = (tempfile::tempdir().unwrap(), channel());
        let surroundings = Surroundings {
            look,
            home: Home::at(home.path()),
            clock: crate::room::WallClock::started(),
            zone: jiff::tz::TimeZone::UTC,
            trouble: None,
        };
        let context = Context::new(surroundings, Arc::new(move || _ = sender.send(())));
        Self { app: App::new(entry, context), size: SMALLEST, wakes, album: String::new(), home }
    }

    fn playing(request: Request, text: Text) -> Self {
        Self::new(Entry::Play(Box::new(request)), look(text))
    }

    fn screen(&mut self) -> String {
        while self.app.update(self.size) == Some(Duration::ZERO) {}
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.app.draw(&mut buffer);
        let screen = text_of(&buffer);
        let is_too_small = self.size.width < SMALLEST.width || self.size.height < SMALLEST.height;
        assert!(is_too_small || !self.app.drawn.overflowed, "something did not fit:\n{screen}");
        screen
    }

    /// Presses a key well after the screen was drawn.
    fn press(&mut self, key: Key) -> &mut Self {
        self.screen();
        self.app.press(key, Instant::now() + Duration::from_secs(5));
        self
    }

    fn type_in(&mut self, keys: &str) -> &mut Self {
        keys.chars()
            .for_each(|key| _ = self.press(if key == '\n' { Key::Enter } else { Key::Char(key) }));
        self
    }

    fn press_until(&mut self, keys: &str, wanted: &str) -> &mut Self {
        for key in keys.chars().cycle().take(2000) {
            if self.screen().contains(wanted) {
                return self;
            }
            self.type_in(&key.to_string());
        }
        panic!("{wanted:?} never came:\n{}", self.screen());
    }

    /// Waits for background work to put `wanted` on the screen.
    fn await_text(&mut self, wanted: &str) -> &mut Self {
        while !self.screen().contains(wanted) {
            assert!(
                self.wakes.recv_timeout(Duration::from_secs(60)).is_ok(),
                "{wanted:?} never came:\n{}",
                self.screen()
            );
        }
        self
    }

    /// Adds the screen to the album, without what differs between runs.
    fn photograph(&mut self, title: &str) -> &mut Self {
        let folder = self.home.path().to_string_lossy().into_owned();
        let varies = |line: &str| {
            line.contains(&folder)
                || line.contains(&jiff::ZonedDateTime::now().strftime("%Y-").to_string())
        };
        let lines: Vec<_> = self
            .screen()
            .lines()
            .map(|line| if varies(line) { "(a path or a date)" } else { line }.to_owned())
            .collect();
        self.album += &format!(
            "==== {title}\n{}\n",
            lines.join("\n").replace(crate::ui::title::VERSION, "v0.0.0")
        );
        self
    }

    fn compare(&self, name: &str, text: Text) {
        insta::assert_snapshot!(format!("{name}_{text:?}").to_lowercase(), self.album);
    }
}

#[test]
fn menu_screens() {
    for text in LANGUAGES {
        let mut bench = Bench::new(Entry::Menu(Box::new(|_| {})), look(text));
        bench.photograph("title").type_in("o").photograph("settings").type_in("q");
        bench
            .type_in("1")
            .photograph("Old Maid's form")
            .type_in("je,,\n")
            .photograph("a mistake in the form")
            .press(Key::Esc)
            .type_in("q");
        bench
            .type_in("2")
            .photograph("Fast Fold's form")
            .type_in("q3")
            .photograph("Ōgi's form")
            .type_in("?")
            .photograph("rules");
        bench
            .type_in("q\nqr")
            .photograph("saves")
            .type_in("d")
            .photograph("deleting a save")
            .type_in("n\nxyqs")
            .photograph("statistics");
        bench.size = Size::new(40, 5);
        bench.photograph("too small").compare("menu", text);
    }
}

#[test]
fn old_maid_screens() {
    for text in LANGUAGES {
        let mut bench = Bench::playing(request(GameKind::OldMaid, "Ann"), text);
        bench.press_until("\n", &format!("Enter {}", text.key_draw())).photograph("drawing");
        bench.press_until("\n", &text.their_draws()).photograph("placing the joker");
        bench.press_until("\n", &text.round_table(1)).photograph("after a round");
        bench
            .press_until("\n", &text.final_table())
            .photograph("the end")
            .compare("old_maid", text);
    }
}

#[test]
fn old_maid_animations() {
    for text in LANGUAGES {
        let mut bench = Bench::new(Entry::Resume, look(text));
        let host = crate::room::Venue {
            home: Home::at(bench.home.path()),
            clock: crate::room::WallClock::started(),
            speed: Some(Speed::Instant),
            waker: Arc::new(|| {}),
        };
        let AnySession::OldMaid(mut link) =
            AnySession::start(&request(GameKind::OldMaid, "Ann"), &host)
        else {
            panic!()
        };
        let mut stage = OldMaidStage::new(&link.look());
        loop {
            let update = link.poll().update;
            if update.status == crate::room::Status::Asked {
                break;
            }
            for crate::room::Beat { event, .. } in &update.beats {
                stage.show(event, &update.view, text);
                if matches!(event, Event::Discarded { .. } | Event::Arranged { .. }) {
                    continue;
                }
                let scene = Scene {
                    view: &update.view,
                    on_show: Some(OnShow { event, progress: 0.55 }),
                    is_asked: false,
                    is_over: false,
                    holds_everyone: true,
                    now: 0,
                    text,
                    waker: &host.waker,
                };
                let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, SMALLEST)));
                let mut canvas = Canvas::new(&mut buffer, look(text));
                stage.draw(&scene, &mut canvas);
                assert!(!canvas.finish().overflowed);
                bench.album += &(text_of(&buffer) + "\n");
            }
        }
        bench.compare("old_maid_animations", text);
    }
}

#[test]
fn poker_screens() {
    for text in LANGUAGES {
        let mut bench = Bench::playing(request(GameKind::Poker, "Ann"), text);
        bench
            .photograph("a decision")
            .type_in("t")
            .photograph("the hint")
            .type_in("r1\n")
            .photograph("a raise that is too small");
        bench.press(Key::Esc).type_in("p").photograph("paused").type_in("\n");
        bench.press_until("c", &format!("Enter {}", text.key_continue())).photograph("a showdown");
        bench
            .press_until("c", &text.key_rematch())
            .photograph("the ranking")
            .type_in("2")
            .photograph("the figures");
        bench.type_in("3lll").photograph("the replayer").compare("poker", text);
    }
}

#[test]
fn ogi_screens() {
    for text in LANGUAGES {
        let mut bench = Bench::playing(request(GameKind::Ogi, "Ann,Ben"), text);
        bench
            .type_in("\n")
            .photograph("a chosen piece")
            .press(Key::Esc)
            .type_in("d1c3\ng8f6\nc3d5\nNd5\nh2h4\n");
        bench
            .press(Key::Tab)
            .photograph("a drop")
            .type_in("a7a4\n")
            .photograph("a refusal")
            .type_in("e7")
            .photograph("typing");
        bench
            .press(Key::Esc)
            .type_in("x")
            .photograph("resigning")
            .type_in("y")
            .await_text(&text.chances_title());
        // The review's verdicts are the engine's, and change with it.
        assert!(bench.type_in("b").screen().contains("c3-d5?"));
        bench.compare("ogi", text);

        let mut bench = Bench::new(Entry::Puzzles(Some(0)), look(text));
        bench.photograph("a problem").type_in("t").photograph("its hint").compare("puzzles", text);
    }
}

#[test]
fn the_ogi_review() {
    for text in LANGUAGES {
        let position = "k^7/8/2N5/8/8/8/8/1R5K^ R/ J/j".parse().ok();
        let mut bench =
            Bench::playing(Request { position, ..request(GameKind::Ogi, "Ann,Ben") }, text);
        bench
            .type_in("R*a7\n")
            .await_text(&text.chances_title())
            .photograph("the review")
            .compare("ogi_review", text);
    }
}

#[test]
fn a_hand_over_shows_no_card_and_ignores_keys_typed_before_it() {
    for (game, text) in [(GameKind::OldMaid, Text::English), (GameKind::Poker, Text::Japanese)] {
        let mut bench = Bench::playing(request(game, "Ann,Ben"), text);
        let (mut hand_overs, typed_early) = (0, Instant::now());
        while !bench.screen().contains(&text.key_rematch()) {
            let screen = bench.screen();
            if ["Ann", "Ben"].iter().any(|name| screen.contains(&text.hand_over(name))) {
                assert!(!screen.contains(['♠', '♥', '♦', '♣', '★']), "{screen}");
                bench.app.press(Key::Enter, typed_early);
                assert_eq!(bench.screen(), screen);
                hand_overs += 1;
                (hand_overs == 1)
                    .then(|| bench.photograph("the hand-over").compare("hand_over", text));
            }
            bench.type_in(if game == GameKind::Poker && screen.contains(&text.key_hint()) {
                "c"
            } else {
                "\n"
            });
        }
        assert!(hand_overs > 3);
    }
}

#[test]
fn in_hot_seat_a_player_never_sees_a_card_that_only_the_other_knows() {
    let text = Text::English;
    let mut bench = Bench::playing(request(GameKind::Poker, "Ann,Ben"), text);
    let mut own_cards = Vec::new();
    while own_cards.len() < 2 {
        let screen = bench.type_in("\n").screen();
        let cards: Vec<_> = screen
            .split(['│', ' ', '\n'])
            .filter(|word| word.contains(['♠', '♥', '♦', '♣']))
            .map(String::from)
            .collect();
        assert_eq!(cards.len(), 2, "{screen}");
        own_cards.push(cards);
        bench.type_in("c");
    }
    assert!(own_cards[0].iter().all(|card| !own_cards[1].contains(card)));
}

#[test]
fn type_ahead_and_a_held_key_cannot_call_an_all_in() {
    let text = Text::English;
    let mut request = Request { hands: Some(300), ..request(GameKind::Poker, "Ann") };
    request.choices.entrants = 12;
    let mut bench = Bench::playing(request, text);
    let typed_early = Instant::now();
    let screen = bench.press_until("c", "call all in").screen();
    // A key that went down before the bet came, and repeats for as long as it is held.
    let held = std::iter::successors(Some(typed_early), |&at| Some(at + Duration::from_millis(30)));
    for at in held.take_while(|&at| at < Instant::now() + Duration::from_secs(2)) {
        bench.app.press(Key::Char('c'), at);
        assert!(bench.screen().contains("call all in"), "{screen}");
    }
    assert!(!bench.type_in("c").screen().contains("call all in"));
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
        let (mut rng, game) = (Seed(seed).stream("monkey", 0), GameKind::ALL[seed as usize % 3]);
        let mut request = Request {
            seed: Some(Seed(seed)),
            ..request(game, if seed % 4 == 0 { names } else { &names[..24] })
        };
        (request.choices.cpus, request.choices.rounds) =
            (rng.random_range(1..8), [1, 4, 20][rng.random_range(0..3)]);
        let mut look = Look { color: rng.random(), ..look(LANGUAGES[rng.random_range(0..2)]) };
        look.settings.ascii = seed % 4 == 1;
        let mut bench = Bench::new(Entry::Play(Box::new(request)), look);
        for _ in 0..500 {
            let sizes = [
                SMALLEST,
                SMALLEST,
                Size::new(110, 33),
                Size::new(rng.random_range(0..170), rng.random_range(0..50)),
                Size::ZERO,
            ];
            bench.size =
                if rng.random_ratio(1, 8) { *sizes.choose(&mut rng).unwrap() } else { SMALLEST };
            let screen = bench.press(*keys.choose(&mut rng).unwrap()).screen();
            assert!(
                screen.is_ascii()
                    || !look.settings.ascii
                    || look.text == Text::Japanese
                    || screen.contains('歩'),
                "{screen}"
            );
            bench.app.click(
                Position::new(rng.random_range(0..80), rng.random_range(0..21)),
                Instant::now(),
            );
        }
    }
}
