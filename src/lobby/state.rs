//! Everything that is going on, behind the lobby's one lock.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;

use super::config::HostConfig;
use super::guests::Guests;
use super::message::Message;
use super::pending_room::PendingRoom;
use super::people::{Credentials, Origin, Person, PersonId};
use super::presence::Presence;
use super::ratings::Ratings;
use super::running_game::RunningGame;
use super::season::Season;
use super::secret_code::LinkCode;
use super::slow_games::SlowGames;
use super::view::{LeagueStatus, LobbyView, RoomStatus};
use super::waiter::Waiter;
use crate::name::Name;
use crate::store::GameKind;
use crate::store::host_folder::LeagueRow;

/// More than these hear it with the lobby's next news, so that talk cannot keep a crowd's screens busy.
const MOST_WOKEN_AT_ONCE: usize = 30;

pub struct Visitor {
    pub person: Person,
    pub credentials: Credentials,
    pub presence: Arc<Presence>,
    pub purpose: VisitPurpose,
}

/// What a visit is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitPurpose {
    /// A person has one such visit at a time.
    Play,
    Look,
}

#[derive(Default)]
pub struct LobbyState {
    /// By the number of the visit.
    pub visitors: BTreeMap<u64, Visitor>,
    pub visits_made: u64,
    pub guests: Guests,
    pub pending_rooms: Vec<PendingRoom>,
    pub games: Vec<RunningGame>,
    pub slow_games: SlowGames,
    pub link_codes: Vec<LinkCode>,
    /// Whom each person has muted.
    pub muted: HashMap<PersonId, Vec<Origin>>,
    pub ratings: Ratings,
    pub next_league: Option<Timestamp>,
    /// Those who wait for it.
    pub queue: Vec<Waiter>,
    pub latest_league: Vec<LeagueRow>,
    pub season: Arc<Season>,
    pub is_closing: bool,
    /// None when it is out of date.
    pub view: Option<Arc<LobbyView>>,
    /// Whether those in the lobby have yet to be told of a change.
    pub has_news: bool,
    /// The visits that have a message to show.
    pub to_wake: HashSet<u64>,
}

impl LobbyState {
    pub fn note_change(&mut self) {
        self.view = None;
        self.has_news = true;
    }

    pub fn league(&mut self) -> Option<&mut RunningGame> {
        self.games.iter_mut().find(|game| game.league().is_some())
    }

    pub fn game_called(&mut self, name: &Name) -> Option<&mut RunningGame> {
        self.games.iter_mut().find(|game| game.is_called(name))
    }

    pub fn pending_room_called(&self, name: &Name) -> Option<usize> {
        self.pending_rooms.iter().position(|pending_room| pending_room.name.key() == name.key())
    }

    /// What is played in that room, whether it waits, runs or is a slow game that nobody is at.
    pub fn game_in(&self, name: &Name) -> Option<GameKind> {
        if self.slow_games.called(name).is_some() {
            return Some(GameKind::Ogi);
        }
        let waiting = self.pending_room_called(name).map(|at| self.pending_rooms[at].options.game);
        let running = self.games.iter().find(|game| game.is_called(name));
        waiting.or(running.map(|game| game.room.game()))
    }

    /// Whether that room is waiting or playing, and they have no seat in it.
    pub fn is_an_outsider_in(&self, name: &Name, identity: &PersonId) -> bool {
        let waiting = self.pending_room_called(name).map(|at| &self.pending_rooms[at]);
        let running = self.games.iter().find(|game| game.is_called(name));
        waiting.is_some_and(|room| !room.expects(identity))
            || running.is_some_and(|game| game.player_of(identity).is_none())
    }

    /// The league is not a room, and slow games have limits of their own.
    fn rooms_in_play(&self) -> impl Iterator<Item = &RunningGame> {
        self.games.iter().filter(|game| game.name().is_some() && !game.is_slow)
    }

    /// In how many slow games they have a seat, begun or not.
    pub fn slow_seats_of(&self, identity: &PersonId) -> usize {
        let is_theirs = |room: &&PendingRoom| room.options.is_slow() && room.has_seat_for(identity);
        self.slow_games.of(identity).count() + self.pending_rooms.iter().filter(is_theirs).count()
    }

    pub fn visits_of(&self, identity: &PersonId) -> impl Iterator<Item = &Visitor> {
        self.visitors.values().filter(|visitor| visitor.person.identity == *identity)
    }

    /// None for a guest who is not here.
    pub fn origin_of(&self, identity: &PersonId) -> Option<Origin> {
        match identity.member() {
            Some(member) => Some(Origin::Member(member.clone())),
            None => Some(Origin::Address(self.visits_of(identity).next()?.credentials.address)),
        }
    }

    pub fn has_muted(&self, listener: &PersonId, speaker: &PersonId) -> bool {
        let Some(muted) = self.muted.get(listener).filter(|_| listener != speaker) else {
            return false;
        };
        self.origin_of(speaker).is_some_and(|origin| muted.contains(&origin))
    }

    /// The owner is no `speaker`, and so cannot be muted.
    pub fn deliver(
        &mut self,
        message: Message,
        speaker: Option<&PersonId>,
        is_meant_for: impl Fn(&Visitor) -> bool,
    ) {
        let hears = |visitor: &Visitor| {
            let has_muted = speaker.is_some_and(|it| self.has_muted(&visitor.person.identity, it));
            is_meant_for(visitor) && !has_muted
        };
        let audience: Vec<_> = self.visitors.iter().filter(|(_, visitor)| hears(visitor)).collect();
        let message = Arc::new(message);
        for &(&visit, visitor) in &audience {
            visitor.presence.hear(Arc::clone(&message));
            if audience.len() <= MOST_WOKEN_AT_ONCE {
                visitor.presence.wake();
            } else {
                self.to_wake.insert(visit);
            }
        }
    }

    pub fn forget_guest(&mut self, number: u64) {
        self.guests.forget(number);
        self.muted.remove(&PersonId::Guest(number));
    }

    /// Rooms that wait for a slow game are counted apart, since they may wait for days.
    pub fn open_rooms(&self, are_slow: bool) -> usize {
        let waiting = self.pending_rooms.iter().filter(|it| it.options.is_slow() == are_slow);
        waiting.count() + if are_slow { 0 } else { self.rooms_in_play().count() }
    }

    /// In how many rooms they have a seat.
    pub fn rooms_of(&self, identity: &PersonId) -> usize {
        self.rooms_in_play().filter(|game| game.player_of(identity).is_some()).count()
            + self
                .pending_rooms
                .iter()
                .filter(|pending_room| pending_room.has_seat_for(identity))
                .count()
    }

    pub fn has_seat_for(&self, identity: &PersonId) -> bool {
        self.games.iter().any(|game| game.player_of(identity).is_some())
            || self.pending_rooms.iter().any(|pending_room| pending_room.has_seat_for(identity))
    }

    /// Whether they have a seat, or are playing on a connection that may have died unnoticed.
    pub fn is_expecting(&self, identity: &PersonId) -> bool {
        self.has_seat_for(identity)
            || self.visits_of(identity).any(|visitor| visitor.purpose == VisitPurpose::Play)
    }

    pub fn is_here_or_seated(&self, identity: &PersonId) -> bool {
        self.visits_of(identity).next().is_some() || self.has_seat_for(identity)
    }

    pub fn is_in_use(&self, name: &Name) -> bool {
        let here = self.visitors.values().map(|visitor| &visitor.person);
        let seated = self.games.iter().flat_map(|game| &game.people);
        let key = name.key();
        let mut names = here.chain(seated).map(|person| &person.name).chain(self.guests.names());
        names.any(|name| name.key() == key)
    }

    /// A visit no longer waits for anything.
    pub fn stop_waiting(&mut self, visit: u64) {
        self.queue.retain(|waiter| waiter.visit != visit);
        self.pending_rooms.iter_mut().for_each(|pending_room| pending_room.lose(visit));
        self.pending_rooms.retain(|pending_room| !pending_room.is_deserted());
        self.note_change();
    }

    pub fn view(&mut self, config: &HostConfig) -> Arc<LobbyView> {
        let view = self.view.take().unwrap_or_else(|| Arc::new(self.fresh_view(config)));
        Arc::clone(self.view.insert(view))
    }

    fn fresh_view(&self, config: &HostConfig) -> LobbyView {
        let whereabouts = |visitor: &Visitor| (visitor.person.clone(), visitor.presence.activity());
        let waiting = self.pending_rooms.iter().map(status_of_pending_room);
        LobbyView {
            here: self.visitors.values().map(whereabouts).collect(),
            league_config: config.league,
            zone: config.schedule.zone.clone(),
            league: self.league_status(),
            rooms: waiting.chain(self.games.iter().filter_map(status_of_game)).collect(),
            season: Arc::clone(&self.season),
        }
    }

    fn league_status(&self) -> LeagueStatus {
        for game in &self.games {
            if let Some(ends_at) = game.ends_at {
                return LeagueStatus::Running { ends_at, people: game.people.len() };
            }
        }
        let coming = |at| LeagueStatus::Coming { at, waiting: self.queue.len() };
        self.next_league.map_or(LeagueStatus::Unscheduled, coming)
    }
}

fn status_of_pending_room(pending_room: &PendingRoom) -> RoomStatus {
    let away = pending_room.seats.iter().filter(|seat| seat.waiter.is_none());
    RoomStatus {
        name: pending_room.name.clone(),
        game: pending_room.options.game,
        people: pending_room.seats.iter().map(|seat| seat.person.clone()).collect(),
        away: away.map(|seat| seat.person.name.clone()).collect(),
        invited: pending_room.invited().cloned().collect(),
        wanted: Some(pending_room.wanted()),
        may_be_watched: !pending_room.options.is_played_apart(),
        slow_clock: pending_room.options.clock.filter(|_| pending_room.options.is_slow()),
    }
}

fn status_of_game(game: &RunningGame) -> Option<RoomStatus> {
    Some(RoomStatus {
        name: game.name()?.clone(),
        game: game.room.game(),
        people: game.people.clone(),
        away: Vec::new(),
        invited: Vec::new(),
        wanted: None,
        may_be_watched: game.may_be_watched,
        slow_clock: None,
    })
}
