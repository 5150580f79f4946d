//! A room's time: its clock, and how long each player is busy watching.

use std::time::Duration;

use super::clock::Stopwatch;
use super::game::Moment;
use super::message::Beat;
use super::pause::Pause;
use crate::Millis;
use crate::player::PlayerId;
use crate::store::settings::Speed;

pub struct Timing {
    pub clock: Stopwatch,
    pub one_link: bool,
    /// None for a script at a pipe, which waits for nothing.
    speed: Option<Speed>,
    ready_at: Vec<Millis>,
}

impl Timing {
    pub fn new(time: Millis, players: usize, speed: Option<Speed>) -> Self {
        let clock = Stopwatch::stopped_at(time);
        Self { clock, one_link: false, speed, ready_at: vec![0; players] }
    }

    pub fn moment(&self, wall: Millis) -> Moment<'_> {
        Moment {
            now: self.clock.reading(wall),
            attended: self.speed.is_some(),
            one_link: self.one_link,
            ready_at: &self.ready_at,
        }
    }

    pub fn beat<Event>(&self, event: Event, pause: Pause) -> Beat<Event> {
        let length = self.speed.map_or(Duration::ZERO, |speed| pause.length(speed));
        Beat { event, pause, length }
    }

    /// `player` has `length` more to watch.
    pub fn occupy(&mut self, player: PlayerId, length: Duration, wall: Millis) {
        let ready_at = &mut self.ready_at[player.index()];
        *ready_at = self.clock.reading(wall).max(*ready_at) + length.as_millis() as Millis;
    }

    /// `player` has nothing left to watch.
    pub fn release(&mut self, player: PlayerId, wall: Millis) {
        self.ready_at[player.index()] = self.clock.reading(wall);
    }
}
