//! What a connection, its front end and the lobby know of each other.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::message::Message;
use crate::store::GameKind;
use crate::task::Waker;
use crate::{keep_the_latest, locked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    InTheLobby,
    WaitingForPeople,
    WaitingForTheLeague,
    Playing(GameKind),
    Watching(GameKind),
}

/// Where someone talks and listens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Lobby,
    League,
    /// By [`Name::key`](crate::name::Name::key). They are there from the wait for its game until its
    /// results are closed.
    Room(String),
}

/// How many of the latest messages a visit keeps.
const MOST_HEARD: usize = 50;

/// Why a visit is ended from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    /// The same person has connected again.
    Replaced,
    Idle,
    HostIsClosing,
    /// A script has used up all the input that could be read ahead.
    TooFarAhead,
    /// Their key has been taken off the allow list.
    NoLongerAllowed,
    /// They have removed it on another connection.
    KeyIsRemoved,
    Renamed,
    Kicked,
    Banned,
    CutOff,
}

pub struct Presence {
    state: Mutex<PresenceState>,
    on_disconnect: Waker,
}

struct PresenceState {
    activity: Activity,
    /// Whether the game that they play, if any, is shared with other people.
    is_shared: bool,
    /// The last input, or change of activity.
    last_input_at: Instant,
    lag: Duration,
    disconnect_reason: Option<DisconnectReason>,
    front_end: Option<Waker>,
    place: Option<Place>,
    /// The latest messages, and how many there have been in all.
    heard: Vec<Arc<Message>>,
    heard_in_all: usize,
}

impl Presence {
    pub fn new(on_disconnect: Waker) -> Self {
        let state = PresenceState {
            activity: Activity::InTheLobby,
            is_shared: false,
            last_input_at: Instant::now(),
            lag: Duration::ZERO,
            disconnect_reason: None,
            front_end: None,
            place: None,
            heard: Vec::new(),
            heard_in_all: 0,
        };
        Self { state: Mutex::new(state), on_disconnect }
    }

    /// `front_end` is woken by a dismissal, and by news from the lobby.
    pub fn attach_front_end(&self, front_end: Waker) {
        locked(&self.state).front_end = Some(front_end);
    }

    /// False for a command that only prints.
    pub fn has_front_end(&self) -> bool {
        locked(&self.state).front_end.is_some()
    }

    pub fn wake(&self) {
        if let Some(wake) = &locked(&self.state).front_end {
            wake();
        }
    }

    /// The first reason stands.
    pub fn disconnect(&self, why: DisconnectReason) {
        locked(&self.state).disconnect_reason.get_or_insert(why);
        self.wake();
        (self.on_disconnect)();
    }

    pub fn disconnect_reason(&self) -> Option<DisconnectReason> {
        locked(&self.state).disconnect_reason
    }

    /// How long it takes for a frame to reach the visitor, and for their key to come back.
    pub fn lag(&self) -> Duration {
        locked(&self.state).lag
    }

    pub fn set_lag(&self, lag: Duration) {
        locked(&self.state).lag = lag;
    }

    pub fn activity(&self) -> Activity {
        locked(&self.state).activity
    }

    pub(super) fn set_activity(&self, activity: Activity) {
        locked(&self.state).activity = activity;
        self.note_input();
    }

    /// None where they are by themselves, as in a game against CPUs.
    pub fn place(&self) -> Option<Place> {
        locked(&self.state).place.clone()
    }

    pub fn set_place(&self, place: Option<Place>) {
        locked(&self.state).place = place;
    }

    pub(super) fn hear(&self, message: Arc<Message>) {
        let mut state = locked(&self.state);
        state.heard.push(message);
        state.heard_in_all += 1;
        keep_the_latest(MOST_HEARD, &mut state.heard);
    }

    /// The messages after the first `seen`, which then counts them too.
    pub fn messages_after(&self, seen: &mut usize) -> Vec<Arc<Message>> {
        let state = locked(&self.state);
        let unseen = state.heard_in_all - std::mem::replace(seen, state.heard_in_all);
        state.heard[state.heard.len().saturating_sub(unseen)..].to_vec()
    }

    pub fn set_shared(&self, is_shared: bool) {
        locked(&self.state).is_shared = is_shared;
    }

    /// Whether other people count on their being there.
    pub fn is_awaited(&self) -> bool {
        let state = locked(&self.state);
        match state.activity {
            Activity::WaitingForPeople | Activity::WaitingForTheLeague => true,
            Activity::Playing(_) => state.is_shared,
            Activity::InTheLobby | Activity::Watching(_) => false,
        }
    }

    pub fn note_input(&self) {
        locked(&self.state).last_input_at = Instant::now();
    }

    /// How long they have done nothing outside a game.
    pub fn idle_for(&self) -> Duration {
        let state = locked(&self.state);
        match state.activity {
            Activity::InTheLobby | Activity::WaitingForPeople => state.last_input_at.elapsed(),
            _ => Duration::ZERO,
        }
    }
}
