//! What either front end does differently for a visitor to a host.

use std::sync::Arc;
use std::time::Duration;

use super::narrate;
use super::text::Text;
use crate::lobby::{Activity, DisconnectReason, Visit};
use crate::room::{Game, HostRules, Link};
use crate::store::FileError;

/// Empty at the machine's own terminal.
#[derive(Clone, Default)]
pub struct Visiting(pub Option<Arc<Visit>>);

impl Visiting {
    pub fn is_on_a_host(&self) -> bool {
        self.0.is_some()
    }

    /// None unless they are where people can talk.
    pub fn in_company(&self) -> Option<&Visit> {
        self.0.as_deref().filter(|visit| visit.presence.place().is_some())
    }

    pub fn host_rules(&self) -> Option<HostRules> {
        self.0.as_deref().map(Visit::host_rules)
    }

    /// How long after a screen was drawn a key that was pressed at the sight of it can arrive.
    pub fn lag(&self) -> Duration {
        self.0.as_ref().map_or(Duration::ZERO, |visit| visit.presence.lag())
    }

    pub fn is_dismissed(&self) -> bool {
        self.0.as_ref().is_some_and(|visit| visit.presence.disconnect_reason().is_some())
    }

    pub fn enter_game<G: Game>(&self, link: &Link<G>) {
        let doing = if link.is_an_onlooker() { Activity::Watching } else { Activity::Playing };
        if let Some(visit) = &self.0 {
            visit.presence.set_shared(link.is_shared());
            visit.set_activity(doing(G::KIND));
        }
    }

    pub fn leave_game(&self) {
        self.0.as_ref().inspect(|visit| visit.set_activity(Activity::InTheLobby));
    }

    /// Puts away a game that is not over, and says what has become of it.
    pub fn put_away<G: Game>(&self, link: &mut Link<G>, text: Text) -> Option<String> {
        if link.is_shared() && !self.is_dismissed() {
            link.leave();
        }
        let is_saved = link.secure();
        let code = self.0.as_ref().and_then(|visit| visit.code.as_ref());
        let disconnect_reason =
            self.0.as_ref().and_then(|visit| visit.presence.disconnect_reason());
        Some(match code {
            _ if link.is_an_onlooker() => return None,
            _ if disconnect_reason == Some(DisconnectReason::Banned) => return None,
            _ if !is_saved => text.not_saved(),
            Some(_) if disconnect_reason == Some(DisconnectReason::HostIsClosing) => {
                text.guests_game_is_left()
            }
            Some(code) if link.is_shared() => text.guests_seat_is_kept(code),
            Some(code) if disconnect_reason.is_some() => text.guests_way_back(code),
            Some(_) => text.guests_game_is_left(),
            _ if link.is_shared() => text.seat_is_kept(),
            _ => text.saved(self.program()),
        })
    }

    /// What is typed before a command here: a visitor's commands follow `ssh`, not `parlor`.
    pub fn program(&self) -> &'static str {
        if self.is_on_a_host() { "" } else { "parlor " }
    }

    /// A visitor has no business with the host's folders.
    pub fn as_shown(&self, file_error: &FileError) -> FileError {
        let name = file_error.path.file_name().filter(|_| self.is_on_a_host());
        file_error.problem.clone().with(name.map_or(&file_error.path, AsRef::as_ref))
    }

    pub fn file_error(&self, file_error: &FileError, text: Text) -> String {
        narrate::file_error(&self.as_shown(file_error), text)
    }
}
