//! Everything that is going on, behind the lobby's one lock.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;

use super::board::{Board, LeagueNotice, RoomNotice};
use super::caller::Caller;
use super::game::OpenGame;
use super::gathering::Gathering;
use super::guests::Guests;
use super::people::{Identity, Person};
use super::presence::Presence;
use super::season::Season;
use crate::name::Name;
use crate::room::LeagueTerms;
use crate::store::hosting::LeagueLine;

pub struct Visitor {
    pub person: Person,
    pub presence: Arc<Presence>,
    pub purpose: Purpose,
}

/// What a visit is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A person has one such visit at a time.
    Play,
    Look,
}

#[derive(Default)]
pub struct State {
    /// By the number of the visit.
    pub visitors: BTreeMap<u64, Visitor>,
    pub visits_made: u64,
    pub guests: Guests,
    pub gatherings: Vec<Gathering>,
    pub games: Vec<OpenGame>,
    pub next_league: Option<Timestamp>,
    /// Those who wait for it.
    pub queue: Vec<Caller>,
    pub latest_league: Vec<LeagueLine>,
    pub season: Arc<Season>,
    pub is_closing: bool,
    /// None when it is out of date.
    pub board: Option<Arc<Board>>,
    /// Whether those in the lobby have yet to be told of a change.
    pub has_news: bool,
}

impl State {
    pub fn note_change(&mut self) {
        self.board = None;
        self.has_news = true;
    }

    pub fn league(&mut self) -> Option<&mut OpenGame> {
        self.games.iter_mut().find(|game| game.league().is_some())
    }

    pub fn game_called(&mut self, name: &Name) -> Option<&mut OpenGame> {
        self.games.iter_mut().find(|game| game.name().is_some_and(|own| own.key() == name.key()))
    }

    pub fn gathering_called(&self, name: &Name) -> Option<usize> {
        self.gatherings.iter().position(|gathering| gathering.name.key() == name.key())
    }

    /// The league is not a room.
    fn rooms_in_play(&self) -> impl Iterator<Item = &OpenGame> {
        self.games.iter().filter(|game| game.name().is_some())
    }

    pub fn open_rooms(&self) -> usize {
        self.rooms_in_play().count() + self.gatherings.len()
    }

    /// In how many rooms they have a seat.
    pub fn rooms_of(&self, identity: &Identity) -> usize {
        self.rooms_in_play().filter(|game| game.player_of(identity).is_some()).count()
            + self.gatherings.iter().filter(|gathering| gathering.has_seat_for(identity)).count()
    }

    pub fn has_seat_for(&self, identity: &Identity) -> bool {
        self.games.iter().any(|game| game.player_of(identity).is_some())
            || self.gatherings.iter().any(|gathering| gathering.has_seat_for(identity))
    }

    /// Whether they have a seat, or are playing on a connection that may have died unnoticed.
    pub fn is_expecting(&self, identity: &Identity) -> bool {
        let is_playing = |visitor: &Visitor| {
            visitor.purpose == Purpose::Play && visitor.person.identity == *identity
        };
        self.has_seat_for(identity) || self.visitors.values().any(is_playing)
    }

    pub fn is_here_or_seated(&self, identity: &Identity) -> bool {
        self.visitors.values().any(|visitor| visitor.person.identity == *identity)
            || self.has_seat_for(identity)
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
        self.queue.retain(|caller| caller.visit != visit);
        self.gatherings.iter_mut().for_each(|gathering| gathering.lose(visit));
        self.gatherings.retain(|gathering| !gathering.is_deserted());
        self.note_change();
    }

    pub fn board(&mut self, terms: LeagueTerms) -> Arc<Board> {
        let board = self.board.take().unwrap_or_else(|| Arc::new(self.fresh_board(terms)));
        Arc::clone(self.board.insert(board))
    }

    fn fresh_board(&self, terms: LeagueTerms) -> Board {
        let whereabouts =
            |visitor: &Visitor| (visitor.person.name.clone(), visitor.presence.activity());
        let waiting = self.gatherings.iter().map(notice_of_gathering);
        Board {
            here: self.visitors.values().map(whereabouts).collect(),
            terms,
            league: self.league_notice(),
            rooms: waiting.chain(self.games.iter().filter_map(notice_of_game)).collect(),
            season: Arc::clone(&self.season),
        }
    }

    fn league_notice(&self) -> LeagueNotice {
        for game in &self.games {
            if let Some(ends_at) = game.ends_at {
                return LeagueNotice::Running { ends_at, people: game.people.len() };
            }
        }
        let coming = |at| LeagueNotice::Coming { at, waiting: self.queue.len() };
        self.next_league.map_or(LeagueNotice::Unscheduled, coming)
    }
}

fn notice_of_gathering(gathering: &Gathering) -> RoomNotice {
    let away = gathering.seats.iter().filter(|seat| seat.caller.is_none());
    RoomNotice {
        name: gathering.name.clone(),
        game: gathering.request.choices.game,
        people: gathering.seats.iter().map(|seat| seat.person.clone()).collect(),
        away: away.map(|seat| seat.person.name.clone()).collect(),
        wanted: Some(gathering.wanted()),
    }
}

fn notice_of_game(game: &OpenGame) -> Option<RoomNotice> {
    Some(RoomNotice {
        name: game.name()?.clone(),
        game: game.room.game(),
        people: game.people.clone(),
        away: Vec::new(),
        wanted: None,
    })
}
