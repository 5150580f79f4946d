//! Opening and closing the lobby, and what happens in between by the clock.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::owner::obey;
use super::presence::{Activity, DisconnectReason};
use super::season::month_of;
use super::shared::Lobby;
use super::slow_games::SlowGame;
use super::state::LobbyState;
use super::view::time_until;
use crate::{MINUTE, Millis};

/// News is passed on no more often than this, and less often the more screens it would redraw.
const BETWEEN_TICKS: Duration = Duration::from_millis(100);
const MORE_FOR_EACH_VISITOR: Duration = Duration::from_millis(6);
/// Of the slow games' clocks.
const BETWEEN_NOTES: Millis = 10 * MINUTE;

impl Lobby {
    /// Takes up every saved game, and keeps the schedule from now on.
    pub fn open(self: &Arc<Self>) {
        let (latest, file_error) = self.folder.latest_league().read();
        self.state().latest_league = latest;
        let (saves, mut file_errors) = self.folder.home().library().unfinished_games();
        file_errors.extend(file_error);
        if let Err(file_error) = self.read_season() {
            file_errors.push(file_error);
        }
        let (rated_games, file_error) = self.folder.rated_games().read();
        file_errors.extend(file_error);
        rated_games.into_iter().for_each(|game| self.state().ratings.count(game));
        let (clocks, file_error) = self.folder.slow_clocks().read();
        file_errors.extend(file_error);
        let times: HashMap<_, _> = clocks.into_iter().map(|it| (it.id, it.time)).collect();
        let mut ended = Vec::new();
        for save in &saves {
            match self.reopen(save, times.get(save.id.as_str()).copied().unwrap_or(0)) {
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
        let lobby = Arc::clone(self);
        std::thread::spawn(move || lobby.serve_the_owner());
    }

    /// Returns when the host closes. A fault that lasts is logged once.
    fn serve_the_owner(&self) {
        let mut last_fault = None;
        while !self.state().is_closing {
            let fault = self.folder.control().answer(|command| obey(command, self)).err();
            if let Some(file_error) = fault.as_ref().filter(|_| fault != last_fault) {
                self.log.file_error(file_error);
            }
            last_fault = fault;
            std::thread::sleep(BETWEEN_TICKS);
        }
    }

    /// After a crash, the mover in a slow game gets back the time since this was last done.
    fn note_slow_clocks(&self) {
        let now = self.clock.now();
        let mut state = self.state();
        state.slow_games.noted_at = now;
        let clocks = state.slow_games.clocks(now);
        drop(state);
        if !clocks.is_empty() {
            self.folder.slow_clocks().set(&clocks).unwrap_or_else(|it| self.log.file_error(&it));
        }
    }

    /// A slow game that is out of time is opened, and then ends as any other does.
    fn end_a_slow_game_if_due(self: &Arc<Self>, state: &mut LobbyState) {
        let is_closed = |slow: &&SlowGame| !state.games.iter().any(|it| it.is_called(&slow.name));
        let due = state.slow_games.out_of_time(self.clock.now()).find(is_closed);
        let Some((name, id)) = due.map(|it| (it.name.clone(), it.listing.id.clone())) else {
            return;
        };
        if let Err(file_error) = self.open_if_slow(&name, state) {
            // Its save stays for the host's next start.
            self.log.file_error(&file_error);
            state.slow_games.remove(&id);
        }
    }

    /// Returns how long until the next, unless the host is closing.
    fn tick(self: &Arc<Self>) -> Option<Duration> {
        if self.state().season.month != month_of(Timestamp::now()) {
            self.read_season().unwrap_or_else(|file_error| self.log.file_error(&file_error));
        }
        if self.clock.now() >= self.state().slow_games.noted_at + BETWEEN_NOTES {
            self.note_slow_clocks();
        }
        let mut state = self.state();
        if state.is_closing {
            return None;
        }
        self.start_league_if_due(&mut state);
        self.end_a_slow_game_if_due(&mut state);
        if state.pending_rooms.iter().any(|pending_room| pending_room.is_deserted()) {
            state.pending_rooms.retain(|pending_room| !pending_room.is_deserted());
            state.note_change();
        }
        let has_news = std::mem::take(&mut state.has_news);
        let to_wake = std::mem::take(&mut state.to_wake);
        for (visit, visitor) in &state.visitors {
            let activity = visitor.presence.activity();
            let is_at_a_game = matches!(activity, Activity::Playing(_) | Activity::Watching(_));
            if to_wake.contains(visit) || (has_news && !is_at_a_game) {
                visitor.presence.wake();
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
        self.note_slow_clocks();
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
