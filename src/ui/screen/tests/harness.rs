//! The full screen with no terminal.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use crate::level::LevelChoice;
use crate::name::Name;
use crate::random::Seed;
use crate::room::{AnyLink, RoomConfig, WallClock};
use crate::store::game_options::GameOptions;
use crate::store::settings::{Language, Settings, Speed};
use crate::store::{GameKind, Home};
use crate::ui::feature::{Next, Opening, Outcome};
use crate::ui::key::Key;
use crate::ui::screen::app::App;
use crate::ui::screen::canvas::{SMALLEST, width};
use crate::ui::text::Text;
use crate::ui::{DisplayOptions, StartAt, TerminalFeatures, UiContext};

pub fn display(text: Text) -> DisplayOptions {
    let lang = if text == Text::English { Language::En } else { Language::Ja };
    DisplayOptions::new(
        Settings { lang, speed: Speed::Instant, ..Settings::default() },
        TerminalFeatures::default(),
    )
}

pub fn options(game: GameKind, players: &str) -> GameOptions {
    let mut options = GameOptions {
        game,
        players: Name::list(players).unwrap(),
        rounds: 2,
        hands: Some(3),
        seed: Some(Seed(2)),
        ..GameOptions::default()
    };
    options.set_level(if game == GameKind::OldMaid {
        LevelChoice::Master
    } else {
        LevelChoice::Medium
    });
    options
}

pub fn context_in(home: &TempDir, display: DisplayOptions) -> UiContext {
    let mut context = UiContext::new(
        Home::at(home.path()),
        |_| display,
        WallClock::started(),
        Default::default(),
    );
    context.zone = jiff::tz::TimeZone::UTC;
    context
}

fn key_of(key: char) -> Key {
    if key == '\n' { Key::Enter } else { Key::Char(key) }
}

pub fn text_of(buffer: &Buffer) -> String {
    let row = |row: Rect| {
        let mut line = String::new();
        let mut x = 0;
        while x < row.width {
            line += buffer[(x, row.y)].symbol();
            x += width(buffer[(x, row.y)].symbol()).max(1);
        }
        line.trim_end().to_owned()
    };
    buffer.area.rows().map(row).collect::<Vec<_>>().join("\n")
}

/// The app with no terminal, and no waiting for real time.
pub struct Harness {
    pub app: App,
    pub size: Size,
    wakes: Receiver<()>,
    last_press: Instant,
    pub album: String,
    pub home: TempDir,
}

impl Harness {
    pub fn new(start: StartAt, display: DisplayOptions) -> Self {
        let home = tempfile::tempdir().unwrap();
        Self::with(start, context_in(&home, display), home)
    }

    pub fn with(start: StartAt, mut context: UiContext, home: TempDir) -> Self {
        let (sender, wakes) = channel();
        context.waker = Arc::new(move || _ = sender.send(()));
        Self {
            app: App::new(start, context),
            size: SMALLEST,
            wakes,
            last_press: Instant::now(),
            album: String::new(),
            home,
        }
    }

    pub fn at_the_menu(display: DisplayOptions) -> Self {
        Self::new(StartAt::Menu(Box::new(|_| {})), display)
    }

    pub fn room_config(&self) -> RoomConfig {
        self.app.context.room_config()
    }

    /// Goes to a game that was opened elsewhere.
    pub fn join(&mut self, link: AnyLink) {
        self.app.follow(Outcome::Open(Next::Game(link, Opening::New)), false);
    }

    pub fn open_the_coach(&mut self) -> &mut Self {
        let coach = StartAt::Coach.open(&mut self.app.context).unwrap();
        self.app.follow(Outcome::Open(coach), false);
        self
    }

    pub fn playing(options: GameOptions, text: Text) -> Self {
        Self::new(StartAt::Play(Box::new(options)), display(text))
    }

    pub fn screen(&mut self) -> String {
        while self.app.update(self.size) == Some(Duration::ZERO) {}
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.app.draw(&mut buffer);
        let screen = text_of(&buffer);
        let is_too_small = self.size.width < SMALLEST.width || self.size.height < SMALLEST.height;
        assert!(is_too_small || !self.app.drawn.overflowed, "something did not fit:\n{screen}");
        screen
    }

    /// Presses a key well after the last, and then waits long enough for it to count as a command.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.press_after(Duration::from_secs(5), key).rest()
    }

    /// The time of the keys is made up, and runs ahead of the real one.
    pub fn press_after(&mut self, gap: Duration, key: Key) -> &mut Self {
        self.screen();
        self.room_config().clock.leap(200);
        self.last_press = self.last_press.max(Instant::now()) + gap;
        self.app.press(key, self.last_press);
        self
    }

    pub fn click(&mut self, at: Position) -> &mut Self {
        self.last_press = self.last_press.max(Instant::now()) + Duration::from_secs(5);
        self.app.click(at, self.last_press);
        self.rest()
    }

    pub fn rest(&mut self) -> &mut Self {
        self.last_press += Duration::from_secs(1);
        self.app.let_time_pass(self.last_press);
        self
    }

    pub fn type_in(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(key_of(key));
        }
        self
    }

    /// Types `word` with `gap` between its letters.
    pub fn spell(&mut self, word: &str, gap: Duration) -> &mut Self {
        self.last_press += Duration::from_secs(5);
        for key in word.chars() {
            self.press_after(gap, key_of(key));
        }
        self.rest()
    }

    pub fn press_until(&mut self, keys: &str, wanted: &str) -> &mut Self {
        for key in keys.chars().cycle().take(2000) {
            if self.screen().contains(wanted) {
                return self;
            }
            self.type_in(&key.to_string());
        }
        panic!("{wanted:?} never came:\n{}", self.screen());
    }

    /// Waits for background work to put `wanted` on the screen.
    pub fn await_text(&mut self, wanted: &str) -> &mut Self {
        self.await_screen(wanted, |screen| screen.contains(wanted))
    }

    /// `wanted` names it, in case it never comes.
    pub fn await_screen(&mut self, wanted: &str, is_it: impl Fn(&str) -> bool) -> &mut Self {
        while !is_it(&self.screen()) {
            assert!(
                self.wakes.recv_timeout(Duration::from_secs(60)).is_ok(),
                "{wanted:?} never came:\n{}",
                self.screen()
            );
        }
        self
    }

    /// Adds the screen to the album, without what differs between runs.
    pub fn photograph(&mut self, title: &str) -> &mut Self {
        let folder = self.home.path().to_string_lossy().into_owned();
        let year =
            jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).strftime("%Y-").to_string();
        let steady = |line: &str| {
            if line.contains(&folder) || line.contains("ID ") {
                "(a path or an ID)".to_owned()
            } else if line.contains(&year) {
                line.replace(|c: char| c.is_ascii_digit(), "#")
            } else {
                line.to_owned()
            }
        };
        let lines: Vec<_> = self.screen().lines().map(steady).collect();
        self.album += &format!(
            "==== {title}\n{}\n",
            lines.join("\n").replace(crate::ui::title::VERSION, "v0.0.0")
        );
        self
    }

    pub fn compare(&self, name: &str, text: Text) {
        insta::with_settings!({ prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(format!("{name}_{text:?}").to_lowercase(), self.album);
        });
    }
}
