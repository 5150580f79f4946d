//! Starts shared games, reopens those that the host was last running, and sees them out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::finished_game::FinishedGame;
use super::pending_room::PendingRoom;
use super::people::{Person, PersonId};
use super::room_driver::{DriverExit, RoomDriver, Wakeup};
use super::running_game::{RoomOrLeague, RunningGame};
use super::shared::Lobby;
use super::state::LobbyState;
use super::waiter::Waiter;
use crate::locked;
use crate::name::Name;
use crate::old_maid::cpu::MentalistMemory;
use crate::room::{AnyRoomHandle, LeagueHandle, RoomConfig, RoomKind};
use crate::store::library::Listing;
use crate::store::settings::Speed;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, GameId, GameKind};

impl Lobby {
    fn room_config(&self, kind: RoomKind, wakeup: &Wakeup) -> RoomConfig {
        RoomConfig {
            home: self.folder.home(),
            clock: self.clock.clone(),
            speed: Some(Speed::Normal),
            waker: wakeup.waker.clone(),
            host_rules: Some(self.host_rules(kind)),
        }
    }

    fn memory_of(&self, person: &Person) -> MentalistMemory {
        match &person.identity {
            PersonId::Key(key) => self.folder.home_of(key).profiles().memory_of(&person.name),
            _ => MentalistMemory::default(),
        }
    }

    pub(super) fn start_room(self: &Arc<Self>, pending_room: PendingRoom, state: &mut LobbyState) {
        let mut options = pending_room.final_options();
        if options.game == GameKind::OldMaid {
            options.memories =
                pending_room.waiters().map(|it| self.memory_of(&it.person)).collect();
        }
        let wakeup = Wakeup::new();
        let PendingRoom { name, seats, onlookers, .. } = pending_room;
        let room = AnyRoomHandle::start(
            &options,
            &self.room_config(RoomKind::Named(name.clone()), &wakeup),
        )
        .shared();
        let waiters: Vec<_> = seats.into_iter().filter_map(|seat| seat.waiter).collect();
        // The game has its own order: in Ōgi, sente comes first.
        let person_called = |name: Name| {
            waiters.iter().map(|waiter| &waiter.person).find(|person| person.name == name).cloned()
        };
        let people = room.players().into_iter().filter_map(person_called).collect();
        let game = RunningGame::new(RoomOrLeague::Room(name), room.into(), people);
        for onlooker in onlookers {
            onlooker.admit(&*game.room, None);
        }
        self.begin(game, waiters, wakeup, state);
    }

    pub(super) fn start_league(self: &Arc<Self>, state: &mut LobbyState) {
        let waiters = std::mem::take(&mut state.queue);
        let wakeup = Wakeup::new();
        let people: Vec<Person> = waiters.iter().map(|waiter| waiter.person.clone()).collect();
        let names: Vec<_> = people.iter().map(|person| person.name.clone()).collect();
        let handle = LeagueHandle::start(
            self.config.league,
            &names,
            &self.room_config(RoomKind::League, &wakeup),
        );
        let room = handle.shared().into();
        self.begin(
            RunningGame::new(RoomOrLeague::League(handle), room, people),
            waiters,
            wakeup,
            state,
        );
    }

    /// Everyone is linked before the first step, so that nobody misses it.
    fn begin(
        self: &Arc<Self>,
        mut game: RunningGame,
        waiters: Vec<Waiter>,
        wakeup: Wakeup,
        state: &mut LobbyState,
    ) {
        for waiter in waiters {
            let _ = game.seat(waiter);
        }
        self.log.note(format_args!("{} begins; people: {}", game.title(), game.people.len()));
        self.run(game, wakeup, state);
    }

    /// A game that had ended does not go on, and has only to be recorded.
    pub(super) fn reopen(
        self: &Arc<Self>,
        listing: &Listing,
    ) -> Result<Option<FinishedGame>, FileError> {
        let wakeup = Wakeup::new();
        let kind = listing.room.clone().map_or(RoomKind::League, RoomKind::Named);
        let handle = AnyRoomHandle::open(
            listing,
            &LoadProgress::default(),
            &self.room_config(kind, &wakeup),
        )?;
        let league = LeagueHandle::of(&handle);
        let room = handle.shared();
        let is_over = room.is_over();
        // A game that stopped gave up its name, which a later one may now have.
        let hosted_as = match &listing.room {
            None if is_over || self.state().league().is_none() => league.map(RoomOrLeague::League),
            Some(name) if self.state().game_called(name).is_none() => {
                Some(RoomOrLeague::Room(name.clone()))
            }
            _ => None,
        };
        let hosted_as =
            hosted_as.unwrap_or(RoomOrLeague::Room(Name::of_our_own(listing.id.short())));
        let person_called = |name| locked(&self.registry).person_called(name);
        let people = room.players().into_iter().map(person_called).collect();
        let game = RunningGame::new(hosted_as, room.into(), people);
        if is_over {
            return Ok(Some(FinishedGame::of(&game)));
        }
        self.log.note(format_args!("{} goes on from its save", game.title()));
        self.run(game, wakeup, &mut self.state());
        Ok(None)
    }

    fn run(self: &Arc<Self>, mut game: RunningGame, wakeup: Wakeup, state: &mut LobbyState) {
        let lobby = Arc::clone(self);
        let id = game.id.clone();
        let conclude = move |exit| lobby.conclude(&id, exit);
        game.driver =
            Some(RoomDriver::start(Arc::clone(&game.room), wakeup, self.log.clone(), conclude));
        state.games.push(game);
        state.note_change();
    }

    /// The files are written with the lobby unlocked, and the game stays listed until that has been tried.
    fn conclude(self: &Arc<Self>, id: &GameId, exit: DriverExit) {
        let state = self.state();
        let Some(game) = state.games.iter().find(|game| game.id == *id) else { return };
        let title = game.title();
        let room = Arc::clone(&game.room);
        let finished = FinishedGame::of(game);
        drop(state);
        if exit != DriverExit::Ended
            || catch_unwind(AssertUnwindSafe(|| finished.record(self))).is_err()
        {
            room.release_save();
            self.log.note(format_args!("{title} has stopped, and stays saved"));
        }
        let mut state = self.state();
        state.games.retain(|game| game.id != *id);
        state.note_change();
    }
}
