//! What a front end and its features are handed. They read nothing from the process, so one process
//! can run many.

use std::sync::Arc;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::display::DisplayOptions;
use super::text::Text;
use super::visiting::Visiting;
use crate::name::Name;
use crate::room::{RoomConfig, WallClock};
use crate::store::game_options::GameOptions;
use crate::store::settings::Settings;
use crate::store::{FileError, GameKind, Home, ReportedErrors};
use crate::task::Waker;

pub struct UiContext {
    pub display: DisplayOptions,
    pub home: Home,
    pub clock: WallClock,
    pub zone: TimeZone,
    /// Whose profile is used outside a game. Without one, it is that of the menu's first player.
    pub profile: Option<Name>,
    pub visiting: Visiting,
    /// Tells the front end that background work has news. The front end sets it.
    pub waker: Waker,
    /// Whether a person is at a terminal. If not, nothing pauses or waits for a bare Enter.
    pub is_interactive: bool,
    /// Printed after the full screen has been put back, if the program ends now.
    pub farewell: Option<String>,
    /// Text for the clipboard, which the front end takes. Line mode prints it.
    pub copied: Option<String>,
    /// Whether the program should fail if it ends now.
    pub has_failed: bool,
    reported: ReportedErrors,
    warnings: Vec<String>,
}

impl UiContext {
    /// `display` is given the stored settings. A visitor's times are in UTC, as their zone is unknown.
    pub fn new(
        home: Home,
        display: impl FnOnce(Settings) -> DisplayOptions,
        clock: WallClock,
        visiting: Visiting,
    ) -> Self {
        let stored = home.settings_file().read();
        let mut context = Self {
            display: display(stored.clone().unwrap_or_default()),
            home,
            clock,
            zone: if visiting.is_on_a_host() { TimeZone::UTC } else { TimeZone::system() },
            profile: visiting.0.as_ref().map(|visit| visit.person.name.clone()),
            visiting,
            waker: Arc::new(|| {}),
            is_interactive: true,
            farewell: None,
            copied: None,
            has_failed: false,
            reported: ReportedErrors::default(),
            warnings: Vec::new(),
        };
        context.or_warn(stored);
        context
    }

    pub fn text(&self) -> Text {
        self.display.text
    }

    /// By the player's own clock.
    pub fn now(&self) -> ZonedDateTime {
        Timestamp::now().to_zoned_datetime(self.zone.clone())
    }

    /// How to write moves. A script reads them in PMN, whatever the settings say.
    pub fn display_for_moves(&self) -> DisplayOptions {
        let mut display = self.display;
        display.settings.pmn |= !self.is_interactive;
        display
    }

    /// What a game that is opened here is given.
    pub fn room_config(&self) -> RoomConfig {
        RoomConfig {
            home: self.home.clone(),
            clock: self.clock.clone(),
            speed: self.is_interactive.then_some(self.display.settings.speed),
            waker: self.waker.clone(),
            host_rules: self.visiting.host_rules(),
        }
    }

    /// The options of the last game that was started from the menu.
    pub fn last_options(&mut self) -> GameOptions {
        let options = self.or_warn(GameOptions::remembered(&self.home));
        self.own_options(options)
    }

    pub fn default_options(&self, game: GameKind) -> GameOptions {
        self.own_options(GameOptions { game, ..GameOptions::default() })
    }

    fn own_options(&self, mut options: GameOptions) -> GameOptions {
        options.seating = options.seating.or(self.display.settings.seating);
        match &self.visiting.0 {
            Some(visit) => visit.own_options(options),
            None => options,
        }
    }

    /// Warns of a file once, however often it fails.
    pub fn warn(&mut self, file_error: &FileError) {
        if self.reported.is_news(file_error) {
            self.warn_again(file_error);
        }
    }

    /// For an error that answers a command, and so is told whether or not it has been before.
    pub fn describe(&self, file_error: &FileError) -> String {
        self.visiting.file_error(file_error, self.text())
    }

    pub fn warn_of_all(&mut self, file_errors: &[FileError]) {
        for file_error in file_errors {
            self.warn(file_error);
        }
    }

    /// For something that the player has just asked for, which must not fail in silence.
    pub fn warn_again(&mut self, file_error: &FileError) {
        self.warnings.push(self.describe(file_error));
    }

    /// The value, or its default after a warning.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, FileError>) -> T {
        result.inspect_err(|file_error| self.warn(file_error)).unwrap_or_default()
    }

    /// A warning that is about no one file.
    pub fn tell(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    /// What was asked for cannot be done.
    pub fn fail(&mut self, cause: String) {
        self.warnings.push(cause);
        self.has_failed = true;
    }

    /// The warnings that have yet to be shown.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn exit_report(mut self) -> ExitReport {
        let display = self.display;
        let drawable = |line: &String| display.drawable(line).into_owned();
        ExitReport {
            warnings: self.take_warnings().iter().map(drawable).collect(),
            farewell: self.farewell.as_ref().map(drawable),
            has_failed: self.has_failed,
        }
    }
}

/// What is left to say once a front end has ended, and the terminal has been put back.
pub struct ExitReport {
    /// Those that were never shown.
    pub warnings: Vec<String>,
    pub farewell: Option<String>,
    pub has_failed: bool,
}
