//! What happens by the clock: leagues, slow games that run out of time, and the lobby's news.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::launch::{open_if_slow, start_league};
use super::presence::Activity;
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
const BETWEEN_SAVES: Millis = 10 * MINUTE;

/// Goes on in the background until the host closes.
pub fn keep_the_schedule(lobby: &Arc<Lobby>) {
    let mut state = lobby.state();
    state.next_league = lobby.config.schedule.first_after(Timestamp::now());
    if lobby.config.schedule.at_once && state.league().is_none() {
        hold_league(lobby, &mut state);
    }
    state.note_change();
    let lobby = Arc::clone(lobby);
    std::thread::spawn(move || {
        // A league that could not be started does not end the schedule.
        let try_tick = || catch_unwind(AssertUnwindSafe(|| tick(&lobby)));
        while let Some(rest) = try_tick().unwrap_or(Some(BETWEEN_TICKS)) {
            std::thread::sleep(rest);
        }
    });
}

/// After a crash, the mover in a slow game gets back the time since this was last done.
pub fn save_slow_clocks(lobby: &Lobby) {
    let now = lobby.clock.now();
    let mut state = lobby.state();
    state.slow_games.saved_at = now;
    let clocks = state.slow_games.clocks(now);
    drop(state);
    if !clocks.is_empty() {
        lobby.folder.slow_clocks().set(&clocks).unwrap_or_else(|it| lobby.log.file_error(&it));
    }
}

/// A slow game that is out of time is opened, and then ends as any other does.
fn end_a_slow_game_if_due(lobby: &Arc<Lobby>, state: &mut LobbyState) {
    let is_closed = |slow: &&SlowGame| !state.games.iter().any(|it| it.is_called(&slow.name));
    let due = state.slow_games.out_of_time(lobby.clock.now()).find(is_closed);
    let Some((name, id)) = due.map(|it| (it.name.clone(), it.listing.id.clone())) else {
        return;
    };
    if let Err(file_error) = open_if_slow(lobby, &name, state) {
        // Its save stays for the host's next start.
        lobby.log.file_error(&file_error);
        state.slow_games.remove(&id);
    }
}

/// Returns how long until the next, unless the host is closing.
fn tick(lobby: &Arc<Lobby>) -> Option<Duration> {
    if lobby.state().season.month != month_of(Timestamp::now()) {
        lobby.read_season().unwrap_or_else(|file_error| lobby.log.file_error(&file_error));
    }
    if lobby.clock.now() >= lobby.state().slow_games.saved_at + BETWEEN_SAVES {
        save_slow_clocks(lobby);
    }
    let mut state = lobby.state();
    if state.is_closing {
        return None;
    }
    start_league_if_due(lobby, &mut state);
    end_a_slow_game_if_due(lobby, &mut state);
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
pub fn advance_schedule(lobby: &Lobby, by: Duration) {
    let mut state = lobby.state();
    state.next_league = state.next_league.map(|at| at - by);
}

/// A league that falls due during another starts when that one is over.
fn start_league_if_due(lobby: &Arc<Lobby>, state: &mut LobbyState) {
    let now = Timestamp::now();
    if state.next_league.is_some_and(|at| at <= now) && state.league().is_none() {
        state.next_league = lobby.config.schedule.first_after(now);
        hold_league(lobby, state);
    }
}

/// People who were let in to wait for it get their league, even on a disk that has filled since.
fn hold_league(lobby: &Arc<Lobby>, state: &mut LobbyState) {
    match lobby.folder.volume.check_space() {
        Err(cause) if state.queue.is_empty() => {
            lobby.log.note(format_args!("the league is not held: {cause}"));
            state.note_change();
        }
        _ => start_league(lobby, state),
    }
}
