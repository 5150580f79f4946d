//! The wait for a game to begin, which may be no wait at all.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};

use super::destination::Destination;
use super::joining::join;
use super::launch::start_room;
use super::presence::{Activity, Place};
use super::refusal::LobbyRefusal;
use super::visit::Visit;
use super::waiter::Waiter;
use crate::name::Name;
use crate::room::{AnyLink, RoomConfig};

/// Dropping it is like being cut off: a seat in a room is kept.
pub struct PendingJoin {
    pub visit: Arc<Visit>,
    /// None for the league.
    pub room: Option<Name>,
    is_an_onlooker: bool,
    links: Receiver<AnyLink>,
}

pub enum JoinStatus {
    NotYet,
    Admitted(AnyLink),
    /// Its people left before it began.
    RoomHasGone,
}

impl PendingJoin {
    /// `room_config` is the front end's own, and gives its speed and its waker.
    pub fn begin(
        visit: &Arc<Visit>,
        destination: Destination,
        room_config: &RoomConfig,
    ) -> Result<Self, LobbyRefusal> {
        let Visit { lobby, number, person, credentials, .. } = &**visit;
        let (waiter, links) =
            Waiter::new(*number, person.clone(), room_config.speed, room_config.waker.clone());
        let joined = join(lobby, waiter, credentials.address, &destination);
        let room =
            joined.inspect_err(|refusal| visit.log(format_args!("is refused: {refusal}")))?;
        let (activity, place) = match &room {
            None => (Activity::WaitingForTheLeague, Place::League),
            Some(name) => (Activity::WaitingForPeople, Place::Room(name.key())),
        };
        visit.set_activity(activity);
        visit.presence.set_place(Some(place));
        let is_an_onlooker = matches!(destination, Destination::Watch(_));
        Ok(Self { visit: Arc::clone(visit), room, is_an_onlooker, links })
    }

    pub fn poll(&self) -> JoinStatus {
        match self.links.try_recv() {
            Ok(link) => JoinStatus::Admitted(link),
            Err(TryRecvError::Empty) => JoinStatus::NotYet,
            Err(TryRecvError::Disconnected) => JoinStatus::RoomHasGone,
        }
    }

    pub fn may_start_now(&self) -> bool {
        let state = self.visit.lobby.state();
        state
            .pending_rooms
            .iter()
            .any(|pending_room| pending_room.may_be_started_by(self.visit.number))
    }

    /// Starts the game with those who are here, if that is for this visitor to say.
    pub fn start_now(&self) {
        let lobby = &self.visit.lobby;
        let number = self.visit.number;
        let state = &mut *lobby.state();
        let own = state.pending_rooms.iter().position(|room| room.may_be_started_by(number));
        if let Some(at) = own.filter(|_| !state.is_closing) {
            start_room(lobby, state.pending_rooms.remove(at), state);
        }
    }

    /// Gives up the seat.
    pub fn withdraw(&self) {
        let mut state = self.visit.lobby.state();
        if !self.is_an_onlooker
            && let Some(at) = self.room.as_ref().and_then(|name| state.pending_room_called(name))
        {
            state.pending_rooms[at].give_up_seat(&self.visit.person.identity);
        }
    }
}

impl Drop for PendingJoin {
    fn drop(&mut self) {
        self.visit.lobby.state().stop_waiting(self.visit.number);
        if let Activity::WaitingForPeople | Activity::WaitingForTheLeague =
            self.visit.presence.activity()
        {
            self.visit.set_activity(Activity::InTheLobby);
        }
    }
}
