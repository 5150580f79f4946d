//! Opening and closing the lobby, and what happens in between by the clock.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::presence::{Activity, DisconnectReason};
use super::season::month_of;
use super::shared::Lobby;
use super::state::LobbyState;
use super::view::time_until;

/// News is passed on no more often than this, and less often the more screens it would redraw.
const BETWEEN_TICKS: Duration = Duration::from_millis(100);
const MORE_FOR_EACH_VISITOR: Duration = Duration::from_millis(6);

impl Lobby {
    /// Takes up every saved game, and keeps the schedule from now on.
    pub fn open(self: &Arc<Self>) {
        let (latest, file_error) = self.folder.latest_league();
        self.state().latest_league = latest;
        let (saves, mut file_errors) = self.folder.home().library().unfinished_games();
        file_errors.extend(file_error);
        if let Err(file_error) = self.read_season() {
            file_errors.push(file_error);
        }
        let mut ended = Vec::new();
        for save in &saves {
            match self.reopen(save) {
                Ok(finished) => ended.extend(finished),
                Err(file_error) => file_errors.push(file_error),
            }
        }
        file_errors.iter().for_each(|file_error| self.log.file_error(file_error));
        // Oldest first, so that the latest league is the one left on show.
        for finished in ended.into_iter().rev() {
            finished.record(self);
        }

        let mut state = self.state();
        state.next_league = self.config.schedule.first_after(Timestamp::now());
        if self.config.schedule.at_once && state.league().is_none() {
            self.hold_league(&mut state);
        }
        state.note_change();
        let lobby = Arc::clone(self);
        std::thread::spawn(move || {
            // A league that could not be started does not end the schedule.
            let try_tick = || catch_unwind(AssertUnwindSafe(|| lobby.tick()));
            while let Some(rest) = try_tick().unwrap_or(Some(BETWEEN_TICKS)) {
                std::thread::sleep(rest);
            }
        });
    }

    /// Returns how long until the next, unless the host is closing.
    fn tick(self: &Arc<Self>) -> Option<Duration> {
        if self.state().season.month != month_of(Timestamp::now()) {
            self.read_season().unwrap_or_else(|file_error| self.log.file_error(&file_error));
        }
        let mut state = self.state();
        if state.is_closing {
            return None;
        }
        self.start_league_if_due(&mut state);
        if state.pending_rooms.iter().any(|pending_room| pending_room.is_deserted()) {
            state.pending_rooms.retain(|pending_room| !pending_room.is_deserted());
            state.note_change();
        }
        if std::mem::take(&mut state.has_news) {
            for visitor in state.visitors.values() {
                if !matches!(
                    visitor.presence.activity(),
                    Activity::Playing(_) | Activity::Watching(_)
                ) {
                    visitor.presence.wake();
                }
            }
        }
        let rest = BETWEEN_TICKS + MORE_FOR_EACH_VISITOR * state.visitors.len() as u32;
        Some(rest.min(state.next_league.map_or(rest, time_until).max(BETWEEN_TICKS)))
    }

    /// Brings the next league nearer, as if that much time had passed.
    #[cfg(test)]
    pub fn advance_schedule(&self, by: Duration) {
        let mut state = self.state();
        state.next_league = state.next_league.map(|at| at - by);
    }

    /// A league that falls due during another starts when that one is over.
    fn start_league_if_due(self: &Arc<Self>, state: &mut LobbyState) {
        let now = Timestamp::now();
        if state.next_league.is_some_and(|at| at <= now) && state.league().is_none() {
            state.next_league = self.config.schedule.first_after(now);
            self.hold_league(state);
        }
    }

    /// People who were let in to wait for it get their league, even on a disk that has filled since.
    fn hold_league(self: &Arc<Self>, state: &mut LobbyState) {
        match self.folder.volume.check_space() {
            Err(cause) if state.queue.is_empty() => {
                self.log.note(format_args!("the league is not held: {cause}"));
                state.note_change();
            }
            _ => self.start_league(state),
        }
    }

    /// Tells every visitor, and returns once every shared game is saved.
    pub fn close(&self) {
        let mut state = self.state();
        state.is_closing = true;
        for visitor in state.visitors.values() {
            visitor.presence.disconnect(DisconnectReason::HostIsClosing);
        }
        let drivers: Vec<_> =
            state.games.iter_mut().filter_map(|game| game.driver.take()).collect();
        drop(state);
        drivers.into_iter().for_each(|driver| driver.stop());
    }

    /// Waits for visitors to put their own games away, and then makes a last attempt at any game
    /// that has yet to be recorded.
    pub fn wait_until_empty(&self, within: Duration) {
        let is_occupied = |state: &mut LobbyState| !state.visitors.is_empty();
        drop(self.departure.wait_timeout_while(self.state(), within, is_occupied));
        let failures = self.folder.home().finish_trying();
        if failures > 0 {
            self.log.note(format_args!("finished games that could not be recorded: {failures}"));
        }
    }
}
