//! A front end's only hold on a game. It has no way to the game's state, only to views and events.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::authority::{Advance, LinkId, Room};
use super::game::Game;
use super::message::{Command, Rejection, Turn, Update};
use super::task::Waker;
use super::venue::Venue;
use crate::Millis;
use crate::name::Name;
use crate::player::PlayerId;
use crate::store::Trouble;

/// The longest that [`Link::poll`] keeps a front end from its input.
const SLICE: Duration = Duration::from_millis(15);

/// A room that links can be made to.
pub struct Door<G: Game> {
    room: Arc<Mutex<Room<G>>>,
    venue: Venue,
}

impl<G: Game> Door<G> {
    pub(super) fn new(room: Room<G>, venue: &Venue) -> Self {
        Self { room: Arc::new(Mutex::new(room)), venue: venue.clone() }
    }

    fn room(&self) -> MutexGuard<'_, Room<G>> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A link that speaks for `players`: one alone, several in hot-seat, or none as an onlooker.
    pub fn link(&self, players: Vec<PlayerId>, waker: Waker) -> Link<G> {
        let mut room = self.room();
        Link {
            id: room.admit(players, waker),
            names: room.players(),
            door: Self { room: Arc::clone(&self.room), venue: self.venue.clone() },
            turn: None,
        }
    }

    /// The link of a game that is played at one keyboard, by whoever opened the room.
    pub fn link_for_everyone(&self) -> Link<G> {
        let players = self.room().players().len();
        self.link(PlayerId::all(players).collect(), self.venue.waker.clone())
    }
}

pub struct Link<G: Game> {
    door: Door<G>,
    id: LinkId,
    names: Vec<Name>,
    /// What the view last handed out was for.
    turn: Option<Turn>,
}

/// An update, and how long the front end may rest once it has shown it, unless it is woken.
pub struct Polled<G: Game> {
    pub update: Update<G>,
    pub rest: Option<Duration>,
}

impl<G: Game> Link<G> {
    fn wall(&self) -> Millis {
        self.door.venue.clock.now()
    }

    fn send(&self, command: Command<G::Intent>) -> Result<(), Rejection<G::Refusal>> {
        self.door.room().obey(self.id, command, self.wall())
    }

    /// How things stand, without moving the game on.
    pub fn look(&self) -> G::View {
        self.door.room().view(self.id, self.wall())
    }

    /// Moves the game on until this link has something to show or to wait for.
    pub fn poll(&mut self) -> Polled<G> {
        let started = Instant::now();
        let mut room = self.door.room();
        let mut rest = Some(Duration::ZERO);
        while !room.has_unread(self.id) && started.elapsed() < SLICE {
            if let Advance::Resting(length) = room.advance(self.wall()) {
                rest = length;
                break;
            }
        }
        room.write_out();
        let update = room.read(self.id, self.wall());
        self.turn = update.turn;
        Polled { update, rest }
    }

    /// Answers the view last handed out. An answer that the game has moved on from is dropped.
    pub fn act(&mut self, intent: G::Intent) -> Result<(), G::Refusal> {
        let Some(turn) = self.turn else { return Ok(()) };
        match self.send(Command::Act(turn, intent)) {
            Err(Rejection::ByRule(refusal)) => Err(refusal),
            Ok(()) | Err(Rejection::Late | Rejection::NotAllowed) => Ok(()),
        }
    }

    pub fn take_seat(&mut self, player: PlayerId) {
        let _ = self.send(Command::TakeSeat(player));
    }

    /// Stops the clock until the next poll, if this link holds everyone.
    pub fn pause(&mut self) {
        let _ = self.send(Command::Pause);
    }

    /// Says that the events so far have been shown. The game hurries if this link holds everyone.
    pub fn hurry(&mut self) {
        let _ = self.send(Command::Hurry);
    }

    /// Whether no other human could be wronged by a pause, an undo or a hint.
    pub fn holds_everyone(&self) -> bool {
        self.door.room().holds_everyone(self.id)
    }

    /// Whether its players must hide their cards from each other.
    pub fn is_hot_seat(&self) -> bool {
        self.door.room().is_hot_seat(self.id)
    }

    pub fn is_on_the_clock(&self) -> bool {
        self.door.room().is_timed(self.wall())
    }

    /// The time against which a view's clocks are read.
    pub fn now(&self) -> Millis {
        self.door.room().now(self.wall())
    }

    pub fn name_of(&self, player: PlayerId) -> &Name {
        &self.names[player.index()]
    }

    /// Makes sure that the game could be resumed as it is now, and says whether it could.
    pub fn secure(&mut self) -> bool {
        self.door.room().secure(self.wall())
    }

    /// What has gone wrong with files since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.door.room().take_troubles()
    }

    /// Another game between the same players, if they are all at this link.
    pub fn rematch(&self) -> Option<Self> {
        if !self.holds_everyone() {
            return None;
        }
        let venue = &self.door.venue;
        let room = self.door.room().rematch(venue)?;
        Some(Door::new(room, venue).link_for_everyone())
    }
}

impl<G: Game> Drop for Link<G> {
    fn drop(&mut self) {
        self.door.room().dismiss(self.id);
    }
}
