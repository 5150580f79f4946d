//! Takes a visitor to where they ask to go.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use super::caller::Caller;
use super::gathering::Gathering;
use super::people::Identity;
use super::place::Lobby;
use super::refusal::Refusal;
use super::state::State;
use crate::locked;
use crate::name::Name;
use crate::room::Request;
use crate::store::{GameKind, NoSpace};

/// In which one person may have a seat.
const MOST_ROOMS: usize = 3;

#[derive(Clone, Debug)]
pub enum Destination {
    League,
    /// The first to name a room sets it up. The request's players are stand-ins.
    Room(Name, Box<Request>),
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
    pub(super) fn usher(
        self: &Arc<Self>,
        caller: Caller,
        address: IpAddr,
        destination: &Destination,
    ) -> Result<(), Refusal> {
        // It reads the disk, so the lobby is not locked yet.
        let space = self.check_space(&caller.person.identity, destination);
        let state = &mut *self.state();
        if state.is_closing {
            return Err(Refusal::HostIsClosing);
        }
        if is_a_new_game(&caller.person.identity, destination, state) {
            space?;
        }
        state.note_change();
        match destination {
            Destination::League => self.usher_to_league(caller, address, state),
            Destination::Room(name, request) => {
                self.set_up(name, request, &caller.person.identity, address, state)?;
                self.usher_to_room(caller, name, state)
            }
            Destination::Join(name) => self.usher_to_room(caller, name, state),
            Destination::Watch(name) => usher_to_watch(caller, name, state),
        }
    }

    /// A room's log counts against each key's quota. A guest's part in one is not kept.
    fn check_space(&self, identity: &Identity, destination: &Destination) -> Result<(), NoSpace> {
        match (identity, destination) {
            (Identity::Key(key), Destination::Room(..) | Destination::Join(_)) => {
                self.folder.home_of(key).check_space()
            }
            _ => self.folder.volume.check_space(),
        }
    }

    fn usher_to_league(
        &self,
        caller: Caller,
        address: IpAddr,
        state: &mut State,
    ) -> Result<(), Refusal> {
        let is_scheduled = state.next_league.is_some();
        let mut caller = caller;
        if let Some(league) = state.league() {
            if league.player_of(&caller.person.identity).is_none() {
                self.count_if_a_guest(&caller.person.identity, address)?;
                league.enrol(&caller.person);
            }
            let Err(too_late) = league.seat(caller) else { return Ok(()) };
            caller = too_late;
        }
        if !is_scheduled {
            return Err(Refusal::NoLeague);
        }
        state.queue.retain(|waiting| waiting.person.identity != caller.person.identity);
        state.queue.push(caller);
        Ok(())
    }

    /// A guest is someone new at every visit, so a person's limits would not hold them.
    fn count_if_a_guest(&self, identity: &Identity, address: IpAddr) -> Result<(), Refusal> {
        match identity {
            Identity::Guest(_) => locked(&self.register).allow_new_name(address, Instant::now()),
            Identity::Key(_) => Ok(()),
        }
    }

    /// Makes the room, unless there is one of that name already.
    fn set_up(
        &self,
        name: &Name,
        request: &Request,
        maker: &Identity,
        address: IpAddr,
        state: &mut State,
    ) -> Result<(), Refusal> {
        let waiting =
            state.gathering_called(name).map(|at| state.gatherings[at].request.choices.game);
        match waiting.or(state.game_called(name).map(|game| game.room.game())) {
            Some(game) if game == request.choices.game => return Ok(()),
            Some(game) => return Err(Refusal::OtherGame(name.clone(), game)),
            None => check_rooms_of(maker, state)?,
        }
        if state.open_rooms() >= self.charter.most_players {
            return Err(Refusal::NoRoomLeft(self.charter.most_players));
        }
        self.count_if_a_guest(maker, address)?;
        state.gatherings.push(Gathering::new(name.clone(), request.clone()));
        Ok(())
    }

    fn usher_to_room(
        self: &Arc<Self>,
        caller: Caller,
        name: &Name,
        state: &mut State,
    ) -> Result<(), Refusal> {
        if let Some(game) = state.game_called(name) {
            return game.seat(caller).map_err(|_| Refusal::HasBegun(name.clone()));
        }
        let at = state.gathering_called(name).ok_or_else(|| Refusal::NoSuchRoom(name.clone()))?;
        if !state.gatherings[at].has_seat_for(&caller.person.identity) {
            check_rooms_of(&caller.person.identity, state)?;
        }
        state.gatherings[at].seat(caller)?;
        if state.gatherings[at].is_complete() {
            self.start_room(state.gatherings.remove(at), state);
        }
        Ok(())
    }
}

/// Whether going there takes a place in a game that has yet to begin.
fn is_a_new_game(identity: &Identity, destination: &Destination, state: &mut State) -> bool {
    match destination {
        Destination::League => state.league().is_none(),
        Destination::Room(name, _) | Destination::Join(name) => {
            match state.gathering_called(name) {
                Some(at) => !state.gatherings[at].has_seat_for(identity),
                None => {
                    matches!(destination, Destination::Room(..))
                        && state.game_called(name).is_none()
                }
            }
        }
        Destination::Watch(_) => false,
    }
}

fn check_rooms_of(identity: &Identity, state: &State) -> Result<(), Refusal> {
    if state.rooms_of(identity) < MOST_ROOMS {
        Ok(())
    } else {
        Err(Refusal::TooManyRooms(MOST_ROOMS))
    }
}

fn usher_to_watch(caller: Caller, name: &Name, state: &mut State) -> Result<(), Refusal> {
    let check = |game| {
        if game == GameKind::Poker { Err(Refusal::NotForOnlookers(name.clone())) } else { Ok(()) }
    };
    if let Some(game) = state.game_called(name) {
        check(game.room.game())?;
        caller.admit(&*game.room, None);
    } else {
        let at = state.gathering_called(name).ok_or_else(|| Refusal::NoSuchRoom(name.clone()))?;
        check(state.gatherings[at].request.choices.game)?;
        state.gatherings[at].onlookers.push(caller);
    }
    Ok(())
}
