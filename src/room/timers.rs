//! A room's time: its clock, and how long each player is busy watching.

use std::time::Duration;

use super::clock::Stopwatch;
use super::config::{RoomConfig, RoomKind};
use super::play_context::PlayContext;
use crate::Millis;
use crate::player::PlayerId;
use crate::store::settings::Speed;
use crate::task::Waker;

pub struct RoomTimers {
    pub clock: Stopwatch,
    pub one_link: bool,
    pub is_shared: bool,
    pub stepped_at: Millis,
    /// None for a script.
    speed: Option<Speed>,
    pub is_hosted: bool,
    is_open_to_all: bool,
    /// These two are by player.
    ready_at: Vec<Millis>,
    away_since: Vec<Option<Millis>>,
    /// Called when background work ends.
    pub waker: Waker,
}

impl RoomTimers {
    pub fn new(time: Millis, players: usize, config: &RoomConfig) -> Self {
        Self {
            clock: Stopwatch::stopped_at(time),
            one_link: false,
            is_shared: config.is_shared(),
            stepped_at: time,
            speed: config.speed,
            is_hosted: config.host_rules.is_some(),
            is_open_to_all: config
                .host_rules
                .as_ref()
                .is_some_and(|host_rules| host_rules.kind == RoomKind::League),
            ready_at: vec![0; players],
            away_since: vec![Some(time); players],
            waker: config.waker.clone(),
        }
    }

    pub fn context(&self, wall: Millis) -> PlayContext<'_> {
        PlayContext {
            now: self.clock.reading(wall),
            attended: self.is_attended(),
            speed: self.speed.unwrap_or(Speed::Instant),
            one_link: self.one_link,
            is_hosted: self.is_hosted,
            is_shared: self.is_shared,
            is_open_to_all: self.is_open_to_all,
            stepped_at: self.stepped_at,
            ready_at: &self.ready_at,
            away_since: &self.away_since,
            waker: Some(&self.waker),
        }
    }

    /// Whether people are at terminals, and not a script at a pipe.
    pub fn is_attended(&self) -> bool {
        self.speed.is_some()
    }

    pub fn player_count(&self) -> usize {
        self.ready_at.len()
    }

    pub fn add_player(&mut self) -> PlayerId {
        self.ready_at.push(0);
        self.away_since.push(None);
        PlayerId::new(self.ready_at.len() - 1)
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

    pub fn note_arrival(&mut self, player: PlayerId) {
        self.away_since[player.index()] = None;
    }

    pub fn note_departure(&mut self, player: PlayerId, wall: Millis) {
        self.away_since[player.index()] = Some(self.clock.reading(wall));
    }
}
