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
            PersonId::Member(member) => {
                self.folder.home_of(member).profiles().memory_of(&person.name)
            }
            _ => MentalistMemory::default(),
        }
    }

    pub(super) fn start_room(self: &Arc<Self>, pending_room: PendingRoom, state: &mut LobbyState) {
        let mut options = pending_room.final_options();
        if options.game == GameKind::OldMaid {
            options.memories =
                pending_room.players().map(|person| self.memory_of(person)).collect();
        }
        let wakeup = Wakeup::new();
        let seated: Vec<_> = pending_room.players().cloned().collect();
        let PendingRoom { name, seats, onlookers, .. } = pending_room;
        let room = AnyRoomHandle::start(
            &options,
            &self.room_config(RoomKind::Named(name.clone()), &wakeup),
        )
        .shared();
        let waiters: Vec<_> = seats.into_iter().filter_map(|seat| seat.waiter).collect();
        // The game has its own order: in Ōgi, sente comes first.
        let person_called = |name: Name| seated.iter().find(|person| person.name == name).cloned();
        let people = room.players().into_iter().filter_map(person_called).collect();
        let game = RunningGame::new(RoomOrLeague::Room(name), room.into(), people);
        self.note_if_slow(&game, state);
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

    fn open_save(&self, listing: &Listing, wakeup: &Wakeup) -> Result<AnyRoomHandle, FileError> {
        let kind = listing.room.clone().map_or(RoomKind::League, RoomKind::Named);
        AnyRoomHandle::open(listing, &LoadProgress::default(), &self.room_config(kind, wakeup))
    }

    /// A game that had ended does not go on, and has only to be recorded. `time` is how long it had
    /// lasted when the host stopped, if that is more than its save says.
    pub(super) fn reopen(
        self: &Arc<Self>,
        listing: &Listing,
        time: Millis,
    ) -> Result<Option<FinishedGame>, FileError> {
        let wakeup = Wakeup::new();
        let handle = self.open_save(listing, &wakeup)?;
        let league = LeagueHandle::of(&handle);
        let room = handle.shared();
        let is_over = room.is_over();
        let state = &mut *self.state();
        // A game that stopped gave up its name, which a later one may now have.
        let hosted_as = match &listing.room {
            None if is_over || state.league().is_none() => league.map(RoomOrLeague::League),
            Some(name) if state.game_in(name).is_none() => Some(RoomOrLeague::Room(name.clone())),
            _ => None,
        };
        let hosted_as =
            hosted_as.unwrap_or(RoomOrLeague::Room(Name::of_our_own(listing.id.short())));
        let person_called = |name| locked(&self.registry).person_in_saved_seat(name);
        let people = room.players().into_iter().map(person_called).collect();
        let game = RunningGame::new(hosted_as, room.into(), people);
        if is_over {
            return Ok(Some(FinishedGame::of(&game)));
        }
        game.room.catch_up(time);
        if !self.note_if_slow(&game, state) {
            self.log.note(format_args!("{} goes on from its save", game.title()));
            self.run(game, wakeup, state);
        }
        Ok(None)
    }

    /// Says whether it is slow.
    fn note_if_slow(&self, game: &RunningGame, state: &mut LobbyState) -> bool {
        let Some((turn, name)) = game.room.slow_turn().zip(game.name()) else { return false };
        let mut clock = Stopwatch::stopped_at(game.room.catch_up(0));
        clock.start(self.clock.now());
        let (name, people) = (name.clone(), game.people.clone());
        let listing = Listing { room: Some(name.clone()), ..game.room.listing() };
        state.slow_games.add(SlowGame { name, listing, people, turn, clock });
        true
    }

    /// Opens the slow game in that room, if there is one and it is not open.
    pub(super) fn open_if_slow(
        self: &Arc<Self>,
        name: &Name,
        state: &mut LobbyState,
    ) -> Result<(), FileError> {
        let is_open = state.game_called(name).is_some();
        let Some(slow) = state.slow_games.called(name).filter(|_| !is_open) else { return Ok(()) };
        let wakeup = Wakeup::new();
        let room = self.open_save(&slow.listing, &wakeup)?.shared();
        room.catch_up(slow.clock.reading(self.clock.now()));
        let hosted_as = RoomOrLeague::Room(slow.name.clone());
        self.run(RunningGame::new(hosted_as, room.into(), slow.people.clone()), wakeup, state);
        Ok(())
    }

    /// Notes whose turn it is in a slow game, and closes it if nobody is there. Says whether it did.
    fn close_if_slow_and_empty(&self, name: &Name, room: &dyn SharedRoom) -> bool {
        let Some(turn) = room.slow_turn() else { return false };
        let is_saved = !room.has_links() && room.secure();
        let mut state = self.state();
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

    fn run(self: &Arc<Self>, mut game: RunningGame, wakeup: Wakeup, state: &mut LobbyState) {
        let (lobby, name) = (Arc::clone(self), game.name().cloned());
        let may_close = move |room: &dyn SharedRoom| {
            name.as_ref().is_some_and(|name| lobby.close_if_slow_and_empty(name, room))
        };
        let (lobby, id) = (Arc::clone(self), game.id.clone());
        let conclude = move |exit| lobby.conclude(&id, exit);
        let (room, log) = (Arc::clone(&game.room), self.log.clone());
        game.driver = Some(RoomDriver::start(room, wakeup, log, may_close, conclude));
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
        state.slow_games.remove(id);
        state.note_change();
    }
}
