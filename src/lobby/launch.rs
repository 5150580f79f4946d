//! Starts shared games, reopens those that the host was last running, and sees them out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::finished_game::FinishedGame;
use super::pending_room::PendingRoom;
use super::people::{Person, PersonId};
use super::room_driver::{DriverExit, RoomDriver, Wakeup};
use super::running_game::{RoomOrLeague, RunningGame};
use super::shared::Lobby;
use super::slow_games::SlowGame;
use super::state::LobbyState;
use super::waiter::Waiter;
use crate::name::Name;
use crate::old_maid::cpu::MentalistMemory;
use crate::room::{AnyRoomHandle, LeagueHandle, RoomConfig, RoomKind, SharedRoom, Stopwatch};
use crate::store::library::Listing;
use crate::store::settings::Speed;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, GameId, GameKind};
use crate::{Millis, locked};

fn room_config(lobby: &Lobby, kind: RoomKind, wakeup: &Wakeup) -> RoomConfig {
    RoomConfig {
        home: lobby.folder.home(),
        clock: lobby.clock.clone(),
        speed: Some(Speed::Normal),
        waker: wakeup.waker.clone(),
        host_rules: Some(lobby.host_rules(kind)),
    }
}

fn memory_of(lobby: &Lobby, person: &Person) -> MentalistMemory {
    match &person.identity {
        PersonId::Member(member) => lobby.folder.home_of(member).profiles().memory_of(&person.name),
        _ => MentalistMemory::default(),
    }
}

pub fn start_room(lobby: &Arc<Lobby>, pending_room: PendingRoom, state: &mut LobbyState) {
    let mut options = pending_room.final_options();
    if options.game == GameKind::OldMaid {
        options.memories = pending_room.players().map(|person| memory_of(lobby, person)).collect();
    }
    let wakeup = Wakeup::new();
    let seated: Vec<_> = pending_room.players().cloned().collect();
    let PendingRoom { name, seats, onlookers, .. } = pending_room;
    let room =
        AnyRoomHandle::start(&options, &room_config(lobby, RoomKind::Named(name.clone()), &wakeup))
            .shared();
    let waiters: Vec<_> = seats.into_iter().filter_map(|seat| seat.waiter).collect();
    // The game has its own order: in Ōgi, sente comes first.
    let person_called = |name: Name| seated.iter().find(|person| person.name == name).cloned();
    let people = room.players().into_iter().filter_map(person_called).collect();
    let game = RunningGame::new(RoomOrLeague::Room(name), room.into(), people);
    note_if_slow(lobby, &game, state);
    for onlooker in onlookers {
        onlooker.admit(&*game.room, None);
    }
    begin(lobby, game, waiters, wakeup, state);
}

pub fn start_league(lobby: &Arc<Lobby>, state: &mut LobbyState) {
    let waiters = std::mem::take(&mut state.queue);
    let wakeup = Wakeup::new();
    let people: Vec<Person> = waiters.iter().map(|waiter| waiter.person.clone()).collect();
    let names: Vec<_> = people.iter().map(|person| person.name.clone()).collect();
    let handle = LeagueHandle::start(
        lobby.config.league,
        &names,
        &room_config(lobby, RoomKind::League, &wakeup),
    );
    let room = handle.shared().into();
    begin(
        lobby,
        RunningGame::new(RoomOrLeague::League(handle), room, people),
        waiters,
        wakeup,
        state,
    );
}

/// Everyone is linked before the first step, so that nobody misses it.
fn begin(
    lobby: &Arc<Lobby>,
    mut game: RunningGame,
    waiters: Vec<Waiter>,
    wakeup: Wakeup,
    state: &mut LobbyState,
) {
    for waiter in waiters {
        let _ = game.seat(waiter);
    }
    lobby.log.note(format_args!("{} begins; people: {}", game.title(), game.people.len()));
    run(lobby, game, wakeup, state);
}

fn open_save(
    lobby: &Lobby,
    listing: &Listing,
    wakeup: &Wakeup,
) -> Result<AnyRoomHandle, FileError> {
    let kind = listing.room.clone().map_or(RoomKind::League, RoomKind::Named);
    AnyRoomHandle::open(listing, &LoadProgress::default(), &room_config(lobby, kind, wakeup))
}

/// A game that had ended does not go on, and has only to be recorded. `time` is how long it had
/// lasted when the host stopped, if that is more than its save says.
pub fn reopen(
    lobby: &Arc<Lobby>,
    listing: &Listing,
    time: Millis,
) -> Result<Option<FinishedGame>, FileError> {
    let wakeup = Wakeup::new();
    let handle = open_save(lobby, listing, &wakeup)?;
    let league = LeagueHandle::of(&handle);
    let room = handle.shared();
    let is_over = room.is_over();
    let state = &mut *lobby.state();
    // A game that stopped gave up its name, which a later one may now have.
    let hosted_as = match &listing.room {
        None if is_over || state.league().is_none() => league.map(RoomOrLeague::League),
        Some(name) if state.game_in(name).is_none() => Some(RoomOrLeague::Room(name.clone())),
        _ => None,
    };
    let hosted_as = hosted_as.unwrap_or(RoomOrLeague::Room(Name::of_our_own(listing.id.short())));
    let person_called = |name| locked(&lobby.registry).person_in_saved_seat(name);
    let people = room.players().into_iter().map(person_called).collect();
    let game = RunningGame::new(hosted_as, room.into(), people);
    if is_over {
        return Ok(Some(FinishedGame::of(&game)));
    }
    game.room.catch_up(time);
    if !note_if_slow(lobby, &game, state) {
        lobby.log.note(format_args!("{} goes on from its save", game.title()));
        run(lobby, game, wakeup, state);
    }
    Ok(None)
}

/// Says whether it is slow.
fn note_if_slow(lobby: &Lobby, game: &RunningGame, state: &mut LobbyState) -> bool {
    let Some((turn, name)) = game.room.slow_turn().zip(game.name()) else { return false };
    let mut clock = Stopwatch::stopped_at(game.room.catch_up(0));
    clock.start(lobby.clock.now());
    let (name, people) = (name.clone(), game.people.clone());
    let listing = Listing { room: Some(name.clone()), ..game.room.listing() };
    state.slow_games.add(SlowGame { name, listing, people, turn, clock });
    true
}

/// Opens the slow game in that room, if there is one and it is not open.
pub fn open_if_slow(
    lobby: &Arc<Lobby>,
    name: &Name,
    state: &mut LobbyState,
) -> Result<(), FileError> {
    let is_open = state.game_called(name).is_some();
    let Some(slow) = state.slow_games.called(name).filter(|_| !is_open) else { return Ok(()) };
    let wakeup = Wakeup::new();
    let room = open_save(lobby, &slow.listing, &wakeup)?.shared();
    room.catch_up(slow.clock.reading(lobby.clock.now()));
    let hosted_as = RoomOrLeague::Room(slow.name.clone());
    run(lobby, RunningGame::new(hosted_as, room.into(), slow.people.clone()), wakeup, state);
    Ok(())
}

/// Notes whose turn it is in a slow game, and closes it if nobody is there. Says whether it did.
fn close_if_slow_and_empty(lobby: &Lobby, name: &Name, room: &dyn SharedRoom) -> bool {
    let Some(turn) = room.slow_turn() else { return false };
    let is_saved = !room.has_links() && room.secure();
    let mut state = lobby.state();
    if state.slow_games.set_turn(name, turn) {
        state.note_change();
    }
    // Links are made with the lobby locked, so this is the look that counts.
    if !is_saved || room.has_links() || room.slow_turn() != Some(turn) {
        return false;
    }
    room.release_save();
    state.games.retain(|game| game.name() != Some(name));
    state.note_change();
    true
}

fn run(lobby: &Arc<Lobby>, mut game: RunningGame, wakeup: Wakeup, state: &mut LobbyState) {
    let (for_closing, name) = (Arc::clone(lobby), game.name().cloned());
    let may_close = move |room: &dyn SharedRoom| {
        name.as_ref().is_some_and(|name| close_if_slow_and_empty(&for_closing, name, room))
    };
    let (for_the_end, id) = (Arc::clone(lobby), game.id.clone());
    let conclude = move |exit| conclude(&for_the_end, &id, exit);
    let (room, log) = (Arc::clone(&game.room), lobby.log.clone());
    game.driver = Some(RoomDriver::start(room, wakeup, log, may_close, conclude));
    state.games.push(game);
    state.note_change();
}

/// The files are written with the lobby unlocked, and the game stays listed until that has been tried.
fn conclude(lobby: &Arc<Lobby>, id: &GameId, exit: DriverExit) {
    let state = lobby.state();
    let Some(game) = state.games.iter().find(|game| game.id == *id) else { return };
    let title = game.title();
    let room = Arc::clone(&game.room);
    let finished = FinishedGame::of(game);
    drop(state);
    if exit != DriverExit::Ended
        || catch_unwind(AssertUnwindSafe(|| finished.record(lobby))).is_err()
    {
        room.release_save();
        lobby.log.note(format_args!("{title} has stopped, and stays saved"));
    }
    let mut state = lobby.state();
    state.games.retain(|game| game.id != *id);
    state.slow_games.remove(id);
    state.note_change();
}
