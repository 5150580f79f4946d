//! Opens the lobby when the host starts, and closes it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::launch::reopen;
use super::owner::serve_the_owner;
use super::presence::DisconnectReason;
use super::scheduler::{keep_the_schedule, save_slow_clocks};
use super::shared::Lobby;
use super::state::LobbyState;

/// Takes up every saved game, and keeps the schedule from now on.
pub fn open(lobby: &Arc<Lobby>) {
    let (latest, file_error) = lobby.folder.latest_league().read();
    lobby.state().latest_league = latest;
    let (saves, mut file_errors) = lobby.folder.home().library().unfinished_games();
    file_errors.extend(file_error);
    if let Err(file_error) = lobby.read_season() {
        file_errors.push(file_error);
    }
    let (rated_games, file_error) = lobby.folder.rated_games().read();
    file_errors.extend(file_error);
    rated_games.into_iter().for_each(|game| lobby.state().ratings.count(game));
    let (clocks, file_error) = lobby.folder.slow_clocks().read();
    file_errors.extend(file_error);
    let times: HashMap<_, _> = clocks.into_iter().map(|it| (it.id, it.time)).collect();
    let mut ended = Vec::new();
    for save in &saves {
        match reopen(lobby, save, times.get(save.id.as_str()).copied().unwrap_or(0)) {
            Ok(finished) => ended.extend(finished),
            Err(file_error) => file_errors.push(file_error),
        }
    }
    file_errors.iter().for_each(|file_error| lobby.log.file_error(file_error));
    // Oldest first, so that the latest league is the one left on show.
    for finished in ended.into_iter().rev() {
        finished.record(lobby);
    }

    keep_the_schedule(lobby);
    let lobby = Arc::clone(lobby);
    std::thread::spawn(move || serve_the_owner(&lobby));
}

/// Tells every visitor, and returns once every shared game is saved.
pub fn close(lobby: &Lobby) {
    let mut state = lobby.state();
    state.is_closing = true;
    for visitor in state.visitors.values() {
        visitor.presence.disconnect(DisconnectReason::HostIsClosing);
    }
    let drivers: Vec<_> = state.games.iter_mut().filter_map(|game| game.driver.take()).collect();
    drop(state);
    drivers.into_iter().for_each(|driver| driver.stop());
    save_slow_clocks(lobby);
}

/// Waits for visitors to put their own games away, and then makes a last attempt at any game
/// that has yet to be recorded.
pub fn wait_until_empty(lobby: &Lobby, within: Duration) {
    let is_occupied = |state: &mut LobbyState| !state.visitors.is_empty();
    drop(lobby.departure.wait_timeout_while(lobby.state(), within, is_occupied));
    let failures = lobby.folder.home().finish_trying();
    if failures > 0 {
        lobby.log.note(format_args!("finished games that could not be recorded: {failures}"));
    }
}
