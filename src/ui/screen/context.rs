//! What every screen shares.

use jiff::tz::TimeZone;

use crate::name::Name;
use crate::room::{Venue, Waker, WallClock};
use crate::store::choices::Choices;
use crate::store::{Home, Told, Trouble};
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
    told: Told,
    notices: Vec<String>,
}

impl Context {
    pub fn new(surroundings: Surroundings, waker: Waker) -> Self {
        let Surroundings { look, home, clock, zone, profile, visiting, trouble } = surroundings;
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
            told: Told::default(),
            notices: Vec::new(),
        };
        if let Some(trouble) = &trouble {
            context.warn(trouble);
        }
        context
    }

    /// What a game that is opened here is given.
    pub fn venue(&self) -> Venue {
        Venue {
            home: self.home.clone(),
            clock: self.clock.clone(),
            speed: Some(self.look.settings.speed),
            waker: self.waker.clone(),
            house: self.visiting.house(),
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

    pub fn warn(&mut self, trouble: &Trouble) {
        if self.told.is_news(trouble) {
            self.warn_again(trouble);
        }
    }

    /// For something that the player has just asked for, which must not fail in silence.
    pub fn warn_again(&mut self, trouble: &Trouble) {
        self.notices.push(self.visiting.trouble(trouble, self.look.text));
    }

    pub fn tell(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// The value, or its default after a warning.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, Trouble>) -> T {
        result.inspect_err(|trouble| self.warn(trouble)).unwrap_or_default()
    }
}
