//! Takes a visitor to where they ask to go.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use super::pending_room::PendingRoom;
use super::people::PersonId;
use super::refusal::LobbyRefusal;
use super::shared::Lobby;
use super::state::LobbyState;
use super::waiter::Waiter;
use crate::locked;
use crate::name::Name;
use crate::store::game_options::GameOptions;
use crate::store::{GameKind, NoSpace};

/// In which one person may have a seat.
const MOST_ROOMS: usize = 3;

#[derive(Clone, Debug)]
pub enum Destination {
    League,
    /// The first to name a room sets it up. The options' players are stand-ins.
    Room(Name, Box<GameOptions>),
    Join(Name),
    Watch(Name),
}

impl Destination {
    /// The way into a game that is in play. Only the league has no room.
    pub fn back_to(room: Option<Name>) -> Self {
        room.map_or(Self::League, Self::Join)
    }

    /// None for the league.
    pub fn room(&self) -> Option<&Name> {
        match self {
            Self::League => None,
            Self::Room(name, _) | Self::Join(name) | Self::Watch(name) => Some(name),
        }
    }
}

impl Lobby {
    /// Unless they are refused, the caller gets their link now or when the game begins.
    pub(super) fn join(
        self: &Arc<Self>,
        waiter: Waiter,
        address: IpAddr,
        destination: &Destination,
    ) -> Result<(), LobbyRefusal> {
        // It reads the disk, so the lobby is not locked yet.
        let space = self.check_space(&waiter.person.identity, destination);
        let state = &mut *self.state();
        if state.is_closing {
            return Err(LobbyRefusal::HostIsClosing);
        }
        if is_a_new_game(&waiter.person.identity, destination, state) {
            space?;
        }
        state.note_change();
        match destination {
            Destination::League => self.join_league(waiter, address, state),
            Destination::Room(name, options) => {
                self.set_up(name, options, &waiter.person.identity, address, state)?;
                self.join_room(waiter, name, state)
            }
            Destination::Join(name) => self.join_room(waiter, name, state),
            Destination::Watch(name) => watch(waiter, name, state),
        }
    }

    /// A room's log counts against each key's quota. A guest's part in one is not kept.
    fn check_space(&self, identity: &PersonId, destination: &Destination) -> Result<(), NoSpace> {
        match (identity, destination) {
            (PersonId::Key(key), Destination::Room(..) | Destination::Join(_)) => {
                self.folder.home_of(key).check_space()
            }
            _ => self.folder.volume.check_space(),
        }
    }

    fn join_league(
        &self,
        waiter: Waiter,
        address: IpAddr,
        state: &mut LobbyState,
    ) -> Result<(), LobbyRefusal> {
        let is_scheduled = state.next_league.is_some();
        let mut waiter = waiter;
        if let Some(league) = state.league() {
            if league.player_of(&waiter.person.identity).is_none() {
                self.count_if_a_guest(&waiter.person.identity, address)?;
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

    /// A guest is someone new at every visit, so a person's limits would not hold them.
    fn count_if_a_guest(&self, identity: &PersonId, address: IpAddr) -> Result<(), LobbyRefusal> {
        match identity {
            PersonId::Guest(_) => locked(&self.registry).allow_new_name(address, Instant::now()),
            PersonId::Key(_) => Ok(()),
        }
    }

    /// Makes the room, unless there is one of that name already.
    fn set_up(
        &self,
        name: &Name,
        options: &GameOptions,
        maker: &PersonId,
        address: IpAddr,
        state: &mut LobbyState,
    ) -> Result<(), LobbyRefusal> {
        let waiting =
            state.pending_room_called(name).map(|at| state.pending_rooms[at].options.game);
        match waiting.or(state.game_called(name).map(|game| game.room.game())) {
            Some(game) if game == options.game => return Ok(()),
            Some(game) => return Err(LobbyRefusal::OtherGame(name.clone(), game)),
            None => check_rooms_of(maker, state)?,
        }
        if state.open_rooms() >= self.config.most_players {
            return Err(LobbyRefusal::NoRoomLeft(self.config.most_players));
        }
        self.count_if_a_guest(maker, address)?;
        state.pending_rooms.push(PendingRoom::new(name.clone(), options.clone()));
        Ok(())
    }

    fn join_room(
        self: &Arc<Self>,
        waiter: Waiter,
        name: &Name,
        state: &mut LobbyState,
    ) -> Result<(), LobbyRefusal> {
        if let Some(game) = state.game_called(name) {
            return game.seat(waiter).map_err(|_| LobbyRefusal::HasBegun(name.clone()));
        }
        let at = state
            .pending_room_called(name)
            .ok_or_else(|| LobbyRefusal::NoSuchRoom(name.clone()))?;
        if !state.pending_rooms[at].has_seat_for(&waiter.person.identity) {
            check_rooms_of(&waiter.person.identity, state)?;
        }
        state.pending_rooms[at].seat(waiter)?;
        if state.pending_rooms[at].is_complete() {
            self.start_room(state.pending_rooms.remove(at), state);
        }
        Ok(())
    }
}

/// Whether going there takes a place in a game that has yet to begin.
fn is_a_new_game(identity: &PersonId, destination: &Destination, state: &mut LobbyState) -> bool {
    match destination {
        Destination::League => state.league().is_none(),
        Destination::Room(name, _) | Destination::Join(name) => {
            match state.pending_room_called(name) {
                Some(at) => !state.pending_rooms[at].has_seat_for(identity),
                None => {
                    matches!(destination, Destination::Room(..))
                        && state.game_called(name).is_none()
                }
            }
        }
        Destination::Watch(_) => false,
    }
}

fn check_rooms_of(identity: &PersonId, state: &LobbyState) -> Result<(), LobbyRefusal> {
    if state.rooms_of(identity) < MOST_ROOMS {
        Ok(())
    } else {
        Err(LobbyRefusal::TooManyRooms(MOST_ROOMS))
    }
}

fn watch(waiter: Waiter, name: &Name, state: &mut LobbyState) -> Result<(), LobbyRefusal> {
    let check = |game| {
        if game == GameKind::Poker {
            Err(LobbyRefusal::NotForOnlookers(name.clone()))
        } else {
            Ok(())
        }
    };
    if let Some(game) = state.game_called(name) {
        check(game.room.game())?;
        waiter.admit(&*game.room, None);
    } else {
        let at = state
            .pending_room_called(name)
            .ok_or_else(|| LobbyRefusal::NoSuchRoom(name.clone()))?;
        check(state.pending_rooms[at].options.game)?;
        state.pending_rooms[at].onlookers.push(waiter);
    }
    Ok(())
}
