//! What every screen shares.

use jiff::tz::TimeZone;

use crate::driver::{Host, Waker};
use crate::store::{Told, Trouble};
use crate::ui::{Look, Surroundings, narrate};

pub struct Context {
    pub look: Look,
    pub host: Host,
    pub zone: TimeZone,
    /// Printed on the ordinary screen if the program ends now.
    pub farewell: Option<String>,
    told: Told,
    notices: Vec<String>,
}

impl Context {
    pub fn new(Surroundings { look, home, zone, trouble }: Surroundings, waker: Waker) -> Self {
        let host = Host { home, attended: true, waker };
        let mut context =
            Self { look, host, zone, farewell: None, told: Told::default(), notices: Vec::new() };
        if let Some(trouble) = &trouble {
            context.warn(trouble);
        }
        context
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
        self.notices.push(narrate::trouble(trouble, self.look.text));
    }

    /// The value, or its default after a warning.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, Trouble>) -> T {
        result.inspect_err(|trouble| self.warn(trouble)).unwrap_or_default()
    }
}
