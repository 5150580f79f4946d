//! What every screen shares.

use jiff::tz::TimeZone;

use crate::name::Name;
use crate::room::{RoomConfig, WallClock};
use crate::store::choices::Choices;
use crate::store::{FileError, Home, ReportedErrors};
use crate::task::Waker;
use crate::ui::{Look, Surroundings, Visiting};

pub struct Context {
    pub look: Look,
    pub home: Home,
    pub waker: Waker,
    clock: WallClock,
    pub zone: TimeZone,
    /// Printed on the ordinary screen if the program ends now.
    pub farewell: Option<String>,
    /// Whether the program should fail if it ends now.
    pub has_failed: bool,
    /// Flags from the command line hold until then.
    pub has_begun_a_game: bool,
    pub profile: Option<Name>,
    pub visiting: Visiting,
    told: ReportedErrors,
    notices: Vec<String>,
}

impl Context {
    pub fn new(surroundings: Surroundings, waker: Waker) -> Self {
        let Surroundings { look, home, clock, zone, profile, visiting, file_error } = surroundings;
        let mut context = Self {
            look,
            home,
            waker,
            clock,
            zone,
            profile,
            visiting,
            farewell: None,
            has_failed: false,
            has_begun_a_game: false,
            told: ReportedErrors::default(),
            notices: Vec::new(),
        };
        if let Some(file_error) = &file_error {
            context.warn(file_error);
        }
        context
    }

    /// What a game that is opened here is given.
    pub fn room_config(&self) -> RoomConfig {
        RoomConfig {
            home: self.home.clone(),
            clock: self.clock.clone(),
            speed: Some(self.look.settings.speed),
            waker: self.waker.clone(),
            host_rules: self.visiting.host_rules(),
        }
    }

    /// The menu's last choices, for a game that the player at hand begins from somewhere else.
    pub fn choices_at_hand(&mut self) -> Choices {
        let choices = self.or_warn(self.home.choices());
        choices.for_one(self.profile.as_ref(), self.visiting.is_on_a_host())
    }

    /// The warnings that have yet to be shown.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn warn(&mut self, file_error: &FileError) {
        if self.told.is_news(file_error) {
            self.warn_again(file_error);
        }
    }

    /// For something that the player has just asked for, which must not fail in silence.
    pub fn warn_again(&mut self, file_error: &FileError) {
        self.notices.push(self.visiting.file_error(file_error, self.look.text));
    }

    pub fn tell(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// The value, or its default after a warning.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, FileError>) -> T {
        result.inspect_err(|file_error| self.warn(file_error)).unwrap_or_default()
    }
}
