//! Notices a client that has stopped reading, or whose network has gone.
//!
//! The keepalive in `russh` cannot be used. It begins before authentication, which OpenSSH takes
//! for an error, and it has one limit for a frozen screen and for a script that reads slowly.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use russh::server::Handle;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep};

use super::timeouts::Timeouts;
use crate::lobby::Presence;

pub struct Keepalive {
    presence: Arc<Presence>,
    timeouts: Timeouts,
    has_terminal: AtomicBool,
    has_read: Notify,
}

impl Keepalive {
    pub fn new(presence: Arc<Presence>, timeouts: Timeouts) -> Self {
        Self { presence, timeouts, has_terminal: AtomicBool::new(false), has_read: Notify::new() }
    }

    pub fn note_a_terminal(&self) {
        self.has_terminal.store(true, Relaxed);
    }

    /// The client has taken some output, and asks for more.
    pub fn note_reading(&self) {
        self.has_read.notify_one();
        if !self.is_at_a_screen() {
            self.presence.note_input();
        }
    }

    fn is_at_a_screen(&self) -> bool {
        self.has_terminal.load(Relaxed) && self.presence.has_front_end()
    }

    /// Returns once the client has given no sign of life for as long as it is allowed.
    pub async fn until_unanswered(&self, ssh: &Handle) {
        loop {
            tokio::select! {
                () = self.sign_of_life(ssh) => {}
                () = self.has_read.notified() => {}
                () = self.timeout() => return,
            }
        }
    }

    /// This is the only kind of request with a reply that a `Handle` can send. Every client refuses
    /// it (RFC 4254, 7.1), and any reply will do. It queues behind the session's output.
    async fn sign_of_life(&self, ssh: &Handle) {
        sleep(self.timeouts.stall / 3).await;
        let _ = ssh.cancel_forward_tcpip(String::new(), 0).await;
    }

    /// A script may read as slowly as it likes, unless other people are waiting for it.
    async fn timeout(&self) {
        let started = Instant::now();
        loop {
            sleep(self.timeouts.stall).await;
            let is_urgent = self.is_at_a_screen() || self.presence.is_awaited();
            if is_urgent || started.elapsed() >= self.timeouts.idle {
                return;
            }
        }
    }
}
