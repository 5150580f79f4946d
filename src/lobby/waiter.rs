//! Someone who has asked for a place, and the way to give them their link when there is one.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::people::Person;
use crate::player::PlayerId;
use crate::room::{AnyLink, SharedRoom};
use crate::store::settings::Speed;
use crate::task::Waker;

pub struct Waiter {
    /// The number of their visit.
    pub visit: u64,
    pub person: Person,
    speed: Option<Speed>,
    waker: Waker,
    links: Sender<AnyLink>,
}

impl Waiter {
    /// The receiver is disconnected if the caller is turned away.
    pub fn new(
        visit: u64,
        person: Person,
        speed: Option<Speed>,
        waker: Waker,
    ) -> (Self, Receiver<AnyLink>) {
        let (links, receiver) = channel();
        (Self { visit, person, speed, waker, links }, receiver)
    }

    /// As `player`, or else as an onlooker.
    pub fn admit(self, room: &dyn SharedRoom, player: Option<PlayerId>) {
        let _ = self.links.send(room.admit(player, self.speed, self.waker.clone()));
        (self.waker)();
    }
}
