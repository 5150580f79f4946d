//! A room that is waiting for its people.

use std::time::{Duration, Instant};

use super::people::{Person, PersonId};
use super::refusal::LobbyRefusal;
use super::waiter::Waiter;
use crate::name::Name;
use crate::store::game_options::GameOptions;

/// A room that has been empty for so long is given up.
const ABANDONED_AFTER: Duration = Duration::from_secs(15 * 60);
const SLOW_ABANDONED_AFTER: Duration = Duration::from_secs(7 * 24 * 3600);

pub struct ReservedSeat {
    pub person: Person,
    /// None while they are cut off.
    pub waiter: Option<Waiter>,
}

pub struct PendingRoom {
    pub name: Name,
    /// Its players are stand-ins, as many as are wanted.
    pub options: GameOptions,
    /// The first is the maker's.
    pub seats: Vec<ReservedSeat>,
    /// In a challenge: its maker, and then those whom they named.
    pub kept_for: Vec<Person>,
    pub onlookers: Vec<Waiter>,
    last_left_at: Instant,
}

impl PendingRoom {
    pub fn new(name: Name, options: GameOptions, kept_for: Vec<Person>) -> Self {
        let last_left_at = Instant::now();
        Self { name, options, seats: Vec::new(), kept_for, onlookers: Vec::new(), last_left_at }
    }

    pub fn wanted(&self) -> usize {
        self.options.players.len()
    }

    pub fn has_seat_for(&self, identity: &PersonId) -> bool {
        self.seats.iter().any(|seat| seat.person.identity == *identity)
    }

    /// Whether they have a seat, or one is kept for them.
    pub fn expects(&self, identity: &PersonId) -> bool {
        self.has_seat_for(identity) || self.kept_for.iter().any(|it| it.identity == *identity)
    }

    /// Those whose kept seats are still empty.
    pub fn invited(&self) -> impl Iterator<Item = &Person> {
        self.kept_for.iter().filter(|person| !self.has_seat_for(&person.identity))
    }

    /// Those who would play if it began now. A slow game does not need them to be here.
    pub fn players(&self) -> impl Iterator<Item = &Person> {
        let plays = |seat: &&ReservedSeat| seat.waiter.is_some() || self.options.is_slow();
        self.seats.iter().filter(plays).map(|seat| &seat.person)
    }

    fn waiters(&self) -> impl Iterator<Item = &Waiter> {
        self.seats.iter().filter_map(|seat| seat.waiter.as_ref())
    }

    pub fn seat(&mut self, waiter: Waiter) -> Result<(), LobbyRefusal> {
        let own = self.seats.iter().position(|seat| seat.person.identity == waiter.person.identity);
        let is_expected = self.expects(&waiter.person.identity);
        let invited = self.invited().count();
        let seat = ReservedSeat { person: waiter.person.clone(), waiter: Some(waiter) };
        match own {
            Some(own) => self.seats[own] = seat,
            None if is_expected || self.seats.len() + invited < self.wanted() => {
                self.seats.push(seat);
            }
            None if invited > 0 => return Err(LobbyRefusal::SeatsAreKept(self.name.clone())),
            None => return Err(LobbyRefusal::NoSeatLeft(self.name.clone())),
        }
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.players().count() == self.wanted()
    }

    /// The maker may start without the rest. While they are away, the next in line may.
    pub fn may_be_started_by(&self, visit: u64) -> bool {
        !self.options.is_slow() && self.waiters().next().is_some_and(|first| first.visit == visit)
    }

    /// Someone who is cut off keeps their seat.
    pub fn lose(&mut self, visit: u64) {
        self.onlookers.retain(|onlooker| onlooker.visit != visit);
        for seat in &mut self.seats {
            if seat.waiter.take_if(|waiter| waiter.visit == visit).is_some() {
                self.last_left_at = Instant::now();
            }
        }
    }

    pub fn give_up_seat(&mut self, identity: &PersonId) {
        self.seats.retain(|seat| seat.person.identity != *identity);
    }

    /// The seat that was kept for them goes, so that no stranger takes it. A game needs two people.
    pub fn decline(&mut self, identity: &PersonId) {
        self.kept_for.retain(|person| person.identity != *identity);
        self.options.players.pop();
        if self.wanted() < 2 {
            self.seats.clear();
        }
    }

    pub fn is_deserted(&self) -> bool {
        let patience = if self.options.is_slow() { SLOW_ABANDONED_AFTER } else { ABANDONED_AFTER };
        self.seats.is_empty()
            || (self.waiters().next().is_none() && self.last_left_at.elapsed() >= patience)
    }

    /// The game for those who are here. CPUs take the places of the rest.
    pub fn final_options(&self) -> GameOptions {
        let mut options = self.options.clone();
        options.players = self.players().map(|person| person.name.clone()).collect();
        options.cpus += self.wanted() - options.players.len();
        options
    }
}
