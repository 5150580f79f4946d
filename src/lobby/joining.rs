//! Takes a visitor to where they ask to go.

use std::net::IpAddr;
use std::sync::Arc;

use super::destination::Destination;
use super::launch::{open_if_slow, start_room};
use super::new_room::{check_new_seat, count_if_a_guest, find_or_make_room};
use super::people::PersonId;
use super::refusal::LobbyRefusal;
use super::shared::Lobby;
use super::state::LobbyState;
use super::waiter::Waiter;
use crate::name::Name;
use crate::store::NoSpace;

/// Unless they are refused, the caller gets their link now or when the game begins. Returns
/// the name of the room, if it is one.
pub fn join(
    lobby: &Arc<Lobby>,
    waiter: Waiter,
    address: IpAddr,
    destination: &Destination,
) -> Result<Option<Name>, LobbyRefusal> {
    // It reads the disk, so the lobby is not locked yet.
    let space = check_space(lobby, &waiter.person.identity, destination);
    let state = &mut *lobby.state();
    if state.is_closing {
        return Err(LobbyRefusal::HostIsClosing);
    }
    state.note_change();
    let name = match destination {
        Destination::League => {
            if state.league().is_none() {
                space?;
            }
            return join_league(lobby, waiter, address, state).map(|()| None);
        }
        Destination::Room(request) => {
            &find_or_make_room(lobby, request, &waiter.person, address, space, state)?
        }
        Destination::Join(name) | Destination::Watch(name) => name,
    };
    if state.game_called(name).is_none() && state.slow_games.called(name).is_some() {
        let counted = lobby.limits.slow_games_opened.count(address, lobby.clock.now());
        counted.map_err(LobbyRefusal::TooManyOpenings)?;
        lobby.or_refuse(open_if_slow(lobby, name, state))?;
    }
    match destination {
        Destination::Watch(_) => watch(waiter, name, state)?,
        _ => join_room(lobby, waiter, name, space, state)?,
    }
    Ok(Some(name.clone()))
}

/// A room's log counts against each member's quota. A guest's part in one is not kept.
fn check_space(
    lobby: &Lobby,
    identity: &PersonId,
    destination: &Destination,
) -> Result<(), NoSpace> {
    match (identity, destination) {
        (PersonId::Member(member), Destination::Room(..) | Destination::Join(_)) => {
            lobby.folder.home_of(member).check_space()
        }
        _ => lobby.folder.volume.check_space(),
    }
}

fn join_league(
    lobby: &Lobby,
    waiter: Waiter,
    address: IpAddr,
    state: &mut LobbyState,
) -> Result<(), LobbyRefusal> {
    let is_scheduled = state.next_league.is_some();
    let mut waiter = waiter;
    if let Some(league) = state.league() {
        if league.player_of(&waiter.person.identity).is_none() {
            count_if_a_guest(lobby, &waiter.person.identity, address)?;
            league.enrol(&waiter.person);
        }
        let Err(too_late) = league.seat(waiter) else { return Ok(()) };
        waiter = too_late;
    }
    if !is_scheduled {
        return Err(LobbyRefusal::NoLeague);
    }
    state.queue.retain(|waiting| waiting.person.identity != waiter.person.identity);
    state.queue.push(waiter);
    Ok(())
}

fn join_room(
    lobby: &Arc<Lobby>,
    waiter: Waiter,
    name: &Name,
    space: Result<(), NoSpace>,
    state: &mut LobbyState,
) -> Result<(), LobbyRefusal> {
    if let Some(game) = state.game_called(name) {
        return game.seat(waiter).map_err(|_| LobbyRefusal::HasBegun(name.clone()));
    }
    let at =
        state.pending_room_called(name).ok_or_else(|| LobbyRefusal::NoSuchRoom(name.clone()))?;
    if !state.pending_rooms[at].has_seat_for(&waiter.person.identity) {
        space?;
        check_new_seat(&waiter.person.identity, &state.pending_rooms[at].options, state)?;
    }
    state.pending_rooms[at].seat(waiter)?;
    if state.pending_rooms[at].is_complete() {
        start_room(lobby, state.pending_rooms.remove(at), state);
    }
    Ok(())
}

fn watch(waiter: Waiter, name: &Name, state: &mut LobbyState) -> Result<(), LobbyRefusal> {
    let refusal = LobbyRefusal::NotForOnlookers(name.clone());
    if let Some(game) = state.game_called(name) {
        if !game.may_be_watched {
            return Err(refusal);
        }
        waiter.admit(&*game.room, None);
    } else {
        let at = state
            .pending_room_called(name)
            .ok_or_else(|| LobbyRefusal::NoSuchRoom(name.clone()))?;
        if state.pending_rooms[at].options.is_played_apart() {
            return Err(refusal);
        }
        state.pending_rooms[at].onlookers.push(waiter);
    }
    Ok(())
}
