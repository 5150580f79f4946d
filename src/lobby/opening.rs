//! Starts shared games, reopens those that the host was last running, and sees them out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::caller::Caller;
use super::game::{Occasion, OpenGame};
use super::gathering::Gathering;
use super::people::{Identity, Person};
use super::place::Lobby;
use super::records::Records;
use super::state::State;
use super::steward::{Bell, Fate, Steward};
use crate::locked;
use crate::name::Name;
use crate::old_maid::cpu::MentalistMemory;
use crate::room::{AnyDoor, Company, LeagueDoor, Venue};
use crate::store::GameKind;
use crate::store::library::Listing;
use crate::store::settings::Speed;
use crate::store::steps::Loading;
use crate::store::{GameId, Trouble};

impl Lobby {
    fn venue(&self, company: Company, bell: &Bell) -> Venue {
        Venue {
            home: self.folder.home(),
            clock: self.clock.clone(),
            speed: Some(Speed::Normal),
            waker: bell.ring.clone(),
            house: Some(self.house(company)),
        }
    }

    fn memory_of(&self, person: &Person) -> MentalistMemory {
        match &person.identity {
            Identity::Key(key) => self.folder.home_of(key).memory_of(&person.name),
            _ => MentalistMemory::default(),
        }
    }

    pub(super) fn start_room(self: &Arc<Self>, gathering: Gathering, state: &mut State) {
        let mut request = gathering.final_request();
        if request.choices.game == GameKind::OldMaid {
            request.memories = gathering.callers().map(|it| self.memory_of(&it.person)).collect();
        }
        let bell = Bell::new();
        let Gathering { name, seats, onlookers, .. } = gathering;
        let room =
            AnyDoor::start(&request, &self.venue(Company::Room(name.clone()), &bell)).shared();
        let callers: Vec<_> = seats.into_iter().filter_map(|seat| seat.caller).collect();
        // The game has its own order: in Ōgi, sente comes first.
        let person_called = |name: Name| {
            callers.iter().map(|caller| &caller.person).find(|person| person.name == name).cloned()
        };
        let people = room.players().into_iter().filter_map(person_called).collect();
        let game = OpenGame::new(Occasion::Room(name), room.into(), people);
        for onlooker in onlookers {
            onlooker.admit(&*game.room, None);
        }
        self.begin(game, callers, bell, state);
    }

    pub(super) fn start_league(self: &Arc<Self>, state: &mut State) {
        let callers = std::mem::take(&mut state.queue);
        let bell = Bell::new();
        let people: Vec<Person> = callers.iter().map(|caller| caller.person.clone()).collect();
        let names: Vec<_> = people.iter().map(|person| person.name.clone()).collect();
        let door =
            LeagueDoor::start(self.charter.league, &names, &self.venue(Company::League, &bell));
        let room = door.shared().into();
        self.begin(OpenGame::new(Occasion::League(door), room, people), callers, bell, state);
    }

    /// Everyone is linked before the first step, so that nobody misses it.
    fn begin(
        self: &Arc<Self>,
        mut game: OpenGame,
        callers: Vec<Caller>,
        bell: Bell,
        state: &mut State,
    ) {
        for caller in callers {
            let _ = game.seat(caller);
        }
        self.log.note(format_args!("{} begins; people: {}", game.title(), game.people.len()));
        self.run(game, bell, state);
    }

    /// A game that had ended does not go on, and has only to be recorded.
    pub(super) fn reopen(self: &Arc<Self>, listing: &Listing) -> Result<Option<Records>, Trouble> {
        let bell = Bell::new();
        let company = listing.room.clone().map_or(Company::League, Company::Room);
        let door = AnyDoor::open(listing, &Loading::default(), &self.venue(company, &bell))?;
        let league = LeagueDoor::of(&door);
        let room = door.shared();
        let is_over = room.is_over();
        // A game that stopped gave up its name, which a later one may now have.
        let occasion = match &listing.room {
            None if is_over || self.state().league().is_none() => league.map(Occasion::League),
            Some(name) if self.state().game_called(name).is_none() => {
                Some(Occasion::Room(name.clone()))
            }
            _ => None,
        };
        let occasion = occasion.unwrap_or(Occasion::Room(Name::of_our_own(listing.id.short())));
        let person_called = |name| locked(&self.register).person_called(name);
        let people = room.players().into_iter().map(person_called).collect();
        let game = OpenGame::new(occasion, room.into(), people);
        if is_over {
            return Ok(Some(Records::of(&game)));
        }
        self.log.note(format_args!("{} goes on from its save", game.title()));
        self.run(game, bell, &mut self.state());
        Ok(None)
    }

    fn run(self: &Arc<Self>, mut game: OpenGame, bell: Bell, state: &mut State) {
        let lobby = Arc::clone(self);
        let id = game.id.clone();
        let conclude = move |fate| lobby.conclude(&id, fate);
        game.steward =
            Some(Steward::start(Arc::clone(&game.room), bell, self.log.clone(), conclude));
        state.games.push(game);
        state.note_change();
    }

    /// The files are written with the lobby unlocked, and the game stays listed until that has been tried.
    fn conclude(self: &Arc<Self>, id: &GameId, fate: Fate) {
        let state = self.state();
        let Some(game) = state.games.iter().find(|game| game.id == *id) else { return };
        let title = game.title();
        let room = Arc::clone(&game.room);
        let records = Records::of(game);
        drop(state);
        if fate != Fate::Ended || catch_unwind(AssertUnwindSafe(|| self.record(records))).is_err() {
            room.release_save();
            self.log.note(format_args!("{title} has stopped, and stays saved"));
        }
        let mut state = self.state();
        state.games.retain(|game| game.id != *id);
        state.note_change();
    }
}
