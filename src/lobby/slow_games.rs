//! Games of Ōgi with days for each move. One that nobody is at is only an entry here, and its save.

use std::collections::HashMap;

use super::people::{Person, PersonId};
use crate::Millis;
use crate::name::Name;
use crate::room::{SlowTurn, Stopwatch};
use crate::store::GameId;
use crate::store::host_folder::SlowClock;
use crate::store::library::Listing;

pub struct SlowGame {
    pub name: Name,
    pub listing: Listing,
    /// By player.
    pub people: Vec<Person>,
    pub turn: SlowTurn,
    /// The game's own time, which runs whenever the host does.
    pub clock: Stopwatch,
}

/// How a slow game stands for one of its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlowGameStatus {
    pub is_their_turn: bool,
    /// The mover's.
    pub time_left: Millis,
    pub room: Name,
    pub opponent: Name,
}

/// All that are in play, open or not.
#[derive(Default)]
pub struct SlowGames {
    /// By [`Name::key`].
    games: HashMap<String, SlowGame>,
    /// When their clocks were last written down.
    pub saved_at: Millis,
}

impl SlowGame {
    pub fn time_left(&self, wall: Millis) -> Millis {
        self.turn.deadline.saturating_sub(self.clock.reading(wall))
    }
}

impl SlowGames {
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn add(&mut self, game: SlowGame) {
        self.games.insert(game.name.key(), game);
    }

    pub fn remove(&mut self, id: &GameId) {
        self.games.retain(|_, game| game.listing.id != *id);
    }

    pub fn called(&self, name: &Name) -> Option<&SlowGame> {
        self.games.get(&name.key())
    }

    /// Says whether that is a change.
    pub fn set_turn(&mut self, name: &Name, turn: SlowTurn) -> bool {
        let game = self.games.get_mut(&name.key());
        game.is_some_and(|game| std::mem::replace(&mut game.turn, turn) != turn)
    }

    pub fn of(&self, identity: &PersonId) -> impl Iterator<Item = &SlowGame> {
        self.games.values().filter(|game| game.people.iter().any(|it| it.identity == *identity))
    }

    /// Those in which it is their turn come first, and then the most urgent.
    pub fn statuses(&self, identity: &PersonId, wall: Millis) -> Vec<SlowGameStatus> {
        let status = |game: &SlowGame| {
            Some(SlowGameStatus {
                is_their_turn: game.people[game.turn.mover.index()].identity == *identity,
                time_left: game.time_left(wall),
                room: game.name.clone(),
                opponent: game.people.iter().find(|it| it.identity != *identity)?.name.clone(),
            })
        };
        let mut statuses: Vec<_> = self.of(identity).filter_map(status).collect();
        statuses.sort_by_key(|status| (!status.is_their_turn, status.time_left));
        statuses
    }

    pub fn out_of_time(&self, wall: Millis) -> impl Iterator<Item = &SlowGame> {
        self.games.values().filter(move |game| game.time_left(wall) == 0)
    }

    pub fn clocks(&self, wall: Millis) -> Vec<SlowClock> {
        let clock = |game: &SlowGame| SlowClock {
            id: game.listing.id.to_string(),
            time: game.clock.reading(wall),
        };
        self.games.values().map(clock).collect()
    }
}
